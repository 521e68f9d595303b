### Hindi, model-translated. The comments in locales/en explain the variables.


reason-wins = इससे जीत हो जाएगी
reason-captures = यह { $victims } को काट देगी
reason-captures-more = यह { $victims } को काट देगी, और इसमें ज़्यादा फ़ायदा है
reason-finishes = यह पक्की हो जाएगी
reason-column = यह गली में पहुँचकर सुरक्षित हो जाएगी
reason-enters = यह खुल जाएगी
reason-escapes = यह खतरे से निकल जाएगी
reason-less-danger = इसका खतरा कम हो जाएगा
reason-avoids-risk = गोटी { $other } चली तो वह खतरे में पहुँचेगी
reason-smaller-risk = गोटी { $other } चलने में ज़्यादा जोखिम होगा
reason-shields = इससे गोटी { $token } ज़्यादा सुरक्षित रहेगी
reason-later-risk = बाद में गोटी { $token } को काटना मुश्किल होगा
reason-chase = अगले दाँव में काटने का मौका बढ़ेगा
reason-later-chase = जल्द काटने का मौका बढ़ेगा
reason-wasted-rolls = अगला दाँव बेकार जाने का डर कम होगा
reason-safe = यह सुरक्षित खाने पर पहुँच जाएगी
reason-ambush = विरोधियों के निकलने तक गोटी { $other } सुरक्षित खाने पर रहेगी
reason-stays-safe = गोटी { $other } सुरक्षित खाने पर बनी रहेगी
reason-already-home = गोटी { $other } गली में पहले से सुरक्षित है
reason-pair = जोड़ी बन जाएगी
reason-keeps-pair = गोटी { $other } की जोड़ी बनी रहेगी
reason-runs = इसके कटने में ज़्यादा नुकसान है, और इसका पीछा हो रहा है
reason-stays-behind = गोटी { $other } चली तो उसके पीछे ज़्यादा विरोधी होंगे
reason-expert = माहिर बॉट को यही पसंद है
reason-close = फ़र्क मामूली है, गोटी { $other } भी लगभग उतनी ही अच्छी है
reason-despite = { $reason }, हालाँकि तब { $exposed } कट सकती है
exposed-token = गोटी { $token }

on-squares = { $who_name }: { $squares }।
one-square = खाना { $number }
nobody-else-on-track = रास्ते पर और कोई नहीं है।
review-position = स्थिति: { $layout }

level-master = उस्ताद
level-strong = मज़बूत
level-skilled = कुशल
level-casual = शौकिया
level-beginner = नौसिखिया
level-sure = स्तर { $level }
level-unsure = अभी तक स्तर { $level }
level-not-yet = स्तर बताने के लिए चालें बहुत कम हैं
level-line = { $name }: { $level }।
level-early = { $name }: { $level }, पर यह शुरुआती अंदाज़ा है।
level-rising = { $name }: { $level }, और खेल सुधर रहा है।
level-steady = { $name }: { $level }, खेल पहले जैसा है।
level-falling = { $name }: { $level }, पर खेल कमज़ोर पड़ रहा है।
level-master-meaning = आपकी चालें लगभग माहिर बॉट जितनी अच्छी हैं।
level-strong-meaning = आपकी चालें सतर्क बॉट से बेहतर हैं।
level-skilled-meaning = आपकी चालें साधारण बॉट के मुकाबले सतर्क बॉट के ज़्यादा करीब हैं।
level-casual-meaning = आपकी चालें लगभग साधारण बॉट जैसी हैं।
level-beginner-meaning = अभी आपकी चालें तुक्के से खास बेहतर नहीं हैं।
level-needs-more = ठीक से जानने के लिए और खेल चाहिए।
level-needs-games = इसके लिए एक पूरा खेल खेलें।

rating =
    रेटिंग { $rating }, पिछले { $games } { $games ->
        [one] खेल
       *[other] खेलों
    } के आधार पर।
rating-meaning = रेटिंग गलतियाँ मापती है, इसलिए जितनी कम उतनी अच्छी। माहिर बॉट की शून्य है, सतर्क की लगभग { $careful } और साधारण की लगभग { $simple }।
rating-help = सिर्फ़ आपकी चालें गिनी जाती हैं, पासा या जीत नहीं। स्तर बिना मदद के आपके पिछले { $games } खेलों से तय होता है।
rating-helped = { $name }: इस खेल में मदद ली गई, इसलिए यह रेटिंग में नहीं गिना जाएगा।
your-game-had-help = इस खेल में मदद ली गई, इसलिए यह रेटिंग में नहीं गिना जाएगा।
rating-waiting = { $name }: स्तर निकाला जा रहा है।
rating-none = { $name }: अभी कोई स्तर नहीं।

rivalry =
    { $name }, { $opponents } { $opponents ->
        [one] विरोधी
       *[other] विरोधियों
    } के खिलाफ़, { $strongest }: { $played } में से { $won } में जीत
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] सबसे मज़बूत { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] एक इंसान
       *[other] जिनमें इंसान भी थे
    }
rivalry-unknown = ताकत दर्ज नहीं
rivalry-help = मेज़ के सबसे मज़बूत विरोधी के हिसाब से आपके खेल। इंसानों के खिलाफ़ खेल अलग गिने जाते हैं।

practice = पहेलियाँ
practice-help = जिन स्थितियों में आपका सबसे ज़्यादा नुकसान हुआ उनमें, या नई स्थितियों में, चाल चुनें और वजह सुनें।
practise-these = इन चालों को फिर आज़माएं
who-practises = कौन हल करेगा
practice-due =
    एंटर से { $count ->
        [0] नई पहेलियाँ
        [one] एक बाकी पहेली
       *[other] { $count } बाकी पहेलियाँ
    }
practice-finding = पहेली खोजी जा रही है।
practice-new = नई पहेली।
practice-own = यह स्थिति आपके सामने पहले आ चुकी है।
practice-again = जिसमें चूक हुई थी, उसकी एक और कोशिश।
practice-other-rules = इसके नियम आपके विकल्पों से अलग हैं।
practice-roll = पासे पर { $roll } आया है।
practice-sixes = छक्का आया है, लगातार { $count } हो गए।
practice-right = सही, गोटी { $token } सबसे अच्छी है: { $reason }।
practice-close = चलेगा। गोटी { $token } ज़रा सी बेहतर रहेगी: { $reason }।
practice-wrong = यह सबसे अच्छी चाल नहीं। गोटी { $token } बेहतर रहेगी: { $reason }।
practice-comes-back = यह पहेली फिर आएगी।
practice-next = अगली पहेली
practice-why = वजह फिर सुनें
practice-end = पहेलियाँ बंद करें
practice-score = { $tried } में से { $right } सही।
help-practice = सबसे अच्छी गोटी चुनें: डाउन ऐरो से एक-एक सुनें, एंटर से चुनें। एस्केप से सवालों की सूची। { $leave_key } से पहेलियाँ बंद। सलाह लेने पर पहेली फिर आती है।
help-practice-answer = ऐरो से चलें, एंटर से चुनें। स्थिति आपकी चाल से पहले वाली है, और गोटी का नंबर बताता है कि वह चाल कैसी रहेगी। एस्केप से पहेलियाँ बंद।

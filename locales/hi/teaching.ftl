### Hindi, model-translated. The comments in locales/en explain the variables.

part-risk = { $steps } कदम खोने का { $percent } प्रतिशत खतरा
part-pursuers =
    { $count ->
        [one] एक विरोधी गोटी
       *[other] { $count } विरोधी गोटियाँ
    }
part-two-chances = { $other_percent } की जगह { $percent } प्रतिशत

reason-wins = इससे जीत होती है
reason-captures = यह { $victims } को काटकर { $steps } कदम छीनती है
reason-finishes = यह पक्की होती है
reason-column = यह गली में पहुँचकर { $steps } कदम बचा लेती है
reason-enters = एक गोटी खुलती है
reason-escapes = इसके { part-risk } टलता है
reason-avoids-risk = गोटी { $other } चलने पर { part-risk } होता
reason-smaller-risk = इसे { $own } है, जबकि गोटी { $other } को { part-risk } होता
reason-shields = गोटी { $token } के लिए { part-risk } टलता है
reason-later-risk = दो दाँव में गोटी { $token } के कटने की संभावना घटती है: { part-two-chances }
reason-chase = अगले दाँव में काटने की संभावना बढ़ती है: { part-two-chances }
reason-later-chase = दो दाँव में काटने की संभावना बढ़ती है: { part-two-chances }
reason-wasted-rolls = दाँव बेकार जाने की संभावना घटती है: { part-two-chances }
reason-refuge = अगले दाँव में सुरक्षित जगह पहुँचने की संभावना बढ़ती है: { part-two-chances }
reason-safe =
    यह सुरक्षित खाने पर पहुँचती है{ $count ->
        [0] { "" }
       *[other] , ठीक पीछे { part-pursuers }
    }
reason-ambush = गोटी { $other } सुरक्षित खाने पर घात में रहती है, पीछे { part-pursuers }
reason-stays-safe = गोटी { $other } को सुरक्षित खाना नहीं छोड़ना पड़ता
reason-already-home = गोटी { $other } गली में पहले से सुरक्षित है, उस पर कदम खर्च नहीं होते
reason-pair = जोड़ी बनती है
reason-keeps-pair = गोटी { $other } की जोड़ी बनी रहती है
reason-runs = इसके { $steps } कदम खतरे में हैं, पीछे { part-pursuers }
reason-stays-behind =
    गोटी { $other } चलने पर उसके पीछे { part-pursuers } { $count ->
        [one] होती
       *[other] होतीं
    }
reason-can-wait = गोटी { $other } रुक सकती है, क्योंकि वह दो दाँव में नहीं कट सकती, और इसका रास्ता लंबा है
reason-expert = माहिर बॉट को यही पसंद है
reason-despite = { $reason }, हालाँकि { $risks } है
risk-own = { part-risk }
risk-other = गोटी { $token } के लिए { part-risk }

on-squares =
    { $who_name }: { $count ->
        [one] खाना
       *[other] खाने
    } { $squares }।
nobody-else-on-track = रास्ते पर और कोई नहीं है।
review-position = स्थिति: { $layout }

rating = { $name }: रेटिंग { $rating }, स्तर { $level }।
rating-meaning = रेटिंग यानी 100 चालों में खोए अंक, इसलिए जितनी कम उतनी अच्छी।
rating-change =
    पहले से { $change } { $effect ->
        [gain] बेहतर
       *[loss] खराब
    }।
rating-same = कोई बदलाव नहीं।
rating-game = सिर्फ़ इस खेल की: { $rating }।
rating-games =
    { $games } { $games ->
        [one] खेल
       *[other] खेलों
    } के आधार पर।
rating-helped = { $name }: इस खेल में मदद ली गई, इसलिए यह रेटिंग में नहीं गिना जाएगा।
rating-waiting = { $name }: रेटिंग निकाली जा रही है।
rating-none = { $name }: अभी कोई रेटिंग नहीं।
rating-help = बिना मदद के आपके पिछले { $games } खेल गिने जाते हैं, किस्मत नहीं। साधारण बॉट की रेटिंग लगभग { $simple } है, सतर्क की { $careful } और माहिर की शून्य।
levels = नौसिखिए से ऊपर के स्तर: { $levels }।
level-bound = { $rating } से नीचे { $level }
level-master = उस्ताद
level-strong = मज़बूत
level-skilled = कुशल
level-casual = शौकिया
level-beginner = नौसिखिया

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
practice-right = सही। { $hint }
practice-close = चलेगा। गोटी { $token } ज़रा सी बेहतर है: { $reason }।
practice-wrong = इसमें { part-points } का नुकसान है। गोटी { $token } बेहतर है: { $reason }।
practice-comes-back = यह पहेली फिर आएगी।
practice-next = अगली पहेली
practice-why = वजह फिर सुनें
practice-end = पहेलियाँ बंद करें
practice-score = { $tried } में से { $right } सही।
help-practice = यहाँ सारे सवाल चलते हैं, एस्केप से उनकी सूची। सलाह लेने पर पहेली फिर आती है। { $leave_key } से पहेलियाँ बंद।
help-practice-answer = स्थिति आपकी चाल से पहले वाली है। गोटी का नंबर बताता है कि वह चाल कैसी है। एस्केप से पहेलियाँ बंद।

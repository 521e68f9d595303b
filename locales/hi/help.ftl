### Hindi, model-translated. The comments in locales/en explain the variables.

actions = कमांड
command-status = बोर्ड का हाल
command-status-help = कौन सी गोटी कहाँ है।
command-danger = खतरा
command-danger-help = आपको कौन, किस दाँव से काट सकता है। दोबारा दबाने पर छक्के के बाद के खतरे और संभावना भी।
command-captures = काटने के मौके
command-captures-help = किसे, किस दाँव से काटने का मौका है।
command-my-tokens = मेरी गोटियाँ
command-my-tokens-help = आपकी गोटियाँ, सबसे आगे वाली पहले।
command-one-token = हर गोटी
command-one-token-help = चुनते समय वह गोटी चलाएं। बाकी समय सुनें कि वह कहाँ है, और पास कौन है।
command-scores = स्कोर
command-scores-help = कौन आगे है, और कितनी गोटियाँ पक्की हैं।
command-turn = किसकी बारी
command-turn-help = किसकी बारी है, और क्या करना है।
command-players = कौन खेल रहा है
command-players-help = मेज़ पर कौन-कौन है।
command-explore = बोर्ड टटोलें
command-explore-help = अपने रास्ते का एक-एक खाना देखें।
command-last-round = मेरी पिछली बारी के बाद
command-last-round-help = आपकी पिछली बारी के बाद क्या हुआ।
command-odds = जीत की संभावना
command-odds-help = हर खिलाड़ी की जीत की संभावना।
command-hint = सलाह
command-hint-help = सबसे अच्छी चाल, और उसकी वजह। दोबारा दबाने पर उसका हिसाब भी।
command-picture = बोर्ड का चित्र
command-picture-help = बोर्ड का चित्र चालू या बंद।
command-mute = म्यूट
command-mute-help = ध्वनि और संगीत बंद या चालू।
command-roll = पासा फेंकें
command-roll-help = पासा फेंकें, या बॉट से जल्दी करवाएं।
command-earlier = पिछला संदेश
command-earlier-help = इससे पहले का संदेश।
command-later = अगला संदेश
command-later-help = इसके बाद का संदेश।
command-save = खेल सहेजें
command-save-help = खेल को नाम देकर सहेजें।
command-rules = लागू नियम
command-rules-help = इस खेल के नियम।
command-options = विकल्प
command-options-help = वाणी, ध्वनि, और अगले खेल के नियम।
command-help = मदद
command-help-help = आप जहाँ हैं, वहाँ की मदद।
command-new-game = नया खेल
command-new-game-help = नया खेल शुरू करें।
command-leave = मेज़ छोड़ें
command-leave-help = मेज़ छोड़ें, और खेल रखें या हार मानें।
command-quit = बाहर निकलें
command-quit-help = खेल रखकर बाहर निकलें।
command-next-player = अगले खिलाड़ी के बारे में पूछें
command-next-player-help = अपने अगले दाँव तक, अगले खिलाड़ी की गोटियाँ, खतरा और काटने के मौके पूछें, और उसकी ओर से बोर्ड टटोलें।
command-auto-roll = { option-auto-roll }
command-auto-roll-help = पासा अपने आप कब फेंका जाए: कभी नहीं, घर से गोटी निकलने तक, या हमेशा।
command-bot-turns = { option-bot-turns }
command-bot-turns-help = बॉट की हर बारी सुनें, या सिर्फ़ खास बातें।
more-commands = और कमांड
command-repeat = फिर से बोलें
command-repeat-help = पिछला संदेश फिर सुनें। किसी नाम पर दो बार दबाएं, तो उसके अक्षर सुनाई देंगे।
command-silence = बोलना रोकें
command-silence-help = जो बोला जा रहा है, उसे रोकें।
command-quieter = संगीत धीमा
command-quieter-help = संगीत की आवाज़ घटाएं।
command-louder = संगीत तेज़
command-louder-help = संगीत की आवाज़ बढ़ाएं।

keys = कुंजियाँ
key-line = { $keys }: { $explanation }
key-space = स्पेस
key-digits = 1 से 4
key-question-mark = प्रश्न चिह्न
key-left-bracket = बायाँ ब्रैकेट
key-right-bracket = दायाँ ब्रैकेट
key-pageup = पेज अप
key-pagedown = पेज डाउन
key-minus = माइनस
key-plus = प्लस
key-equals = बराबर
key-control = कंट्रोल { $letter }
key-by-menu = एस्केप, फिर { $command }
help-choice = { $tokens } दबाएं। मेज़ पर आप ऐरो से हर चाल सुनकर एंटर से भी चल सकते हैं।
help-explorer = राइट या डाउन ऐरो से एक खाना आगे, लेफ़्ट या अप ऐरो से पीछे। टैब या एंटर से अगली गोटी, शिफ़्ट टैब से पिछली, { $key } से अगला सुरक्षित खाना, 1 से 4 तक आपकी गोटियाँ। होम से घर, एंड से केंद्र। एस्केप से बंद।

rules-goal = अपनी चारों गोटियाँ सबसे पहले घर से केंद्र तक पहुँचाएं। केंद्र में पहुँची गोटी पक्की हो जाती है।
rules-route = गोटी 52 खानों का एक चक्कर लगाती है, फिर अपने रंग की गली में जाती है, जहाँ उसे कोई नहीं काट सकता।
rules-entry = { $rolls } आने पर गोटी खुलकर आपके शुरुआती खाने पर आती है।
rules-entry-any = कोई भी अंक आने पर गोटी खुलकर आपके शुरुआती खाने पर आती है।
rules-capture = विरोधी की गोटी पर रुकने से वह कटती है और अपने घर लौट जाती है। ऊपर से गुज़रने पर नहीं कटती।
rules-safe-stars = चारों सितारों पर गोटी नहीं कटती: खाना 9, खाना 22, खाना 35 और खाना 48। शुरुआती खाने सुरक्षित नहीं हैं।
rules-safe-stars-and-starts = चारों सितारों पर गोटी नहीं कटती: खाना 9, खाना 22, खाना 35 और खाना 48। हर रंग का शुरुआती खाना भी सुरक्षित है।
rules-stacks =
    { $stacks ->
        [protected] एक खाने पर एक रंग की दो या ज़्यादा गोटियाँ हों, तो वे नहीं कटतीं।
        [block] एक खाने पर एक रंग की दो या ज़्यादा गोटियाँ रास्ता रोकती हैं: दूसरा रंग वहाँ न रुक सकता है, न गुज़र सकता है।
       *[captured] एक खाने की गोटियाँ साथ कटती हैं।
    }
rules-six-always = छक्के पर एक और दाँव मिलता है, चाहे कोई गोटी न चल सके।
rules-six-if-moved = छक्के पर गोटी चले, तो एक और दाँव मिलता है।
rules-capture-bonus = गोटी काटने पर एक और दाँव मिलता है।
rules-home-bonus = गोटी पक्की होने पर एक और दाँव मिलता है।
rules-sixes-limit =
    { $count ->
        [one] लेकिन एक ही छक्के से बारी खत्म हो जाती है
       *[other] लेकिन लगातार { $count } छक्कों से बारी खत्म हो जाती है
    }{ $penalty ->
        [rollback] , उसकी सारी चालें रद्द होती हैं, और कटी गोटियाँ लौट आती हैं।
       *[forfeit] ; चली हुई चालें बनी रहती हैं।
    }
rules-finish = गोटी पक्की करने के लिए पासे पर ठीक उतना ही आना चाहिए जितने कदम बाकी हैं।

tactics = रणनीति
tactics-enter = गोटियाँ जल्दी खोलें: ज़्यादा गोटियाँ, ज़्यादा चालें।
tactics-distance = विरोधी से एक से छह खाने आगे खतरा है। उसके ठीक पीछे हों, तो शिकारी आप हैं।
tactics-wait = सुरक्षित खाने पर रुकें, विरोधियों को निकलने दें, फिर पीछा करें।
tactics-leader = गोटी जितनी आगे हो, कटने पर नुकसान उतना बड़ा। सबसे आगे वाली को गली में पहुँचाएं।
tactics-sixes = गली में गोटी सुरक्षित है, इसलिए वे गोटियाँ चलें जो सुरक्षित नहीं हैं।
tactics-ask = चुनने से पहले { $danger_key } से खतरा सुनें, { $captures_key } से काटने के मौके, और { $hint_key } से माहिर बॉट की सलाह।

learn-the-sounds = ध्वनियाँ पहचानें
learn-the-sounds-how = हर पंक्ति पर उसकी ध्वनि बजती है, और एंटर से दोबारा।
sound-roll = पासा फेंका गया
sound-move = गोटी चली
sound-home = गोटी गली में पहुँची या पक्की हुई
sound-capture = गोटी कटी
sound-captured = आपकी गोटी कटी
sound-safe = सुरक्षित खाना
sound-penalty = हद से ज़्यादा छक्के
sound-your-turn = आपकी बारी
sound-victory = आपकी जीत
sound-menu-move = मेन्यू में चलना
sound-menu-edge = मेन्यू का छोर
sound-refusal = कुंजी अभी काम की नहीं
sound-danger = आपकी गोटी खतरे में
sound-chat = बातचीत का संदेश
sound-choice = आपको गोटी चुननी है

tutorial = अभ्यास
tutorial-welcome = स्वागत है। आपका रंग लाल है, मुकाबला हरे से है, और खेल आखिरी दौर में है। गोटी बोर्ड का चक्कर लगाकर केंद्र में पक्की होती है। जो पहले चारों पक्की कर ले, जीत उसकी। { $help_key } से पाठ दोबारा सुनें, { $leave_key } से अभ्यास छोड़ें।
lesson-roll = आपकी गोटी 1 अभी घर में बंद है, और उसे 6 चाहिए। पासा फेंकने के लिए { $roll_key } दबाएं।
lesson-enter = यह छक्का दो गोटियों के काम आ सकता है। अप और डाउन ऐरो से हर चाल सुनें, और एंटर या गोटी के नंबर से चलें। गोटी 1 खोलने के लिए 1 दबाएं।
lesson-six = छक्के पर एक और दाँव मिलता है। { $roll_key } दबाएं।
lesson-safe = सितारे और शुरुआती खाने सुरक्षित हैं: वहाँ आपको कोई नहीं काट सकता। गोटी 2 सितारे पर पहुँच सकती है। 2 दबाएं।
lesson-status = हरा अपने आप खेलता है। कौन सी गोटी कहाँ है, यह सुनने के लिए { $status_key } दबाएं।
lesson-close = एस्केप से सूची बंद होती है।
lesson-chase = हरा अब आपकी गोटी 2 के आगे है, 3 खाने दूर। { $captures_key } ऐसे मौके बताता है। { $roll_key } दबाएं, शायद 3 आ जाए।
lesson-capture = विरोधी की गोटी पर रुकने से वह अपने घर लौट जाती है। हरे को काटने के लिए 2 दबाएं।
lesson-danger = आपने सितारा छोड़ दिया, और हरे के पास एक और गोटी है। आपको कौन काट सकता है, यह सुनने के लिए { $danger_key } दबाएं।
lesson-run = हरे को बस 4 चाहिए, इसलिए भागें। { $roll_key } दबाएं।
lesson-escape = हर चाल बताती है कि गोटी बचेगी या खतरे में जाएगी। गोटी 2 बचेगी, इसलिए 2 दबाएं।
lesson-exact = गोटी 4 आपके रंग की गली में है, केंद्र से 2 कदम दूर। वह 5 नहीं चल सकती थी: पक्की होने के लिए पासे पर ठीक उतना ही आना चाहिए। { $roll_key } दबाएं।
lesson-finish = ठीक 2। उस गोटी को पक्की करने के लिए 4 दबाएं।
tutorial-end = आपने खेल सीख लिया। खेल में एस्केप से सारे कमांड मिलते हैं, और { $roll_key } से बॉट जल्दी खेलते हैं।
tutorial-listen = एक पल रुकें: पाठ अपने आप आगे बढ़ेगा।
help-tutorial = { $leave_key } से अभ्यास छोड़ें।
not-in-tutorial = इसके लिए असली खेल चाहिए। { $leave_key } से अभ्यास छोड़ें।

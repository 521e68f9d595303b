### Hindi, model-translated. The comments in locales/en explain the variables.

badges = पदक
badges-of = { $name } के पदक
badges-earned =
    { $count ->
        [one] { $count } मिला
       *[other] { $count } मिले
    }
badge-held = { $badge }, मिल गया: { $feat }
badge-not-held = { $badge }, अभी नहीं: { $feat }
badges-waiting = आपके पुराने खेलों में पदकों की जाँच अभी जारी है।
new-badge = नया पदक: { $badge } ({ $feat })।
new-badges = नए पदक: { $badges }।
old-badges =
    पुराने खेलों से आपको { $count ->
        [one] एक पदक मिला
       *[other] { $count } पदक मिले
    }।
where-badges-are = पदक "प्रतिद्वंद्वी" और "आँकड़े" में मिलेंगे।
badges-for = { $name } के लिए: { $news }

badge-first-win = खाता खुला
feat-first-win = पहली जीत
badge-full-table = भरी मेज़
feat-full-table = तीन विरोधियों पर जीत
badge-doorstep = दहलीज़ पर
feat-doorstep = किसी गोटी को उसकी गली से छह खानों के अंदर काटना
badge-double = दोहरा वार
feat-double = एक बारी में दो गोटियाँ काटना
badge-hunter = शिकारी
feat-hunter = एक खेल में पाँच गोटियाँ काटना
badge-photo-finish = काँटे की टक्कर
feat-photo-finish = जीत, जब विरोधी के छह या कम कदम बाकी हों
badge-comeback = वापसी
feat-comeback = 60 कदम पिछड़ने के बाद जीत
badge-untouched = बेदाग
feat-untouched = बिना कटे तीन विरोधियों पर जीत
badge-peaceful = शांतिदूत
feat-peaceful = चार गोटियों वाले खेल में बिना काटे जीत
badge-shutout = सूपड़ा साफ़
feat-shutout = चार गोटियों वाले खेल में जीत, जब विरोधियों की कोई गोटी पक्की न हो
badge-streak = विजय रथ
feat-streak = लगातार पाँच जीत
badge-giant = बड़ा उलटफेर
feat-giant = बिना मदद माहिर बॉट या गरुड़ पर जीत
badge-summit = शिखर पर
feat-summit = गरुड़ से मैच जीतना

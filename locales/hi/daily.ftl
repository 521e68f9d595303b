todays-game = आज का खेल
daily-help = आज सबके दाँव एक जैसे हैं, और सही चाल चुनने से जीत होती है। सिर्फ़ पहली कोशिश गिनी जाती है।
daily-game-of = { $date } का खेल
daily-date = { $day } { part-month }
daily-date-in-year = { $date } { $year }
part-month =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    }
daily-first-try = { $game }: यही कोशिश गिनी जाएगी।
daily-welcome = आज सबके दाँव एक जैसे हैं, और सही चाल चुनने से जीत होती है। दो गोटियाँ पक्की करने पर जीत होती है।
daily-practice = { $game }: प्रैक्टिस।
daily-hint-shows = सलाह लेने पर आपके नतीजे में "मदद के साथ" लिखा होगा।
daily-streak = लगातार { $count } दिन जीत।
daily-streak-begins = अगले दिन का खेल भी जीतें, तो सिलसिला बनेगा।
daily-practise = प्रैक्टिस के लिए खेलें
daily-earlier = पिछले दिन
daily-unfinished = अधूरा
daily-player = खिलाड़ी
daily-player-help = हर व्यक्ति की अपनी पहली कोशिश और अपना सिलसिला है। एंटर से खिलाड़ी बदलें।
daily-record = जीत वाले दिन: { $played } में से { $won }
daily-record-help = सिलसिला यानी लगातार कितने दिन पहली कोशिश में जीत हुई। ये खेल आँकड़ों में नहीं गिने जाते।
daily-won = { $rolls } दाँव में जीत
daily-lost = हार, { $steps } कदम बाकी
daily-given-up = हार मानी
daily-helped = मदद के साथ
daily-for-friends = Ludo Audio, { $date } का खेल: { $result }।
    .spoken = लूडो ऑडियो, { $date } का खेल: { $result }।
daily-copy = मेरा नतीजा कॉपी करें
daily-copy-help = दोस्तों के लिए एक पंक्ति। इससे खेल का कोई राज़ नहीं खुलता।
daily-copied = कॉपी किया।
daily-no-clipboard = कॉपी नहीं हो सका।
daily-line = जीतने का एक तरीका
daily-line-help = इन्हीं दाँवों से एक जीत दिखाता है, वहाँ से जहाँ आपका खेल दूसरी ओर मुड़ा।
daily-left-line = दाँव { $number } में आपने गोटी { $token } चुनी थी। इस तरीके में गोटी { $better } चलती है।
daily-stopped-on-line = जब आपने खेल छोड़ा, तब वह जीत की ओर बढ़ रहा था।
usage-daily = ludo-audio daily: सीधे आज के खेल पर ले जाता है।
flag-date = --date 2026-12-01: किसी पिछले दिन का खेल, daily के लिए।
daily-bad-date = --date "{ $value }" नहीं हो सकता: साल, महीना और दिन लिखें, जैसे { $example }।
daily-not-yet = { $date } का खेल अभी नहीं आया: आज { $today } है।
daily-finish-first = यही कोशिश गिनी जाएगी, इसलिए पहले इसे पूरा करें।
daily-file-would-spoil = इसमें उस दिन के दाँव हैं, जिसका खेल आपने अभी पूरा नहीं किया। पहले "आज का खेल" खेलें।

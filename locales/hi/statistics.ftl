### Hindi, model-translated. The comments in locales/en explain the variables.

no-statistics = अभी कोई खेल नहीं गिना गया
statistics-help = हर खेल एक बार गिना जाता है, किसी के जीतने या हार मानने पर। हार मानना भी हार है। पहले से तय दाँव वाले खेल नहीं गिने जाते।
record =
    { $name }, { $opponents ->
        [one] { $opponents } विरोधी
       *[other] { $opponents } विरोधियों
    } के खिलाफ़: { $played } में से { $won } में जीत
record-streak = लगातार जीत { $streak }, सबसे लंबा सिलसिला { $best }
record-captures = गोटियाँ काटीं { $made }, खोईं { $suffered }
record-time = सबसे कम समय { $minutes } मिनट { $seconds } सेकंड
record-rolls = सबसे कम दाँव { $rolls }
record-assisted = सलाह या चेतावनी वाले खेल { $count }
record-helped = मदद वाले खेल { $count }
die-faces = पासा, { $rolls } दाँव में: { $counts }
face-count = { $face } आया { $count } बार
person-games = { $name }: { $played } में से { $won } में जीत
person-help = एंटर से इस खिलाड़ी का स्तर, नतीजे और पहेलियाँ खुलती हैं।
person-details = ब्योरा
reset-statistics = आँकड़े मिटा दें
reset-question = सारे आँकड़े हमेशा के लिए मिटा दें?
statistics-were-reset = आँकड़े मिटा दिए।

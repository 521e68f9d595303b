### Hindi, model-translated. The comments in locales/en explain the variables.

option-commentary = टिप्पणियाँ
option-commentary-help = चालू हो, तो बाज़ी पलटने पर कभी-कभार टिप्पणी, अंत के पास रोमांचक संगीत और खेल की कहानी सुनाई देती है।

finish-count = अब { $goal } में से { $count }।
    .brief = कुल { $goal } में से { $count }।
needs-to-win = { part-ko } जीतने के लिए { $rolls } चाहिए।
needs-for-place =
    { part-ko } { $place ->
        [3] तीसरे
       *[2] दूसरे
    } स्थान के लिए { $rolls } चाहिए।

fortune-nearly-home =
    { $wording ->
        [1] इतने पास आकर लौटना पड़ा!
        [2] सारी मेहनत बेकार।
       *[3] वह तो बस पहुँचने वाली थी।
    }
fortune-revenge =
    { $wording ->
        [1] बदला!
        [2] यह रहा जवाब।
       *[3] जैसे को तैसा!
    }
fortune-escape =
    { $wording ->
        [1] बड़ा लंबा पीछा था!
        [2] यह तो बच निकली।
       *[3] पीछा छूटा।
    }
fortune-out-at-last =
    { $wording ->
        [1] आखिर खुल ही गई!
        [2] इसमें { $tries } कोशिशें लगीं।
       *[3] लंबा इंतज़ार खत्म।
    }
fortune-lead =
    { $wording ->
        [1] अब बढ़त { part-ki }।
        [2] { part-ne } बढ़त ले ली।
       *[3] { part-ne } सबको पीछे छोड़ दिया।
    }
fortune-team-lead =
    { $wording ->
        [1] अब सबसे आगे: { $team }।
        [2] बाज़ी पलटी! आगे: { $team }।
       *[3] अब बढ़त पर: { $team }।
    }

rival-says = { part-ne } कहा: { $line }
squirrel-floods = सब बाहर चलो!
squirrel-is-captured = हाय, मेरे अखरोट!
squirrel-wins = मैं? सच में? मैं!
penguin-pairs = फिर से साथ।
penguin-is-captured = अरे, वह मेरा दोस्त था!
penguin-wins = हमने मिलकर कर दिखाया।
hare-finishes = पकड़ सको तो पकड़ो!
hare-is-captured = पीछे देखना मेरी आदत नहीं।
hare-wins = इतनी देर कहाँ लगा दी?
wolf-stalks = ठीक आपके पीछे।
wolf-captures = मज़ा आ गया।
wolf-wins = बढ़िया शिकार रहा।
elephant-takes-revenge = मुझे सब याद रहता है।
elephant-is-captured = यह मुझे याद रहेगा।
elephant-wins = यादगार दिन।
tortoise-hides = अपने खोल में आराम है।
tortoise-is-captured = बाहर निकलना ही नहीं था।
tortoise-wins = धीरे चलो, पर चलते रहो।
tiger-ambushes = चौंक गए?
tiger-is-captured = पंजे आपके भी हैं।
tiger-wins = सब्र का फल मीठा।
eagle-captures = मुझसे कुछ नहीं छिपता।
eagle-is-captured = बड़ी हिम्मत है।
eagle-wins = जैसा सोचा था।

story-comeback = { part-ne } { $steps } कदम पीछे से वापसी की।
story-team-comeback = विजेताओं ने { $steps } कदम पीछे से वापसी की।
story-led = ज़्यादातर खेल में बढ़त { part-ki } रही।
story-team-led = ज़्यादातर खेल में बढ़त विजेताओं की रही।
story-late-lead = बढ़त आखिरी दस दाँव में बदली।
story-lead-changed = बढ़त { $count } बार बदली।
story-length = खेल { $rolls } दाँव चला।
story-turning-point = बाज़ी तब पलटी जब { part-ne } केंद्र से { $steps } कदम पहले गोटी गँवाई।
story-most-captures = सबसे ज़्यादा गोटियाँ { part-ne } काटीं: कुल { $count }।
story-misses = { part-ka } जीत वाला अंक { $count } बार नहीं आया।

command-dice = पासे का हिसाब
command-dice-help = किसका कौन सा अंक कितनी बार आया, और क्या यह सामान्य है।
dice-ordinary = कुछ असामान्य नहीं: सही पासा अक्सर ऐसे ही गिरता है।
dice-too-few = पासे को परखना अभी जल्दबाज़ी होगी।
dice-often = { part-ka } { $face } सामान्य से बहुत ज़्यादा आया है।
dice-seldom = { part-ka } { $face } सामान्य से बहुत कम आया है।
dice-unusual = सही पासे से भी ऐसा होता है, पर { $games } खेलों में एक बार से कम।
dice-of-player = { $who_name }, { $rolls } दाँव में: { $counts }।

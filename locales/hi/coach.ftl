### Hindi, model-translated. The comments in locales/en explain the variables.

part-risk = { $steps } कदम खोने का { $percent } प्रतिशत खतरा


hint = गोटी { $token } चलकर देखें: { $reason }।
hint-is-close = पर फ़र्क मामूली है।
hint-only-move = गोटी { $token }: बस यही चाल है।
hint-needs-choice = सलाह तब मिलती है जब गोटी चुननी हो।
hint-in-the-game = यह चाल अभी चुनी जानी है। खेल जारी रखें और वहीं सलाह लें।
warning = सोच लें। गोटी { $token } बेहतर रहेगी: { $reason }। उसे चुनें, या फिर भी गोटी { $chosen } चलनी हो तो दोबारा चुनें।

figures-win = गोटी { $token } चलने पर आपकी जीत की संभावना { $percent } प्रतिशत है।
figures-risk = गोटी { $token } को { part-risk } होगा।
figures-captures = काटने से विरोधी के { $steps } कदम जाएँगे।
figures-later-risk = दो दाँव में गोटी { $token } के कटने का खतरा { $percent } प्रतिशत होगा।
figures-chase = अगले दाँव में काटने की संभावना { $percent } प्रतिशत होगी।
figures-later-chase = दो दाँव में काटने की संभावना { $percent } प्रतिशत होगी।
figures-wasted-rolls = अगला दाँव बेकार जाने का खतरा { $percent } प्रतिशत होगा।

odds = जीत की संभावना: { $shares }।
odds-share = { $who_name } { $percent } प्रतिशत

review = समीक्षा
reviewing = समीक्षा हो रही है।
whose-review = किसका खेल
nothing-to-review = इस खेल में अभी तक कुछ नहीं हुआ।
review-mistake = दाँव { $number } में { $roll } आया था, और आपने गोटी { $token } चुनी थी। बेहतर थी गोटी { $better }: { $reason }।
review-no-mistakes = किसी चाल में कोई बड़ी गलती नहीं हुई।
review-turning-point = निर्णायक मोड़, दाँव { $number }: { $event } आपकी जीत की संभावना पहले { $before } प्रतिशत थी, फिर { $after } प्रतिशत हो गई।
review-luck =
    { $effect ->
        [gain] किस्मत आपके साथ थी।
       *[loss] किस्मत आपके खिलाफ़ थी।
    }
review-luck-even = किस्मत लगभग बराबर रही।
review-play-sound = आपकी चालों से खास नुकसान नहीं हुआ।
review-play-decided = आपकी गलतियों का असर पासे से ज़्यादा रहा।
review-dice-decided = आपकी गलतियों का असर पासे से कम रहा।
figures-luck =
    { $effect ->
        [gain] पूरे खेल में पासे ने आपकी जीत की संभावना { $percent } प्रतिशत बढ़ाई।
       *[loss] पूरे खेल में पासे ने आपकी जीत की संभावना { $percent } प्रतिशत घटाई।
    }
figures-own-play = आपकी चालों ने उसे { $percent } प्रतिशत घटाया।
figures-others-play =
    { $effect ->
        [gain] दूसरों की चालों ने उसे { $percent } प्रतिशत बढ़ाया।
       *[loss] दूसरों की चालों ने उसे { $percent } प्रतिशत घटाया।
    }
review-help = एंटर खेल के उस पल पर ले जाता है।
review-figures-help = एंटर से आँकड़े सुनें।
step-through = एक-एक दाँव देखें
start-of-game = खेल की शुरुआत।
step-through-how = डाउन ऐरो से एक दाँव आगे जाएं।
help-step-through = डाउन ऐरो से एक दाँव आगे, अप ऐरो से पीछे। पेज डाउन और पेज अप से 20 दाँव। होम और एंड से शुरू और आखिर में। एंटर से सवालों की सूची। एस्केप से वापस।

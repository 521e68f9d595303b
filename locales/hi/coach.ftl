### Hindi, model-translated. The comments in locales/en explain the variables.

part-points = { $points } अंक

hint =
    गोटी { $token }: { $reason }। { $points ->
        [0] फ़र्क मामूली है।
       *[other] { part-points } बेहतर।
    }
hint-only-move = गोटी { $token }: बस यही चाल है।
hint-needs-choice = सलाह तब मिलती है जब गोटी चुननी हो।
warning = इसमें { part-points } का नुकसान है। गोटी { $token } बेहतर है: { $reason }। फिर चुनें।

odds = जीत की संभावना: { $shares }।
odds-share = { $who_name } { $percent } प्रतिशत

review = समीक्षा
reviewing = समीक्षा हो रही है।
whose-review = किसका खेल
nothing-to-review = इस खेल में अभी तक कुछ नहीं हुआ।
review-mistake = दाँव { $number }, आया { $roll }: गोटी { $token } से { part-points } का नुकसान। गोटी { $better } बेहतर थी: { $reason }।
review-no-mistakes = किसी चाल से पूरे एक अंक का नुकसान नहीं हुआ।
review-turning-point = निर्णायक मोड़, दाँव { $number }: { $event } आपकी संभावना { $before } से { $after } प्रतिशत हुई।
review-luck =
    किस्मत से { part-points } का { $effect ->
        [gain] फ़ायदा
       *[loss] नुकसान
    }।
review-own-play = आपकी चालों से { part-points } का नुकसान।
review-others-play =
    दूसरों की चालों से आपको { part-points } का { $effect ->
        [gain] फ़ायदा
       *[loss] नुकसान
    }।
review-help = एंटर खेल के उस पल पर ले जाता है।
review-points-help = एक अंक यानी जीत की संभावना का एक प्रतिशत, माहिर बॉट के हिसाब से।
step-through = एक-एक दाँव देखें
start-of-game = खेल की शुरुआत।
help-step-through = डाउन ऐरो से एक दाँव आगे, अप ऐरो से पीछे। पेज डाउन और पेज अप से 20 दाँव। होम और एंड से शुरू और आखिर में। एंटर से सवालों की सूची। एस्केप से वापस।

### Arabic, model-translated. The comments in locales/en explain the variables.

# Never the subject of its sentence, so the dual is in the oblique case.
part-points =
    { $points ->
        [one] نقطة واحِدَة
        [two] نُقطَتَين
        [few] { $points } نِقاط
       *[other] { $points } نقطة
    }

hint =
    الحجر { $token }: { $reason }. { $points ->
        [0] الفارق ضئيل.
       *[other] أفضل بِفارِق { part-points }.
    }
hint-only-move = الحجر { $token }: هذه هي الحركة الوَحيدَة.
hint-needs-choice = التلميح متاح عند اختيار حجر.
warning = هذا يُكَلِّف { part-points }. الحجر { $token } أفضل: { $reason }. اِختَر مجددًا.

odds = فُرَص الفوز: { $shares }.
odds-share = { $who_name } { $percent } بالمِئَة

review = مراجعة
reviewing = المراجعة جارية.
whose-review = لِمَن المراجعة
nothing-to-review = لم يَحدُث شيء في هذه اللعبة بعد.
review-mistake = الرمية { $number }، النرد { $roll }: الحجر { $token } كلف { part-points }. كان الحجر { $better } أفضل: { $reason }.
review-no-mistakes = لم يُكَلِّف أي اختيار نقطة كامِلَة.
review-turning-point = نقطة التحول، الرمية { $number }: { $event } تَغَيَّرَت فُرصَتُك من { $before } إلى { $after } بالمِئَة.
review-luck =
    { $effect ->
        [gain] الحظ منحك { part-points }.
       *[loss] الحظ كلفك { part-points }.
    }
review-own-play = اِختياراتُك كَلَّفَتك { part-points }.
review-others-play =
    { $effect ->
        [gain] اِختيارات الآخرين مَنَحَتك { part-points }.
       *[loss] اِختيارات الآخرين كَلَّفَتك { part-points }.
    }
review-help = إنتر لِلِانتِقال إلى تِلكَ اللحظة من اللعبة.
review-points-help = النقطة واحد بالمِئَة من فرصة فوزك، حسب تقدير الخبير.
step-through = تصفح اللعبة
start-of-game = بداية اللعبة.
help-step-through = السهم الأسفل لِلرَّمْيَة التالية، والأعلى لِلسّابِقَة. بيج داوْن وَبيج أب لِلِانتِقال 20 رمية. هُوم لِلبِدايَة وَإِند لِلنِّهايَة. إنتر لِقائِمَة الأَسئِلَة. إِسكيب لِلرُّجوع.

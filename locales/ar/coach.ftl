### Arabic, model-translated. The comments in locales/en explain the variables.

# A synthesizer reads 3 to 10 in the form for a masculine noun, so before a feminine one they are written out.
# Never the subject of its sentence, so the dual is in the oblique case.
part-stake =
    { $steps ->
        [one] خُطْوَة واحِدَة
        [two] خُطْوَتَيْن
        [3] ثَلاث خُطُوات
        [4] أَربَع خُطُوات
        [5] خَمْس خُطُوات
        [6] سِتّ خُطُوات
        [7] سَبْع خُطُوات
        [8] ثَماني خُطُوات
        [9] تِسْع خُطُوات
        [10] عَشْر خُطُوات
        [few] { $steps } خُطُوات
       *[other] { $steps } خُطْوَة
    }
part-risk = خطر خسارة { part-stake } بِاحتِمال { $percent } بالمِئَة


hint = جَرِّب الحجر { $token }: { $reason }.
hint-is-close = لكن الفارق ضئيل.
hint-only-move = الحجر { $token }: هذه هي الحركة الوَحيدَة.
hint-needs-choice = التلميح متاح عند اختيار حجر.
hint-in-the-game = هذا الاختيار لم يُحسَم بَعد. تابِع اللعبة ثم اطلُب التلميح.
warning = هل أنت مُتَأَكِّد؟ الحجر { $token } أفضل: { $reason }. اِختَرهُ، أو اِختَر الحجر { $chosen } مجددًا لِتَلعَبَه رغم ذلك.

figures-win = إذا حَرَّكتَ الحجر { $token }، فَفُرصَة فوزك { $percent } بالمِئَة.
figures-risk = سَيُواجِه الحجر { $token } { part-risk }.
figures-captures = سَيَخسَر الخصم { part-stake }.
figures-later-risk = سَيَكون الخطر على الحجر { $token } خلال رَمْيَتَين { $percent } بالمِئَة.
figures-chase = سَتَكُون فرصة الأَكل في الرمية التالية { $percent } بالمِئَة.
figures-later-chase = سَتَكُون فرصة الأَكل خلال رَمْيَتَين { $percent } بالمِئَة.
figures-wasted-rolls = سَيَكون احتمال ضَياع الرمية التالية { $percent } بالمِئَة.

odds = فُرَص الفوز: { $shares }.
odds-share = { $who_name } { $percent } بالمِئَة

review = مراجعة
reviewing = المراجعة جارية.
whose-review = لِمَن المراجعة
nothing-to-review = لم يَحدُث شيء في هذه اللعبة بعد.
review-mistake = الرمية { $number }: كان النرد { $roll }، وَاختَرتَ الحجر { $token }. كان الأفضل الحجر { $better }: { $reason }.
review-no-mistakes = لم يَكُن أي اختيار خَطَأً حَقيقِيًّا.
review-turning-point = نقطة التحول، الرمية { $number }: { $event } تَغَيَّرَت فُرصَتُك من { $before } إلى { $after } بالمِئَة.
review-luck =
    { $effect ->
        [gain] الحظ كان مَعَك.
       *[loss] الحظ كان ضِدَّك.
    }
review-luck-even = الحظ كان مُتَعادِلًا تقريبًا.
review-play-sound = اِختياراتُك لم تَضُرَّك كثيرًا.
review-play-decided = أَخطاؤُك أَثَّرَت أكثر من النرد.
review-dice-decided = أَخطاؤُك أَثَّرَت أقل من النرد.
figures-luck =
    { $effect ->
        [gain] طَوال اللعبة، رَفَعَ النرد فرصة فوزك بِمِقدار { $percent } بالمِئَة.
       *[loss] طَوال اللعبة، خَفَضَ النرد فرصة فوزك بِمِقدار { $percent } بالمِئَة.
    }
figures-own-play = اِختياراتُك خَفَضَتها بِمِقدار { $percent } بالمِئَة.
figures-others-play =
    { $effect ->
        [gain] اِختيارات الآخرين رَفَعَتها بِمِقدار { $percent } بالمِئَة.
       *[loss] اِختيارات الآخرين خَفَضَتها بِمِقدار { $percent } بالمِئَة.
    }
review-help = إنتر لِلِانتِقال إلى تِلكَ اللحظة من اللعبة.
review-figures-help = إنتر لِسَماع الأَرقام.
step-through = تصفح اللعبة
start-of-game = بداية اللعبة.
step-through-how = السهم الأسفل لِلرَّمْيَة التالية.
help-step-through = السهم الأسفل لِلرَّمْيَة التالية، والأعلى لِلسّابِقَة. بيج داوْن وَبيج أب لِلِانتِقال 20 رمية. هُوم لِلبِدايَة وَإِند لِلنِّهايَة. إنتر لِقائِمَة الأَسئِلَة. إِسكيب لِلرُّجوع.

### Arabic, model-translated. The comments in locales/en explain the variables.

# Never the subject of its sentence, so the dual is in the oblique case.
part-stake =
    { $steps ->
        [one] خُطْوَة واحِدَة
        [two] خُطْوَتَيْن
        [few] { $steps } خُطُوات
       *[other] { $steps } خُطْوَة
    }
part-risk = خطر خسارة { part-stake } بِاحتِمال { $percent } بالمِئَة
part-pursuers =
    { $count ->
        [one] حجر واحد لِلخَصم
        [two] حَجَران لِلخَصم
        [few] { $count } أَحجار لِلخَصم
       *[other] { $count } حجرًا لِلخَصم
    }
part-two-chances = { $percent } مُقابِل { $other_percent } بالمِئَة

reason-wins = يُحَقِّق الفوز
reason-captures = يَأكُل { $victims } وَيَسلُبُه { part-stake }
reason-finishes = يَصِل إلى المركز
reason-column = يُؤَمِّن { part-stake } في الممر
reason-enters = يَنطَلِق من القاعدة
reason-escapes = يَنجو من { part-risk }
reason-avoids-risk = يُجَنِّب الحجر { $other } { part-risk }
reason-smaller-risk = يُواجِه { $own }، أَمّا الحجر { $other } فَسَيُواجِه { part-risk }
reason-shields = يَحمي الحجر { $token } من { part-risk }
reason-later-risk = يُقَلِّل احتمال أَكل الحجر { $token } خلال رَمْيَتَين: { part-two-chances }
reason-chase = يَزيد فرصة الأَكل في الرمية التالية: { part-two-chances }
reason-later-chase = يَزيد فرصة الأَكل خلال رَمْيَتَين: { part-two-chances }
reason-wasted-rolls = يُقَلِّل احتمال ضَياع الرمية: { part-two-chances }
reason-refuge = يَزيد فرصة بُلوغ مكان آمن في الرمية التالية: { part-two-chances }
reason-safe =
    يَبلُغ خانة آمنة{ $count ->
        [0] { "" }
       *[other] ، وَخَلفَه عن قُرب { part-pursuers }
    }
reason-ambush = يَترُك الحجر { $other } يَتَرَبَّص في أمان، وَخَلفَه { part-pursuers }
reason-stays-safe = يُغني الحجر { $other } عن تَرك خانَتِه الآمنة
reason-already-home = لا يُضَيِّع الرمية على الحجر { $other } الآمن في الممر
reason-pair = يُشَكِّل زوجًا
reason-keeps-pair = يُبقِي الحجر { $other } في زوج
reason-runs = يَهرُب لِيَحفَظ { part-stake }، وَخَلفَه { part-pursuers }
reason-stays-behind = لو تَحَرَّكَ الحجر { $other } لَصارَ خَلفَه { part-pursuers }
reason-can-wait = الحجر { $other } يُمكِنُه الانتظار، إذ لا تَأكُلُه رَمْيَتان، وهذا طَريقُه أطول
reason-expert = الخبير يُفَضِّلُه
reason-despite = { $reason }، رغم { $risks }
risk-own = { part-risk }
risk-other = تَعريض الحجر { $token } إلى { part-risk }

on-squares =
    { $who_name } في { $count ->
        [one] الخانة
        [two] الخانَتَين
       *[other] الخانات
    } { $squares }.
nobody-else-on-track = لا أحد غَيرُك على المسار.
review-position = الوَضع: { $layout }

rating = { $name }: التقييم { $rating }، المستوى { $level }.
rating-meaning = التقييم هو النِقاط الضائِعَة في كل 100 اختيار، فالأقل أفضل.
rating-change =
    { $effect ->
        [gain] تَحَسَّنَ
       *[loss] تَراجَعَ
    } بِمِقدار { $change }.
rating-same = بلا تغيير.
rating-game = هذه اللعبة وَحدَها: { $rating }.
rating-games =
    من { $games ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [few] { $games } أَلعاب
       *[other] { $games } لعبة
    }.
rating-helped = { $name }: في هذه اللعبة مساعدة، فلا تَدخُل في التقييم.
rating-waiting = { $name }: حساب التقييم جارٍ.
rating-none = { $name }: لا تقييم بعد.
rating-help = تُحسَب آخِر { $games } أَلعاب بلا مساعدة، وَلا يُحسَب الحظ. تقييم الروبوت البسيط نحو { $simple }، والحَذِر { $careful }، والخبير صفر.
levels = المُستَوَيات فوق المُبتَدِئ: { $levels }.
level-bound = { $level } تحت { $rating }
level-master = أُستاذ
level-strong = قَوِيّ
level-skilled = ماهِر
level-casual = هاوٍ
level-beginner = مُبتَدِئ

rivalry =
    { $name } ضد { $opponents ->
        [one] خصم واحد
        [two] خَصمَين
       *[other] { $opponents } خُصوم
    }، { $strongest }: الفوز في { $won } من { $played ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [few] { $played } أَلعاب
       *[other] { $played } لعبة
    }
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] الأقوى { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] شخص
       *[other] مع أَشخاص
    }
rivalry-unknown = القوة غير مُسَجَّلَة
rivalry-help = أَلعابُك حسب أقوى خصم على الطاولة. الأَلعاب ضد الأَشخاص تُحسَب وَحدَها.

practice = تدريب
practice-help = اِختَر مجددًا في الأَوضاع التي كَلَّفَتك أكثر، أو في أَوضاع جَديدَة، وَاسمَع السبب.
practise-these = التَدَرُّب على هذه الاختيارات
who-practises = مَن يَتَدَرَّب
practice-due =
    إنتر لِلتَّدَرُّب على { $count ->
        [0] أَوضاع جَديدَة
        [one] وَضع واحد مُستَحَقّ
        [two] وَضعَين مُستَحَقَّين
        [few] { $count } أَوضاع مُستَحَقَّة
       *[other] { $count } وَضعًا مُستَحَقًّا
    }
practice-finding = البحث عن وَضع.
practice-new = وَضع جديد.
practice-own = وَضع مَرَّ بِك من قبل.
practice-again = محاولة أخرى في وَضع لم تَحُلَّه.
practice-other-rules = قَوانِينُه تَختَلِف عن إِعداداتِك.
practice-roll = النرد { $roll }.
practice-sixes = النرد سِتَّة، وَعَدَد السِتّات المُتَتالِيَة { $count }.
practice-right = صحيح. { $hint }
practice-close = مقبول. الحجر { $token } أفضل قليلًا: { $reason }.
practice-wrong = هذا يُكَلِّف { part-points }. الحجر { $token } أفضل: { $reason }.
practice-comes-back = سَيَعود هذا الوَضع.
practice-next = الوَضع التالي
practice-why = سَماع السبب مجددًا
practice-end = إنهاء التدريب
practice-score = الإِجابات الصَحيحَة { $right } من { $tried }.
help-practice = كل الأَسئِلَة مُتاحَة هنا، وَإِسكيب لِقائِمَتِها. الوَضع الذي تَطلُب فيه تلميحًا يَعود. { $leave_key } لِإِنهاء التدريب.
help-practice-answer = الوَضع كما كان قبل حَرَكَتِك. رقم الحجر يُبَيِّن قيمة تَحريكِه. إِسكيب لِإِنهاء التدريب.

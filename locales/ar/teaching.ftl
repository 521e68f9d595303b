### Arabic, model-translated. The comments in locales/en explain the variables.


reason-wins = سَيُحَقِّق الفوز
reason-captures = سَيَأكُل { $victims }
reason-captures-more = سَيَأكُل { $victims }، وَهَذا مَكسَب أكبر
reason-finishes = سَيَصِل إلى المركز
reason-column = سَيَكون في أمان داخل الممر
reason-enters = سَيَنطَلِق من القاعدة
reason-escapes = سَيَنجو من الخطر
reason-less-danger = سَيَقِلّ الخطر عَلَيه
reason-avoids-risk = لو تَحَرَّكَ الحجر { $other } لَوَقَعَ في خطر
reason-smaller-risk = تَحريك الحجر { $other } أَخطَر
reason-shields = سَيَكون الحجر { $token } أكثر أَمانًا
reason-later-risk = سَيَصعُب اللَحاق بالحجر { $token } لاحِقًا
reason-chase = سَتَزيد فرصة الأَكل في الرمية التالية
reason-later-chase = سَتَزيد فرصة الأَكل قريبًا
reason-wasted-rolls = سَيَقِلّ احتمال ضَياع الرمية التالية
reason-safe = سَيَبلُغ خانة آمنة
reason-ambush = سَيَبقى الحجر { $other } في خانَتِه الآمنة حتى يَمُرَّ الخُصوم
reason-stays-safe = سَيَبقى الحجر { $other } في خانَتِه الآمنة
reason-already-home = الحجر { $other } آمِن أَصلًا في الممر
reason-pair = سَيُشَكِّل زوجًا
reason-keeps-pair = سَيَبقى الحجر { $other } في زوج
reason-runs = خَسارَتُه أكبر، وَهُناك مَن يُطارِدُه
reason-stays-behind = لو تَحَرَّكَ الحجر { $other } لَصارَ خَلفَه خُصوم أكثر
reason-expert = الخبير يُفَضِّلُه
reason-close = الفارق ضئيل، والحجر { $other } مِثلُه تقريبًا
reason-despite = { $reason }، لكن قد يُؤكَل بَعدَها { $exposed }
exposed-token = الحجر { $token }

on-squares = { $who_name } في { $squares }.
one-square = الخانة { $number }
nobody-else-on-track = لا أحد غَيرُك على المسار.
review-position = الوَضع: { $layout }

level-master = أُستاذ
level-strong = قَوِيّ
level-skilled = ماهِر
level-casual = هاوٍ
level-beginner = مُبتَدِئ
level-sure = المستوى { $level }
level-unsure = المستوى { $level } حتى الآن
level-not-yet = الاِختِيارات أقل من أَن تُحَدِّد المستوى
level-line = { $name }: { $level }.
level-early = { $name }: { $level }، لكن الحُكم مُبَكِّر.
level-rising = { $name }: { $level }، وَفي تَحَسُّن.
level-steady = { $name }: { $level }، بلا تغيير.
level-falling = { $name }: { $level }، لكن في تَراجُع.
level-master-meaning = اِختياراتُك تُقارِب اِختيارات الروبوت الخبير.
level-strong-meaning = اِختياراتُك أفضل من اِختيارات الروبوت الحَذِر.
level-skilled-meaning = اِختياراتُك أقرب إلى الروبوت الحَذِر مِنها إلى البسيط.
level-casual-meaning = اِختياراتُك تُقارِب اِختيارات الروبوت البسيط.
level-beginner-meaning = اِختياراتُك لَيسَت بعد أفضل كثيرًا من التَخمين.
level-needs-more = يَلزَم المَزيد من الأَلعاب لِلتَّأَكُّد.
level-needs-games = اِلعَب لعبة كامِلَة لِتَعرِفَه.

rating =
    التقييم { $rating }، حسب { $games ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [3] ثَلاث أَلعاب
        [4] أَربَع أَلعاب
        [5] خَمْس أَلعاب
        [6] سِتّ أَلعاب
        [7] سَبْع أَلعاب
        [8] ثَماني أَلعاب
        [9] تِسْع أَلعاب
        [10] عَشْر أَلعاب
        [few] { $games } أَلعاب
       *[other] { $games } لعبة
    }.
rating-meaning = التقييم يَقيس الأَخطاء، فالأقل أفضل. تقييم الروبوت الخبير صفر، والحَذِر نحو { $careful }، والبسيط نحو { $simple }.
rating-help = تُحسَب اِختياراتُك فقط، لا النرد وَلا الفوز. المستوى من آخِر { $games } أَلعاب بلا مساعدة.
rating-helped = { $name }: لُعِبَت هذه اللعبة بِمُساعَدَة، لِذا لا تُحسَب في التقييم.
your-game-had-help = لُعِبَت هذه اللعبة بِمُساعَدَة، لِذا لا تُحسَب في التقييم.
rating-waiting = { $name }: حساب المستوى جارٍ.
rating-none = { $name }: لا مستوى بعد.

rivalry =
    { $name } ضد { $opponents ->
        [one] خصم واحد
        [two] خَصمَين
       *[other] { $opponents } خُصوم
    }، { $strongest }: الفوز في { $won } من { $played ->
        [one] لعبة واحِدَة
        [two] لُعبَتَين
        [3] ثَلاث أَلعاب
        [4] أَربَع أَلعاب
        [5] خَمْس أَلعاب
        [6] سِتّ أَلعاب
        [7] سَبْع أَلعاب
        [8] ثَماني أَلعاب
        [9] تِسْع أَلعاب
        [10] عَشْر أَلعاب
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
rivalry-help = أَلعابُك حسب أقوى خصم على الطاولة. الأَلعاب ضد الأَشخاص لها حساب مُنفَصِل.

practice = تدريب
practice-help = اِختَر مجددًا في الأَوضاع التي كَلَّفَتك أكثر، أو في أَوضاع جَديدَة، وَاسمَع السبب.
practise-these = التَدَرُّب على هذه الاِختِيارات
who-practises = مَن يَتَدَرَّب
practice-due =
    إنتر لِلتَّدَرُّب على { $count ->
        [0] أَوضاع جَديدَة
        [one] وَضع واحد حان وَقتُه
        [two] وَضعَين حان وَقتُهُما
        [few] { $count } أَوضاع حان وَقتُها
       *[other] { $count } وَضعًا حان وَقتُها
    }
practice-finding = البحث عن وَضع.
practice-new = وَضع جديد.
practice-own = وَضع مَرَّ بِك من قبل.
practice-again = محاولة أخرى في وَضع لم تَحُلَّه.
practice-other-rules = قَوانِينُه تَختَلِف عن إِعداداتِك.
practice-roll = الرمية { $roll }.
practice-sixes = الرمية سِتَّة، وَعَدَد السِتّات المُتَتالِيَة { $count }.
practice-right = صحيح، الحجر { $token } هو الأفضل: { $reason }.
practice-close = مقبول. الحجر { $token } أفضل قليلًا: { $reason }.
practice-wrong = لَيسَت أفضل حركة. الحجر { $token } أفضل: { $reason }.
practice-comes-back = سَيَعود هذا الوَضع.
practice-next = الوَضع التالي
practice-why = سَماع السبب مجددًا
practice-end = إنهاء التدريب
practice-score = الإِجابات الصَحيحَة { $right } من { $tried }.
help-practice = اِختَر أفضل حجر: السهم الأسفل لِلتَّنَقُّل، وَإِنتَر لِلِاختيار. إِسكيب لِقائِمَة الأَسئِلَة. { $leave_key } لِإِنهاء التدريب. الوَضع الذي تَطلُب فيه تلميحًا يَعود.
help-practice-answer = الأَسهُم لِلتَّنَقُّل، وَإِنتَر لِلِاختيار. الوَضع كما كان قبل حَرَكَتِك، وَرَقم الحجر يُبَيِّن جَودَة تَحريكِه. إِسكيب لِإِنهاء التدريب.

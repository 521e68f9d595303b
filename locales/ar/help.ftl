### Arabic, model-translated. The comments in locales/en explain the variables.

actions = الأَوامِر
command-status = حالة اللوحة
command-status-help = مكان كل حجر.
command-danger = الخطر
command-danger-help = مَن يَستَطيع أَكل أَحجارك، وَبِأَيّ رمية. الضغط مجددًا يُضيف الأَخطار بعد السِتَّة، والِاحتِمال.
command-captures = فُرَص الأَكل
command-captures-help = ما يُمكِنُك أَكْلُهُ، وَبِأَيّ رمية.
command-my-tokens = أَحجاري
command-my-tokens-help = أَحجارك، والمتقدم أولًا.
command-one-token = كل حجر
command-one-token-help = تحريك الحجر عند الاختيار، وَفي غير ذلك مَكانُهُ وَما حَولَهُ.
command-scores = النتيجة
command-scores-help = لِمَن الصدارة، والأَحجار الواصِلَة.
command-turn = لِمَن الدور
command-turn-help = لِمَن الدور، وَما المطلوب.
command-players = اللاعبون
command-players-help = الجالسون إلى الطاولة.
command-explore = استكشاف اللوحة
command-explore-help = السير في طريقك خانة بعد خانة.
command-last-round = منذ دَوري الأخير
command-last-round-help = ما حدث منذ دورك الأخير.
command-odds = فُرَص الفوز
command-odds-help = فرصة كل لاعب في الفوز.
command-hint = تلميح
command-hint-help = أفضل حركة، والسبب. الضغط مجددًا يُعطي الأَرقام.
command-picture = صورة اللوحة
command-picture-help = إظهار صورة اللوحة أو إِخفاؤُها.
command-mute = كَتم الأَصْوات
command-mute-help = كَتم الأَصْوات والموسيقى أو تشغيلها.
command-roll = رمي النرد
command-roll-help = رمي النرد، أو تسريع الروبوتات.
command-earlier = الرسالة السابقة
command-earlier-help = الرسالة السابقة.
command-later = الرسالة التالية
command-later-help = الرسالة التالية.
command-save = حفظ اللعبة
command-save-help = حفظ نسخة بِاسم.
command-rules = القَوانِين السارية
command-rules-help = قَوانِين هذه اللعبة.
command-options = إِعدادات
command-options-help = النُطق، والأَصْوات، وَقَوانِين اللعبة التالية.
command-help = مساعدة
command-help-help = مساعدة عن المكان الحالي.
command-new-game = لعبة جَديدَة
command-new-game-help = بدء لعبة جَديدَة.
command-leave = مغادرة الطاولة
command-leave-help = مغادرة الطاولة، مع حفظ اللعبة أو الاستسلام.
command-quit = خروج
command-quit-help = الخروج مع حفظ اللعبة.
command-next-player = السؤال عن اللاعب التالي
command-next-player-help = أَسئِلَة الأَحجار والخطر والأَكل، وَاستِكشاف اللوحة، تُصبِح عن اللاعب التالي حتى رَمْيَتِك القادمة.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = الرمي تلقائيًا: إيقاف، أو في القاعدة فقط، أو دائمًا.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = سَماع كل أَدْوار الروبوتات، أو المهم فقط.
more-commands = أَوامِر أُخرى
command-repeat = إعادة الكلام
command-repeat-help = إعادة آخِر رسالة. الضغط مَرَّتَين على اسم يَقرَأ حُروفَهُ.
command-silence = إيقاف الكلام
command-silence-help = إيقاف ما يُقال الآن.
command-quieter = خفض الموسيقى
command-quieter-help = خفض صوت الموسيقى.
command-louder = رفع الموسيقى
command-louder-help = رفع صوت الموسيقى.

keys = المَفاتيح
key-line = { $keys }: { $explanation }
key-space = المسافة
key-digits = من 1 إلى 4
key-question-mark = علامة الاستفهام
key-left-bracket = القوس المربع الأيسر
key-right-bracket = القوس المربع الأيمن
key-pageup = بيج أب
key-pagedown = بيج داوْن
key-minus = ناقص
key-plus = زائد
key-equals = يُساوِي
key-control = كُنترول { $letter }
key-by-menu = إِسكيب، ثم { $command }
help-choice = اِضغَط { $tokens }. على الطاولة يُمكِنُك أيضًا سَماع كل حركة بالأَسهُم، وَتَنفيذُها بِمِفتاح إنتر.
help-explorer = السهم الأيمن أو الأسفل لِلخانَة التالية، والأيسر أو الأعلى لِلسّابِقَة. تاب أو إنتر لِلحَجَر التالي، شيفت تاب لِلسّابِق، { $key } لِلخانَة الآمنة التالية، وَمِن 1 إلى 4 لِأَحجارِك. هُوم لِلقاعِدَة، وَإِند لِلمَركَز. إِسكيب لِلإِغلاق.

rules-goal = الهدف أَن تَصِل أَحجارك الأَربَعَة من القاعدة إلى المركز قبل الآخرين.
rules-route = يَدور الحجر مرة واحِدَة حول مسار من 52 خانة، ثم يَدخُل الممر الخاص بِلَونِهِ، حيث لا يُؤكَل.
rules-entry = بِرَمْيَة { $rolls } يَنطَلِق حجر من القاعدة إلى خانة الانطلاق.
rules-entry-any = بِأَيّ رمية يَنطَلِق حجر من القاعدة إلى خانة الانطلاق.
rules-capture = إذا وَقَفَ حجرك على حجر خصم أَكَلَهُ، فَيَعود ذلك الحجر إلى القاعدة. المرور فَوقَهُ لا يَأكُلُهُ.
rules-safe-stars = النُجوم الأَربَعَة آمنة من الأَكل: الخانة 9، والخانة 22، والخانة 35، والخانة 48. خانات الانطلاق غير آمنة.
rules-safe-stars-and-starts = النُجوم الأَربَعَة آمنة من الأَكل: الخانة 9، والخانة 22، والخانة 35، والخانة 48. وَكَذَلِك خانة الانطلاق لِكُلّ لون.
rules-stacks =
    { $stacks ->
        [protected] لا يُمكِن أَكل حَجَرَين أو أكثر من لون واحد في خانة واحِدَة.
        [block] حَجَران أو أكثر من لون واحد في خانة واحِدَة حاجز: يَمنَع الألوان الأخرى من المرور والوقوف.
       *[captured] الأَحجار التي في خانة واحِدَة تُؤكَل معًا.
    }
rules-six-always = السِتَّة تَمنَح رمية أخرى، حتى لو لم يَتَحَرَّك أي حجر.
rules-six-if-moved = السِتَّة تَمنَح رمية أخرى إذا تَحَرَّكَ حجر.
rules-capture-bonus = الأَكل يَمنَح رمية أخرى.
rules-home-bonus = وصول حجر يَمنَح رمية أخرى.
rules-sixes-limit =
    { $count ->
        [one] لكن الدور يَنتَهي بعد سِتَّة واحِدَة
        [two] لكن الدور يَنتَهي بعد سِتَّتَين مُتَتالِيَتَين
       *[other] لكن الدور يَنتَهي بعد { $count } سِتّات مُتَتالِيَة
    }{ $penalty ->
        [rollback] ، مع إلغاء كل ما فيه من حَرَكات وَأَكل.
       *[forfeit] ، وَتَبقَى الحَرَكات التي تَمَّت.
    }
rules-finish = يَحتاج الحجر إلى الرقم المطلوب تمامًا لِيَصِل.

tactics = نَصائِح
tactics-enter = أَطلِق أَحجارك مبكرًا: أَحجار أكثر تَعني خيارات أكثر.
tactics-distance = الوقوف أمام خصم بِسِتّ خانات أو أقل خطر. أما خَلفَهُ مباشرة فالفرصة لَك.
tactics-wait = اِنتَظِر في خانة آمنة حتى يَمُرّ الخُصوم، ثم طارِدهُم.
tactics-leader = كلما تَقَدَّمَ الحجر زادَت الخسارة إذا أُكِل. أَدخِل حجرك المتقدم إلى الممر.
tactics-sixes = الحجر في الممر آمِن، فاستَخدِم رَمْياتِك لِلأَحجار غير الآمنة.
tactics-ask = قبل الاختيار، اِضغَط { $danger_key } لِمَعرِفَة الخطر، أو { $captures_key } لِفُرَص الأَكل، أو { $hint_key } لِرَأْي الخبير.

learn-the-sounds = دليل الأَصْوات
learn-the-sounds-how = لِكُلّ سطر صوت، وَإِنتَر لِسَماعِهِ مجددًا.
sound-roll = رمي النرد
sound-move = حركة حجر
sound-home = حجر يَدخُل الممر أو يَصِل
sound-capture = أَكل حجر
sound-captured = حجرك يُؤكَل
sound-safe = خانة آمنة
sound-penalty = سِتّات فوق الحد
sound-your-turn = دورك
sound-victory = الفوز لَك
sound-menu-move = التنقل في قائمة
sound-menu-edge = طرف القائمة
sound-refusal = مفتاح لا يَعمَل الآن
sound-danger = حجرك في خطر
sound-chat = رسالة في الدردشة
sound-choice = عَلَيك اختيار حجر

tutorial = دَرس تعليمي
tutorial-welcome = مَرحَبًا. لونك الأحمر، ضد الأخضر، قرب نهاية لعبة. يَفوز أول لاعب تَدور أَحجارُهُ الأَربَعَة حول اللوحة وَتَصِل إلى المركز. { $help_key } لِإِعادَة الشَرح، والمفتاح { $leave_key } لِلمُغادَرَة.
lesson-roll = حجرك 1 ما زال في القاعدة، وَيَحتاج إلى 6. اِضغَط { $roll_key } لِلرَّمْي.
lesson-enter = هذه السِتَّة تَصلُح لِحَجَرَين. السَهمان الأعلى والأسفل لِسَماع الخيارات، وَإِنتَر أو رقم الحجر لِلتَّحريك. لِيَنطَلِق الحجر 1، اِضغَط 1.
lesson-six = السِتَّة تَمنَح رمية أخرى. اِضغَط { $roll_key }.
lesson-safe = النُجوم وَخانات الانطلاق آمنة: لا يُؤكَل فيها حجرك. الحجر 2 يَستَطيع بلوغ نجمة. اِضغَط 2.
lesson-status = الأخضر يَلعَب تلقائيًا. لِسَماع مكان كل حجر، اِضغَط { $status_key }.
lesson-close = إِسكيب لِإِغلاق القائمة.
lesson-chase = الأخضر الآن أمام حجرك 2 بِثَلاث خانات. المفتاح { $captures_key } يُعلِن هذه الفُرَص. اِضغَط { $roll_key }، لعل النرد يُعطِي 3.
lesson-capture = الوقوف على حجر خصم يُعيدُهُ إلى القاعدة. اِضغَط 2 لِأَكل الأخضر.
lesson-danger = حجرك غادر النجمة، وَعِند الأخضر حجر آخر. لِسَماع الأَخطار، اِضغَط { $danger_key }.
lesson-run = الأخضر يَحتاج إلى 4 فقط، فقد حان وقت الهرب. اِضغَط { $roll_key }.
lesson-escape = كل خيار يُوَضِّح هل يَنجو الحجر أم يسير إلى الخطر. الحجر 2 يَنجو: اِضغَط 2.
lesson-exact = الحجر 4 في الممر الخاص بِلَونِك، وَبَينَهُ وَبَين المركز خُطْوَتان. لم تَنفَعهُ الخَمسَة: الوصول يَحتاج إلى الرقم المطلوب تمامًا. اِضغَط { $roll_key }.
lesson-finish = 2 تمامًا. اِضغَط 4 لِيَصِل ذلك الحجر.
tutorial-end = هذا كل ما يَلزَم. أثناء اللعب، إِسكيب لِكُلّ الأَوامِر، والمفتاح { $roll_key } لِتَسريع الروبوتات.
tutorial-listen = لحظة: الدَرس يَستَمِرّ تلقائيًا.
help-tutorial = { $leave_key } لِمُغادَرَة الدَرس.
not-in-tutorial = هذا يَحتاج إلى لعبة حقيقية. { $leave_key } لِمُغادَرَة الدَرس.

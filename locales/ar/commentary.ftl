### Arabic, model-translated. The comments in locales/en explain the variables.

option-commentary = التَعْليق
option-commentary-help = عند التشغيل، تَسمَع تَعْليقات نادِرَة حين يَنقَلِب الحظ، وَموسيقى مُثيرَة قُرْبَ النهاية، وَقِصَّة اللعبة.

finish-count = المجموع { $count } من { $goal }.
    .brief = { $count } من { $goal }.
part-needs =
    { $who ->
        [you] يَلزَمُك { $rolls }
       *[other] يَلزَم { $who_name } رقم { $rolls }
    }
needs-to-win = { part-needs } لِلفَوْز.
needs-for-place =
    { part-needs } لِلمَرتَبَة { $place ->
        [3] الثالِثَة
       *[2] الثانية
    }.

fortune-nearly-home =
    { $wording ->
        [1] عاد إلى القاعدة بعد أَن اِقتَرَب!
        [2] ضاعَ كل ذلك الطريق.
       *[3] كادَ أَن يَصِل.
    }
fortune-revenge =
    { $wording ->
        [1] انتِقام!
        [2] هذا رَدّ الدَيْن.
       *[3] واحِدَة بِواحِدَة!
    }
fortune-escape =
    { $wording ->
        [1] كانَت مُطارَدَة طَوِيلَة!
        [2] لَقَد أَفْلَت.
       *[3] اِنتَهَت المُطارَدَة.
    }
fortune-out-at-last =
    { $wording ->
        [1] اِنطَلَقَ أَخيرًا!
        [2] عدد المُحاوَلات { $tries }.
       *[3] انتهى الانتظار الطويل.
    }
fortune-lead =
    { $wording ->
        [1] { $who_name } في الصدارة الآن.
        [2] { $who_name } الآن في المقدمة.
       *[3] تَغَيَّرَت الصدارة: { $who_name }.
    }
fortune-team-lead =
    { $wording ->
        [1] في الصدارة الآن: { $team }.
        [2] الآن في المقدمة: { $team }.
       *[3] تَغَيَّرَت الصدارة: { $team }.
    }

rival-says = { $who_name }: { $line }
squirrel-floods = الجميع إلى الخارج!
squirrel-is-captured = يا خَسارَة البُنْدُق!
squirrel-wins = أنا؟ حَقًّا؟ أنا!
penguin-pairs = مَعًا من جديد.
penguin-is-captured = مَهْلًا، هذا صَديقي!
penguin-wins = نَجَحْنا مَعًا.
hare-finishes = مَن يَلْحَق بي؟
hare-is-captured = لا أَنْظُر خَلْفي أَبَدًا.
hare-wins = لماذا التَأْخير؟
wolf-stalks = أنا خَلْفَك تَمامًا.
wolf-captures = لَذيذ.
wolf-wins = صَيْد طَيِّب.
elephant-takes-revenge = أنا لا أَنْسى.
elephant-is-captured = لن أَنْسى هذا.
elephant-wins = يوم لا يُنْسى.
tortoise-hides = ما أَجْمَلَ صَدَفَتي.
tortoise-is-captured = لَيْتَني ما خَرَجْت.
tortoise-wins = في التَأَنّي السَلامَة.
tiger-ambushes = مُفاجَأَة.
tiger-is-captured = لَك مَخالِب أَيْضًا.
tiger-wins = الصَبْر مِفْتاح الفَرَج.
eagle-captures = لا يَفوتُني شيء.
eagle-is-captured = يا لَها من جُرْأَة.
eagle-wins = تَمامًا كما خَطَّطْت.

story-comeback = { $who_name }: فَوْز بعد التَأَخُّر { part-by-steps }.
story-team-comeback = جاء الفوز بعد التَأَخُّر { part-by-steps }.
story-led = في الصدارة مُعظَم اللعبة: { $who_name }.
story-team-led = كان الفائِزان في الصدارة مُعظَم اللعبة.
story-late-lead = تَغَيَّرَت الصدارة في آخِر عَشْر رَمْيَات.
story-lead-changed =
    تَغَيَّرَت الصدارة { $count ->
        [two] مَرَّتَين
        [3] ثَلاث مَرّات
        [4] أَربَع مَرّات
        [5] خَمْس مَرّات
        [6] سِتّ مَرّات
        [7] سَبْع مَرّات
        [8] ثَماني مَرّات
        [9] تِسْع مَرّات
        [10] عَشْر مَرّات
        [few] { $count } مَرّات
       *[other] { $count } مرة
    }.
story-length = اِنتَهَت اللعبة بعد { part-rolls-made }.
story-turning-point =
    انقَلَبَت اللعبة حين أُكِلَ { $who ->
        [you] حجرك
       *[other] حجر { $who_name }
    } قبل المركز { part-by-steps }.
story-most-captures = الأكثر أَكلًا لِأَحجار الخُصوم: { $who_name }، وَعَدَد الأَحجار { $count }.
story-misses =
    { $who_name }: ضاعَت رمية الفوز { $count ->
        [two] مَرَّتَين
        [3] ثَلاث مَرّات
        [4] أَربَع مَرّات
        [5] خَمْس مَرّات
        [6] سِتّ مَرّات
        [7] سَبْع مَرّات
        [8] ثَماني مَرّات
        [9] تِسْع مَرّات
        [10] عَشْر مَرّات
        [few] { $count } مَرّات
       *[other] { $count } مرة
    }.

command-dice = النرد
command-dice-help = كَم مرة ظَهَرَ كل رقم لِكُلّ لاعب، وهل هذا عادي.
dice-ordinary = لا شيء غريب: هذا عادي مع النرد العادِل.
dice-too-few = ما زال الوقت مُبَكِّرًا لِلحُكْم على النرد.
dice-often = { $who_name }: ظَهَرَ الرقم { $face } أكثر من المُعتاد بِكَثير.
dice-seldom = { $who_name }: ظَهَرَ الرقم { $face } أقل من المُعتاد بِكَثير.
dice-unusual = يَحدُث هذا مع النرد العادِل أَيْضًا، لكن في أقل من لعبة من كل { $games }.
dice-of-player = { $who_name }، في { part-rolls-made }: { $counts }.

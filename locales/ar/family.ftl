command-take-back = التراجع عن الحركة
command-take-back-help = التراجع عن آخِر اختيار لَك. الرَمْيَات تَبقَى كما هي، وَتُسَجَّل اللعبة على أَنَّها بِمُساعَدَة.
taken-back = تم التراجع.
nothing-to-take-back = يُمكِن التراجع عن اختيار فقط، وَقَبل أَن يَرمِي الشخص التالي أو يَفوز أحد.
command-take-seat = أَخذ مقعد روبوت
command-take-seat-help = شخص يُكمِل اللعب بدل روبوت. لا تُحسَب اللعبة في سِجِلّ نَتائِجِهِ.
no-bot-to-replace = لا يُوجَد روبوت في اللعبة.
plays-colour-now = من الآن، { $name } باللون { $colour }.
who-gives-up = مَن يَستَسلِم
everyone = الجميع
hand-to-bot-help = روبوت يَأخُذ هذا المقعد، وَالآخَرون يُكمِلون. الخسارة لِهَذا الشخص وحده.
handed-to-bot = مغادرة { $name }. روبوت يَلعَب الآن باللون { $colour }.
play-on =
    { $place ->
        [3] المتابعة على المرتبة الثالِثَة
       *[2] المتابعة على المرتبة الثانية
    }
playing-on =
    { $place ->
        [3] التَنافُس الآن على المرتبة الثالِثَة.
       *[2] التَنافُس الآن على المرتبة الثانية.
    }
teams-need-four = الفِرَق تَحتاج إلى أَربَعَة لاعبين، لا { $count }: أَضِف لاعبين أو أَوقِف الفِرَق.
group-house-rules = قَوانِين البيت
value-quick = سَريعَة
option-preset-help = تَضبِط كل القَوانِين معًا. عند الوصول إلى كل مجموعة تَسمَع ما يُمَيِّزُها.
option-safe-stars = النُجوم الآمنة
option-safe-stars-help = عند الإيقاف، النُجوم الأَربَعَة خانات عادية.
option-tokens-to-win = أَحجار الفوز
option-tokens-to-win-help = عدد الأَحجار الواصِلَة اللازم لِلفَوز. يَبقَى لِكُلّ لاعب أَربَعَة. الفريق يَحتاج إلى الضِعف.
option-head-start = بداية مُبَكِّرَة
option-head-start-help = الحجر 1 من كل لون يَبدَأ في خانة انطلاقه.
option-three-tries = ثَلاث مُحاوَلات
option-three-tries-help = إن لم يَكُن لَك حجر في اللعب، فَلَك حتى ثَلاث رَمْيَات لِإِطلاق واحد.
option-must-capture = الأَكل إجباري
option-must-capture-help = إن وُجِدَت حركة تَأكُل، وَجَبَ أَن تَلعَب حركة تَأكُل.
option-teams = الفِرَق
option-teams-help = أَربَعَة لاعبين في فَريقَين، والشَريكان في رُكنَين مُتَقابِلَين. الشريك لا يَأكُل شريكه وَلا يَسُد طريقه.
rules-short-goal = الهدف أَن يَصِل { $count } من أَحجارك الأَربَعَة إلى المركز قبل الآخرين.
rules-team-goal = يَفوز أول فريق يَصِل { $count } من أَحجاره الثمانية إلى المركز.
rules-safe-starts-only = خانات الانطلاق الأَربَع وحدها آمنة. النُجوم خانات عادية.
rules-nothing-safe = لا توجَد خانة آمنة في المسار.
cannot-but-capture = الحجر { $token } لا يَتَحَرَّك: الأَكل إجباري.
odds-are-rough = على هذه الطاولة هذا تقدير تقريبي فقط.
you-and-partner = أنت وَشَريكُك
your-partner = شريكك { $who_name }.
of-your-partner = { $tokens } (شَريكُك)
teams-are = { $first } ضد { $second }.
your-team-won = الفوز لَك وَلِشَريكِك!
team-won = الفريق الفائز: { $team }.
team-leads = في المقدمة: { $team }. الفارق بالخُطُوات { $steps }.
team-count = { $team } { $count }
team-standing = المرتبة الثانية: { $team }. الخُطُوات الباقية { $steps }.
took-place =
    المرتبة { $place ->
        [3] الثالِثَة
       *[2] الثانية
    }: { $who_name }.
games-won = مَرّات الفوز: { $counts }.
close-menu-first = أَغلِق هذه القائمة أولًا بِمِفتاح إِسكيب.
host-decides-to-play-on = المضيف هو مَن يُقَرِّر المتابعة.

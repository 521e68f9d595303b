todays-game = لعبة اليوم
daily-help = رَمْيَات اليوم هي نفسها لِلجَميع، والفوز لِمَن يُحسِن الاختيار. لا تُحسَب إلا مُحاوَلَتُك الأُولى.
daily-game-of = لعبة { $date }
daily-date = { $day } { part-month }
daily-date-in-year = { $date } { $year }
part-month =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
daily-first-try = { $game }: المحاولة التي تُحسَب.
daily-welcome = الرَمْيَات هي نفسها لِلجَميع، والفوز لِمَن يُحسِن الاختيار. يَكفي وصول حَجَرَين لِلفَوز.
daily-practice = { $game }: تدريب.
daily-hint-shows = مع التلميح، سَيُكتَب في نَتيجَتِك "مع مساعدة".
daily-streak = أَيّام الفوز المُتَتالِيَة: { $count }.
daily-streak-begins = فُز في اليوم التالي أيضًا لِتَبدَأ سلسلة.
daily-practise = اللعب لِلتَّدريب
daily-earlier = الأَيّام السابقة
daily-unfinished = غير مُكتَمِلَة
daily-player = اللاعب
daily-player-help = لِكُلّ شخص مُحاوَلَتُه الأُولى وَسِلسِلَتُه. اِضغَط إنتر لِتَغيير اللاعب.
daily-record = أَيّام الفوز: { $won } من { $played }
daily-record-help = السلسلة هي أَيّام الفوز المُتَتالِيَة من المحاولة الأُولى. لا تَدخُل هذه الأَلعاب في "{ statistics }".
daily-won = فوز بعد { part-rolls-made }
daily-lost =
    خسارة، الباقي { $steps ->
        [one] خطوة واحِدَة
        [two] خُطْوَتان
        [3] ثَلاث خُطوات
        [4] أَربَع خُطوات
        [5] خَمْس خُطوات
        [6] سِتّ خُطوات
        [7] سَبْع خُطوات
        [8] ثَماني خُطوات
        [9] تِسْع خُطوات
        [10] عَشْر خُطوات
        [few] { $steps } خُطوات
       *[other] { $steps } خطوة
    }
daily-given-up = استسلام
daily-helped = مع مساعدة
daily-for-friends = Ludo Audio، لعبة { $date }: { $result }.
daily-copy = نَسخ نَتيجَتي
daily-copy-help = سطر واحد لِأَصدِقائِك، لا يَكشِف شَيئًا.
daily-copied = تم النَسخ.
daily-no-clipboard = تَعَذَّرَ النَسخ.
daily-line = طريق إلى الفوز
daily-line-help = يَعرِض فوزًا بِهَذِه الرَمْيَات، من حيث سارَت لُعبَتُك في طريق آخر.
daily-left-line = في الرمية { $number } اِختَرتَ الحجر { $token }. في هذا الطريق يَتَحَرَّك الحجر { $better }.
daily-stopped-on-line = كُنتَ في طريق الفوز حين تَوَقَّفت.
usage-daily = ludo-audio daily: يَنتَقِل مباشرة إلى لعبة اليوم.
flag-date = --date 2026-12-01: لعبة يوم سابق، مع daily.
daily-bad-date = لا يَصلُح "{ $value }" مع --date: اُكتُب السنة ثم الشهر ثم اليوم، مثل { $example }.
daily-not-yet = لم تَأتِ لعبة { $date } بعد: اليوم هو { $today }.
daily-finish-first = هذه هي المحاولة التي تُحسَب، فَأَكمِلها أولًا.
daily-file-would-spoil = فيه رَمْيَات يوم لم تُكمِل لُعبَتَه بعد. اِلعَب "لعبة اليوم" أولًا.

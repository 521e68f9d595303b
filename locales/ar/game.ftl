### Arabic, model-translated. The comments in locales/en explain the variables.

you = أنت
colour-red = الأحمر
colour-blue = الأزرق
colour-green = الأخضر
colour-yellow = الأصفر
bot-random =
    { $count ->
        [1] روبوت عشوائي
        [2] روبوتان عَشْوائِيّان
       *[other] { $count } روبوتات عشوائية
    }
bot-simple =
    { $count ->
        [1] روبوت بسيط
        [2] روبوتان بَسيطان
       *[other] { $count } روبوتات بسيطة
    }
bot-careful =
    { $count ->
        [1] روبوت حَذِر
        [2] روبوتان حَذِران
       *[other] { $count } روبوتات حَذِرَة
    }
bot-expert =
    { $count ->
        [1] روبوت خبير
        [2] روبوتان خَبيران
       *[other] { $count } روبوتات خَبيرَة
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
player-as-object =
    { $who ->
        [you] حجرك
       *[other] { $who_name }
    }
one-through-four = 1 حتى 4
# Vowel marks are on the words that espeak-ng misreads without them. It needs a shadda typed before its vowel.
part-tokens =
    { $count ->
        [one] الحجر { $tokens }
        [two] الحَجَران { $tokens }
       *[other] الأَحجار { $tokens }
    }
# A name may end in a digit, so a word keeps it apart from the token's number.
part-their-token =
    { $who ->
        [you] حجرك
        [person] حجر { $who_name } رقم
       *[other] حجر { $who_name }
    }
part-their-tokens =
    { $who ->
        [you] أَحجارك
        [person] أَحجار { $who_name } رقم
       *[other] أَحجار { $who_name }
    }
owned-tokens =
    { $count ->
        [one] { part-their-token }
        [two]
            { $who ->
                [you] حَجَراك
                [person] حَجَرا { $who_name } رقم
               *[other] حَجَرا { $who_name }
            }
       *[other] { part-their-tokens }
    } { $tokens }
part-captured =
    { $count ->
        [one] { part-their-token }
        [two]
            { $who ->
                [you] حَجَرَيك
                [person] حَجَرَي { $who_name } رقم
               *[other] حَجَرَي { $who_name }
            }
       *[other] { part-their-tokens }
    } { $tokens }
captured-tokens = { part-captured }
    .brief =
        { $who ->
            [you] { part-captured }
           *[other] { $who_name }
        }

# A person's gender is unknown, so only a colour is the subject of a verb.
part-rolls =
    { $who ->
        [you] رَمْيَتُك { $roll }
        [person] رمية { $who_name }: { $roll }
       *[other] { $who_name } يَرمي { $roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
            [person] { $who_name }: { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] يَنطَلِق
        [column] إلى الممر { $number }
        [finished] يَصِل
       *[track] إلى { $number }
    }
    .after-roll =
        { $place ->
            [start] يَنطَلِق
            [column] الممر { $number }
            [finished] يَصِل
           *[track] الخانة { $number }
        }
part-bot-move =
    { $captures ->
        [0]
            { $place ->
                [finished] الحجر { $token } يَصِل
               *[other] { part-landing.after-roll }
            }
       *[other] الحجر { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] ، يَأكُل { $victims }
    }
part-safe =
    { $safe ->
        [yes] ، آمِن
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] ، الباقي { $steps }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move = { part-rolls }، لا حركة.
    .brief = { part-rolls.brief }، عالق.
no-move-blocked = { part-rolls }، حاجز { $blocker } في { $number }.
    .brief = { part-rolls.brief }، حاجز { $blocker }.
moved = الحجر { $token } { part-landing }{ part-capture }.
    .brief = { part-landing.after-roll }{ part-capture }.
    .full = الحجر { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } يَرمي { $roll }، { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.after-roll }{ part-capture }.
    .full = { $who_name } يَرمي { $roll }، الحجر { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-exposed =
    { $count ->
        [one] مُعَرَّض
        [two] مُعَرَّضان
       *[other] مُعَرَّضَة
    }
landed-in-danger = وَهُوَ في خطر.
    .brief = في خطر.
alert = { part-tokens } { part-exposed } لِلخَطَر.
    .brief = { $tokens } في خطر.
    .full = { part-tokens } { part-exposed } لِلخَطَر من { $chasers }.
alert-for = { $tokens } { part-exposed } لِلخَطَر.
    .full = { $tokens } { part-exposed } لِلخَطَر من { $chasers }.
roll-again = رمية أخرى.
    .brief = مجددًا.
roll-again-last-six = رمية أخرى، لكن السِتَّة تُضَيِّع الدور.
    .brief = مجددًا، بلا سِتَّة.
auto-roll-paused = الرمي التلقائي يَنتَظِر { $roll_key }.
rolls-again = مجددًا.
    .full = رمية إِضافِيَّة.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
part-turn =
    { $who ->
        [you] دورك
       *[other] دور { $who_name }
    }
turn = { part-turn }.
won =
    { $who ->
        [you] الفوز لَك!
        [person] الفوز من نصيب { $who_name }.
       *[other] فاز { $who_name }.
    }
penalty =
    { $count ->
        [one] السِتَّة تُنهي الدور.
        [two] سِتَّتان، ضاع الدور.
        [3] ثَلاث سِتّات، ضاع الدور.
        [4] أَربَع سِتّات، ضاع الدور.
        [5] خَمس سِتّات، ضاع الدور.
       *[other] { $count } سِتّات، ضاع الدور.
    }
put-back =
    { part-their-token } { $token } يَعود إلى { $place ->
        [yard] القاعدة
        [column] الممر { $number }
       *[track] { $number }
    }.

summary-capture =
    { $who ->
        [you] حجرك
        [person] حجر { $who_name }
       *[other] { $who_name }
    } يَأكُل { $victims }.
summary-move = { part-their-token } { $token } { part-landing }.
summary-no-move = { $who_name }، لا حركة.
summary-penalty = { $who_name }، سِتّات فوق الحد.
summary-nothing = لم يَحدُث شيء بعد.
recap-nothing = لا شيء مُهِمّ.

choose = أَيّ حجر؟ { $choices }؛ أَم { $last }؟
    .brief = أَيّ حجر؟ { $choices }؛ أَم { $last }؟
choose-only = أَيّ حجر؟ هناك حركة واحِدَة فقط. { $choices }؟
choice-list = { $first }؛ { $last }
choice-gist = الحجر { $token }، { $effects }
    .brief = { $token }، { $effects }
choice-first-gist = { choice-gist }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] الذي في المقدمة
        [second] الذي في المرتبة الثانية
        [third] الذي في المرتبة الثالِثَة
       *[last] الذي في الخلف
    }
    .brief =
        { $order ->
            [first] في المقدمة
            [second] في المرتبة الثانية
            [third] في المرتبة الثالِثَة
           *[last] في الخلف
        }
choice-moves-on = التَقَدُّم
choice = الحجر { $token }، { $effects }
choice-captures = أَكل { $victims }
choice-finishes = الوصول
choice-enters = الانطلاق
choice-column = الذَهاب إلى الممر { $number }
    .brief = نحو الممر { $number }
choice-reaches-column = دخول الممر
    .brief = دخول الممر
choice-in-column = التَقَدُّم داخل الممر
    .brief = داخل الممر
choice-safe = بُلوغ خانة آمنة
    .brief = نحو الأَمان
choice-leaves-safety = تَرك خانة آمنة
choice-forms-pair = تَشكيل زوج
    .brief = تَشكيل زوج
choice-joins = الانضمام إلى الحجر { $token }
choice-twin = مِثل الحجر { $token }
choice-parts = الِانفِصال عن الحجر { $token }
choice-gets-away = النَجاة
choice-escapes = النَجاة من { $chasers }
    .brief = النَجاة
choice-into-danger = الدخول في خطر
    .brief = نحو الخطر
choice-still-in-danger = البَقاء في خطر
    .brief = البَقاء في خطر
choice-risk = { $verdict } من { $threats }، الاحتمال { $percent } بالمِئَة
choice-exposes =
    كَشف { $count ->
        [two] الحَجَرَين { $tokens }
       *[other] { part-tokens }
    }
choice-route = من الخانة { $origin } إلى الخانة { $target }
    .full = من الخانة { $origin } إلى الخانة { $target }، الباقي { $steps }
choose-first = اِختَر أولًا حجرًا لِيَتَقَدَّم { $roll }.
cannot-finished = الحجر { $token } وصل.
cannot-enter = الحجر { $token } يَحتاج إلى { $rolls } لِيَنطَلِق.
cannot-pass = الحجر { $token } يُوقِفُهُ حاجز { $who_name } في { $number }.
cannot-overshoot =
    { $steps ->
        [1] الحجر { $token } يَحتاج إلى 1.
       *[other] الحجر { $token } يَحتاج إلى { $steps } أو أقل.
    }

table = الطاولة
you-play = لونك { $colour }، ضد { $rivals }.
plays-colour = { $name } باللون { $colour }
colour-is-a-bot = { $colour } روبوت
resumed = عُدنا إلى اللعبة.
nothing-to-resume = لا توجَد لعبة غير مُكتَمِلَة.
game-over = اِنتَهَت اللعبة
game-is-over = اِنتَهَت اللعبة.
standing =
    المرتبة { $rank ->
        [2] الثانية
        [3] الثالِثَة
       *[4] الرابعة
    }: { $who_name }، الباقي { $steps ->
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
    }.
standing-played-on = { standing }
play-again = لعبة أخرى
new-game-question = هل نَبدَأ لعبة جَديدَة؟ تَبقَى هذه في "تحميل لعبة".
new-game-question-unkept = هل نَبدَأ لعبة جَديدَة؟
keep-game = حفظ اللعبة لِوَقت لاحق
give-up = استسلام
give-up-help = تَنتَهي اللعبة، وَتُحسَب خسارة.
stay = بقاء
game-kept = تم حفظ اللعبة.
game-kept-until-exit = لا يُمكِن حفظ اللعبة، لِذا تَبقَى حتى الخروج فقط.
given-up = تم الاستسلام.
save-name = الرمية { $number }
saved = تم الحفظ بِاسم { $name }.
finished-game-is-kept = اِنتَهَت هذه اللعبة. وَهِيَ في "تحميل لعبة"، ضمن "أَلعاب مُنتَهِيَة".
left-table = تَمَّت مغادرة الطاولة. { $reason }
not-your-seat = هذا المقعد ليس لَك.
not-your-turn = ليس هذا دورك.
request-too-late = فاتَ الأَوان، فقد اِستَمَرَّ اللعب.
move-not-allowed = هذه الحركة تُخالِف القَوانِين.

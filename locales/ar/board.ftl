### Arabic, model-translated. The comments in locales/en explain the variables.

board-status = حالة اللوحة
status-player = { $player }: وصل { $finished }/4
    .spoken = { $player }: وصل { $finished } من 4
status-token =
    الحجر { $token } ({ $place ->
        [yard] القاعدة
        [column] الممر { $number }/6
        [finished] وصل
       *[track] الخانة { $number }
    })
    .spoken =
        الحجر { $token } ({ $place ->
            [yard] القاعدة
            [column] الممر { $number } من 6
            [finished] وصل
           *[track] الخانة { $number }
        })
status-last-roll = الرمية الأَخيرَة: { $roll }

part-finished =
    { $count ->
        [one] وصل
        [two] وَصَلا
       *[other] وَصَلَت
    }
where =
    { part-tokens } { $place ->
        [yard] في القاعدة
        [column] في الممر { $number }، الباقي { $steps }
        [finished] { part-finished }
       *[track] في الخانة { $number }، الباقي { $steps }
    }.
all-in-yard = كل الأَحجار في القاعدة.
token-safe = في أَمان.
token-in-danger = في خطر من { $threats }.
token-company = هنا أيضًا: { $tokens }.
neighbour-behind = { $who_name } خَلفَهُ { part-by-steps }.
neighbour-ahead = { $who_name } أَمامَهُ { part-by-steps }.
part-by-steps =
    { $steps ->
        [one] بِخُطْوَة
        [two] بِخُطْوَتَيْن
       *[other] بِفارِق { part-stake }
    }

danger = { part-tokens } في خطر من { $threats }.
threat = { player-as-object } بِرَمْيَة { $rolls }
threat-after-six = { player-as-object } بِرَمْيَة 6 ثم { $rolls }
danger-none = لا خطر.
danger-none-further = لا خطر، حتى بعد 6.
danger-chance = احتمال التَعَرُّض لِلأَكل نحو { $percent } بالمِئَة.
if-token-moves = إذا تَحَرَّكَ الحجر { $token }: { $answer }

can-capture = الحجر { $token } يُمكِنُهُ أَكل { $targets }.
target = { player-as-object } بِرَمْيَة { $rolls }
can-capture-none = لا فرصة لِلأَكل.
beyond-reach = خارج المدى: { $targets }.
far-target = { $who_name } أمام الحجر { $token } { part-by-steps }
answer-for = عن { $who_name }: { $answer }
since-turn-of = منذ دور { $who_name } الأخير:
questions-about =
    { $who ->
        [you] الأَسئِلَة عنك.
       *[other] الأَسئِلَة عن { $who_name }.
    }

score-lead = { $who_name } في الصدارة { part-by-steps }.
score-all-level = الجميع متعادلون.
score-shared = تعادل في الصدارة: { $players }.
score-behind = { $who_name } خلف المُتَصَدِّر { part-by-steps }.
score-none-finished = لم يَصِل أي حجر.
score-finished = الأَحجار الواصِلَة: { $counts }.
score-count = { $who_name } { $count }

turn-to-roll = { part-turn } في الرمي.
turn-to-choose = { part-turn }: اختيار حجر لِيَتَقَدَّم { $roll }.
turn-of-bot = { part-turn }. { $roll_key } لِتَسريع الروبوتات.
turn-game-over = اِنتَهَت اللعبة. { $result }
players = { $players }.

square =
    { $place ->
        [yard] القاعدة
        [column] الممر { $number }
        [finished] المركز
       *[track] { $number }
    }
square-star = نجمة
square-start = انطلاق { $colour }
square-safe = آمنة

messages = الرَسائِل
first-message = الرسالة الأُولى:
latest-message = الرسالة الأَخيرَة:

picture-on = تم إظهار صورة اللوحة.
picture-off = تم إخفاء صورة اللوحة.
letter-red = R
letter-blue = B
letter-green = G
letter-yellow = Y
picture-legend = * نجمة آمنة، ► انطلاق، ○ من هنا، < إلى هنا، [2] أو ! حركة مُمكِنَة، = وصل

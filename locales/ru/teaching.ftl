### Russian, model-translated. locales/en explains the variables.

part-risk = риск в { part-percent } потерять { part-steps }
part-two-chances = не { $other_percent }, а { part-percent }
part-pursuers =
    { $count ->
        [1] одна чужая фишка
        [2] две чужие фишки
        [few] { $count } чужие фишки
       *[many] { $count } чужих фишек
    }

reason-wins = она приносит победу
reason-captures = она бьёт { $victims } и отнимает { part-steps }
reason-finishes = она доходит до финиша
reason-column = она сберегает { part-steps }, заходя на дорожку
reason-enters = она вступает в игру
reason-escapes = она снимает с себя { part-risk }
reason-avoids-risk = у фишки { $other } иначе был бы { part-risk }
reason-smaller-risk = у неё { $own }, а у фишки { $other } был бы { part-risk }
reason-shields = так с фишки { $token } снят { part-risk }
reason-later-risk = так риск для фишки { $token } за два броска { part-two-chances }
reason-chase = так шанс побить следующим броском { part-two-chances }
reason-later-chase = так шанс побить за два броска { part-two-chances }
reason-wasted-rolls = так риск пустого броска { part-two-chances }
reason-refuge = так шанс укрыться следующим броском { part-two-chances }
reason-safe =
    она встаёт на безопасное поле{ $count ->
        [0] { "" }
       *[other] , а близко сзади { part-pursuers }
    }
reason-ambush = так фишка { $other } ждёт в безопасности, а сзади { part-pursuers }
reason-stays-safe = так фишке { $other } не придётся покидать безопасное поле
reason-already-home = фишка { $other } уже в безопасности на дорожке, и шаги ей не так нужны
reason-pair = она создаёт пару
reason-keeps-pair = так фишка { $other } останется в паре
reason-runs = у неё на кону { part-steps }, а сзади { part-pursuers }
reason-stays-behind = иначе за фишкой { $other } — { part-pursuers }
reason-can-wait = фишка { $other } подождёт, за два броска её не побить, а этой идти дальше
reason-expert = её предпочитает эксперт
reason-despite = { $reason }, несмотря на { $risks }
risk-own = { part-risk }
risk-other = { part-risk } фишки { $token }

on-squares =
    { $who_name }: { $count ->
        [1] поле
       *[other] поля
    } { $squares }.
nobody-else-on-track = Больше на круге никого нет.
review-position = Позиция: { $layout }

rating = { $name }: рейтинг { $rating }, уровень { $level }.
rating-meaning = Рейтинг — это пункты, потерянные за 100 решений: чем меньше, тем лучше.
rating-change =
    { $effect ->
        [gain] Лучше
       *[loss] Хуже
    } на { $change }.
rating-same = Без изменений.
rating-game = Только за эту игру: { $rating }.
rating-games = Учтено игр: { $games }.
rating-helped = { $name }: в этой игре была помощь, в рейтинг она не идёт.
rating-waiting = { $name }: рейтинг подсчитывается.
rating-none = { $name }: рейтинга пока нет.
rating-help = Учитываются последние { $games } игр без помощи, а везение нет. У простого бота примерно { $simple }, у осторожного { $careful }, у эксперта ноль.
levels = Уровни выше новичка: { $levels }.
level-bound = { $level } ниже { $rating }
level-master = мастер
level-strong = знаток
level-skilled = опытный
level-casual = любитель
level-beginner = новичок

rivalry =
    { $name } против { $opponents ->
        [1] одного соперника
        [2] двух соперников
        [3] трёх соперников
       *[other] { $opponents } соперников
    }, { $strongest }: игр { $played }, из них { $won } с победой
rivalry-bot =
    { $opponents ->
        [1] это { $bot }
       *[other] сильнейший — { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] это человек
       *[other] среди них люди
    }
rivalry-unknown = сила не записана
rivalry-help = Ваши игры по сильнейшему сопернику за столом. Игры с людьми считаются отдельно.

practice = Тренировка
practice-help = Выберите ход заново в позициях, где вы потеряли больше всего, или в новых, и услышьте объяснение.
practise-these = Потренировать эти решения
who-practises = Кто тренируется
practice-due =
    { $count ->
        [0] Enter: тренировка на новых позициях
       *[other] Позиций к повторению: { $count }. Enter: тренировка
    }
practice-finding = Идёт поиск позиции.
practice-new = Новая позиция.
practice-own = Эта позиция вам уже встречалась.
practice-again = Ещё одна попытка в нерешённой позиции.
practice-other-rules = Её правила отличаются от ваших опций.
practice-roll = Выпало { $roll }.
practice-sixes = Выпала шестёрка, подряд их уже { $count }.
practice-right = Верно. { $hint }
practice-close = Годится. Фишка { $token } лишь чуть лучше: { $reason }.
practice-wrong = Так вы теряете { part-points }. Лучше фишка { $token }: { $reason }.
practice-comes-back = Эта позиция ещё вернётся.
practice-next = Следующая позиция
practice-why = Повторить объяснение
practice-end = Закончить тренировку
practice-score = Позиций: { $tried }, решено: { $right }.
help-practice = Здесь работают все вопросы, Escape открывает их список. Позиция с подсказкой вернётся. { $leave_key } завершает тренировку.
help-practice-answer = Позиция та же, что до вашего хода. Номер фишки скажет, чего стоит ход ею. Escape завершает тренировку.

### Russian, model-translated. locales/en explains the variables.

no-statistics = Учтённых игр пока нет
statistics-help = Игра учитывается один раз, когда она выиграна или сдана. Сдача считается поражением. Игры с заданными бросками не учитываются.
record =
    { $name } против { $opponents ->
        [1] одного соперника
        [2] двух соперников
        [3] трёх соперников
       *[other] { $opponents } соперников
    }: побед { $won }, игр { $played }
record-streak = побед подряд { $streak }, лучшая серия { $best }
record-captures = фишек побито { $made }, потеряно { $suffered }
record-time =
    лучшее время { $minutes ->
        [1] одна минута
        [2] две минуты
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    } { $seconds ->
        [1] одна секунда
        [2] две секунды
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }
record-rolls = минимум бросков { $rolls }
record-assisted = игр с подсказками или предупреждениями { $count }
die-faces = Кубик за { part-rolls-made }: { $counts }
face-count =
    { $face } выпало { $count ->
        [few] { $count } раза
       *[other] { $count } раз
    }
person-games = { $name }: игр { $played }, из них { $won } с победой
person-help = Enter открывает уровень, результаты и тренировку этого игрока.
person-details = Подробности
reset-statistics = Сбросить статистику
reset-question = Сбросить всю статистику навсегда?
statistics-were-reset = Статистика сброшена.

todays-game = Игра дня
daily-help = Сегодня у всех одни и те же броски, и побеждает верный выбор. В зачёт идёт только первая попытка.
daily-game-of = Игра за { $date }
daily-date = { $day } { part-month }
daily-date-in-year = { $date } { $year } года
part-month =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
daily-first-try = { $game }: зачётная попытка.
daily-welcome = Сегодня у всех одни и те же броски, и побеждает верный выбор. Для победы хватит двух фишек на финише.
daily-practice = { $game }: без зачёта.
daily-hint-shows = После подсказки в вашем результате будет сказано «с помощью».
daily-streak = Дней с победой подряд: { $count }.
daily-streak-begins = Победите и на следующий день, и начнётся серия.
daily-practise = Сыграть без зачёта
daily-earlier = Прошлые дни
daily-unfinished = не закончена
daily-player = Игрок
daily-player-help = У каждого своя первая попытка и своя серия. Enter меняет игрока.
daily-record = Дней с победой: { $won } из { $played }
daily-record-help = Серия — это дни подряд с победой в первой попытке. В статистику эти игры не входят.
daily-won = победа, { part-rolls-made }
daily-lost = поражение, до финиша { part-steps }
daily-given-up = игра сдана
daily-helped = с помощью
daily-for-friends = Ludo Audio, игра за { $date }: { $result }.
daily-copy = Скопировать мой результат
daily-copy-help = Одна строка для друзей. Она ничего не выдаёт.
daily-copied = Скопировано.
daily-no-clipboard = Скопировать не удалось.
daily-line = Один из путей к победе
daily-line-help = Показывает победу с этими бросками, начиная с места, где ваша игра пошла иначе.
daily-left-line = На броске { $number } вы выбрали фишку { $token }. Здесь ходит фишка { $better }.
daily-stopped-on-line = Вы были на пути к победе, когда остановились.
usage-daily = ludo-audio daily: сразу открывает игру дня.
flag-date = --date 2026-12-01: игра одного из прошлых дней, для daily.
daily-bad-date = --date не может быть «{ $value }»: укажите год, месяц и день, например { $example }.
daily-not-yet = Игры за { $date } ещё нет: сегодня { $today }.
daily-finish-first = Это зачётная попытка, сначала доиграйте её.
daily-file-would-spoil = В нём броски дня, который вы ещё не доиграли. Сначала выберите «Игра дня».

command-take-back = Вернуть ход
command-take-back-help = Отменить свой последний выбор. Броски остаются прежними, а игра отмечается как сыгранная с помощью.
taken-back = Ход возвращён.
nothing-to-take-back = Вернуть можно только выбор, и только пока следующий человек не бросил кубик и никто не победил.
command-take-seat = Занять место бота
command-take-seat-help = Человек продолжает игру вместо бота. В его статистике эта игра не учитывается.
no-bot-to-replace = Ботов в игре нет.
plays-colour-now = { $colour } теперь { $name }.
who-gives-up = Кто сдаётся
everyone = Все
hand-to-bot-help = Это место займёт бот, остальные играют дальше. Поражение засчитывается только этому человеку.
handed-to-bot = { $name } выходит из игры. { $colour } теперь бот.
play-on =
    { $place ->
        [3] Играть за третье место
       *[2] Играть за второе место
    }
playing-on =
    { $place ->
        [3] Игра за третье место.
       *[2] Игра за второе место.
    }
teams-need-four = Для команд нужны четыре игрока, а не { $count }: добавьте игроков или выключите команды.
group-house-rules = Домашние правила
value-quick = быстрый
option-preset-help = Задаёт все правила сразу. Листая наборы, вы услышите, чем каждый отличается.
option-safe-stars = Безопасные звёзды
option-safe-stars-help = Если выключено, четыре звезды становятся обычными полями.
option-tokens-to-win = Фишек для победы
option-tokens-to-win-help = Столько фишек на финише приносят победу. У каждого их по-прежнему четыре. Команде нужно вдвое больше.
option-head-start = Фишка на старте
option-head-start-help = Фишка 1 каждого цвета начинает на своём стартовом поле.
option-three-tries = Три попытки
option-three-tries-help = Если в игре нет ваших фишек, у вас до трёх бросков, чтобы вывести одну.
option-must-capture = Бить обязательно
option-must-capture-help = Если можно побить фишку, другие ходы запрещены.
option-teams = Команды
option-teams-help = Четыре игрока составляют две команды, напарники сидят напротив. Напарники не бьют и не блокируют друг друга.
rules-short-goal =
    Раньше соперников проведите на финиш { $count ->
        [1] одну
        [2] две
       *[other] { $count }
    } из своих четырёх фишек.
rules-team-goal =
    Побеждает команда, которая первой проведёт на финиш { $count ->
        [2] две
       *[other] { $count }
    } из своих восьми фишек.
rules-safe-starts-only = Безопасны только четыре стартовых поля. Звёзды считаются обычными полями.
rules-nothing-safe = На круге нет безопасных полей.
cannot-but-capture = Фишкой { $token } ходить нельзя: нужно бить.
odds-are-rough = За этим столом это лишь грубая оценка.
you-and-partner = вы с напарником
your-partner = Ваш напарник: { $who_name }.
of-your-partner = { $tokens }, вашего напарника
teams-are = Первая команда: { $first }. Вторая: { $second }.
your-team-won = Вы с напарником победили!
team-won = Побеждают { $team }.
team-leads = Лидируют на { part-steps }: { $team }.
team-count = { $team } { $count }
team-standing = Второе место: { $team }, до финиша { part-steps }.
took-place =
    { $who ->
        [you] Вы занимаете
       *[other] { $who_name } занимает
    } { $place ->
        [3] третье
       *[2] второе
    } место.
games-won = Счёт побед: { $counts }.
close-menu-first = Сначала закройте это меню клавишей Escape.
host-decides-to-play-on = Играть ли дальше, решает хозяин стола.

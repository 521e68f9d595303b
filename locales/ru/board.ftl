### Russian, model-translated. locales/en explains the variables.

board-status = Обзор позиции
status-player = { $player }: на финише { $finished }/4
    .spoken =
        { $player }: на финише { $finished ->
            [1] одна
            [2] две
           *[other] { $finished }
        } из четырёх
status-token =
    Фишка { $token } ({ $place ->
        [yard] база
        [column] дорожка { $number }/6
        [finished] финиш
       *[track] поле { $number }
    })
    .spoken =
        Фишка { $token } ({ $place ->
            [yard] база
            [column] дорожка, { $number } из шести
            [finished] финиш
           *[track] поле { $number }
        })
status-last-roll = Последний бросок: { $roll }

where =
    { part-tokens.capital } { $place ->
        [yard] на базе
        [column] на дорожке { $number }, осталось { $steps }
        [finished] на финише
       *[track] на поле { $number }, осталось { $steps }
    }.
all-in-yard = Все фишки на базе.
token-safe = Она в безопасности.
token-in-danger = Под ударом: { $threats }.
token-company = Здесь же: { $tokens }.
neighbour-behind = На { part-steps } позади стоит { part-their-token }.
neighbour-ahead = На { part-steps } впереди стоит { part-their-token }.
part-their-token =
    { $who ->
        [you] ваша фишка
       *[other] фишка { part-of-player }
    }

danger = { part-tokens.capital } под ударом: { $threats }.
threat = { part-to-player } нужно { $rolls }
threat-after-six = { part-to-player } нужно 6 и затем { $rolls }
danger-none = Угроз нет.
danger-none-further = Угроз нет, даже после шестёрки.
part-percent =
    { $percent ->
        [one] { $percent } процент
        [few] { $percent } процента
       *[many] { $percent } процентов
    }
danger-chance = Риск потерять фишку примерно { part-percent }.
if-token-moves = Если пойдёт фишка { $token }: { $answer }

can-capture = Фишка { $token } может побить { $targets }.
target = { player-as-victim }, если выпадет { $rolls }
can-capture-none = Бить некого.
beyond-reach = Не достать: { $targets }.
far-target = { part-their-token } на { part-steps } впереди фишки { $token }
answer-for = Для { part-of-player }: { $answer }
since-turn-of = После хода { part-of-player }:
questions-about = Вопросы про { player-as-victim }.

score-lead =
    { $who ->
        [you] Вы лидируете
       *[other] { $who_name } лидирует
    } на { part-steps }.
score-all-level = Все идут вровень.
score-shared = Впереди вровень: { $players }.
score-behind =
    { $who ->
        [you] Вы отстаёте
       *[other] { $who_name } отстаёт
    } на { part-steps }.
score-none-finished = На финише никого.
score-finished = На финише: { $counts }.
score-count = { $who_name } { $count }

turn-to-roll = { part-turn }: нужно бросить кубик.
turn-to-choose = { part-turn }: выпало { $roll }, нужно выбрать фишку.
turn-of-bot = Ходит { $who_name }. { $roll_key } торопит ботов.
turn-game-over = Игра окончена. { $result }
players = { $players }.

square =
    { $place ->
        [yard] База
        [column] Дорожка { $number }
        [finished] Финиш
       *[track] { $number }
    }
square-star = звезда
square-start = { $colour } старт
square-safe = безопасно

messages = Сообщения
first-message = Первое сообщение:
latest-message = Последнее сообщение:

picture-on = Доска показана.
picture-off = Доска скрыта.
letter-red = К
letter-blue = С
letter-green = З
letter-yellow = Ж
picture-legend = * безопасная звезда, ► старт, ○ откуда ход, < куда, [2] или ! возможный ход, = финиш

### Russian, model-translated. locales/en explains the variables.

you = Вы
colour-red = Красный
colour-blue = Синий
colour-green = Зелёный
colour-yellow = Жёлтый
bot-random =
    { $count ->
        [1] Случайный бот
       *[other] { $count } случайных бота
    }
bot-simple =
    { $count ->
        [1] Простой бот
       *[other] { $count } простых бота
    }
bot-careful =
    { $count ->
        [1] Осторожный бот
       *[other] { $count } осторожных бота
    }
bot-expert =
    { $count ->
        [1] Бот-эксперт
       *[other] { $count } бота-эксперта
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
part-of-player =
    { $who ->
        [you] вас
        [red] Красного
        [blue] Синего
        [green] Зелёного
        [yellow] Жёлтого
        [squirrel] Белки
        [penguin] Пингвина
        [hare] Зайца
        [wolf] Волка
        [elephant] Слона
        [tortoise] Черепахи
        [tiger] Тигра
        [eagle] Орла
       *[person] игрока { $who_name }
    }
player-as-object = { part-of-player }
part-to-player =
    { $who ->
        [you] вам
        [red] Красному
        [blue] Синему
        [green] Зелёному
        [yellow] Жёлтому
        [squirrel] Белке
        [penguin] Пингвину
        [hare] Зайцу
        [wolf] Волку
        [elephant] Слону
        [tortoise] Черепахе
        [tiger] Тигру
        [eagle] Орлу
       *[person] игроку { $who_name }
    }
one-through-four = с первой по четвёртую
part-tokens =
    { $count ->
        [1] фишка { $tokens }
       *[other] фишки { $tokens }
    }
    .capital =
        { $count ->
            [1] Фишка { $tokens }
           *[other] Фишки { $tokens }
        }
    .accusative =
        { $count ->
            [1] фишку { $tokens }
           *[other] фишки { $tokens }
        }
part-your =
    { $count ->
        [1] ваша
       *[other] ваши
    }
    .accusative =
        { $count ->
            [1] вашу
           *[other] ваши
        }
part-whose-token =
    { $who ->
        [you] Ваша фишка { $token }
        [red] Красная фишка { $token }
        [blue] Синяя фишка { $token }
        [green] Зелёная фишка { $token }
        [yellow] Жёлтая фишка { $token }
        [person] { $who_name }: фишка { $token }
       *[other] Фишка { $token } { part-of-player }
    }
part-steps =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
owned-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
       *[other] { part-tokens } { part-of-player }
    }
captured-tokens =
    { $who ->
        [you] { part-your.accusative } { part-tokens.accusative }
       *[other] { part-tokens.accusative } { part-of-player }
    }
    .brief =
        { $who ->
            [you] { part-your.accusative } { $tokens }
           *[other] { player-as-victim }
        }

part-rolls =
    { $who ->
        [person] { $who_name }: выпало { $roll }
       *[other] У { part-of-player } { $roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] на старт
        [column] на дорожку { $number }
        [finished] на финише
       *[track] на поле { $number }
    }
    .brief =
        { $place ->
            [start] старт
            [column] дорожка { $number }
            [finished] финиш
           *[track] поле { $number }
        }
part-bot-landing =
    { $captures ->
        [0]
            { $place ->
                [finished] фишка { $token } { part-landing }
                [start] { part-landing }
               *[other] { part-landing.brief }
            }
       *[other] фишка { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , бьёт { $victims }
    }
part-safe =
    { $safe ->
        [yes] , безопасно
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] , осталось { $steps }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move = { part-rolls }, хода нет.
    .brief = { part-rolls.brief }, пас.
no-move-blocked = { part-rolls }, блок у { $blocker } на поле { $number }.
    .brief = { part-rolls.brief }, блок у { $blocker }.
moved = Фишка { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Старт
            [column] Дорожка { $number }
            [finished] Финиш
           *[track] Поле { $number }
        }{ part-capture }.
    .full = Фишка { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = У { part-of-player } { $roll }, { part-bot-landing }{ part-capture }.
    .brief = { $who_name } { $roll }, { part-landing.brief }{ part-capture }.
    .full = У { part-of-player } { $roll }, фишка { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-ended-up =
    { $count ->
        [1] оказалась
       *[other] оказались
    }
landed-in-danger = Там она под ударом.
    .brief = Под ударом.
alert = { part-tokens.capital } { part-ended-up } под ударом.
    .brief = { $tokens } под ударом.
    .full = { part-tokens.capital } { part-ended-up } под ударом { $chasers }.
alert-for = Под ударом { part-ended-up } { $tokens }.
    .full = Под ударом { $chasers } { part-ended-up } { $tokens }.
roll-again = Бросайте ещё.
    .brief = Ещё.
roll-again-last-six = Бросайте ещё, но с шестёркой ход сгорит.
    .brief = Ещё, но не шесть.
auto-roll-paused = Автобросок ждёт клавишу { $roll_key }.
rolls-again = Ещё.
    .full = Бросает ещё.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
part-turn =
    { $who ->
        [you] Ваш ход
       *[other] Ходит { $who_name }
    }
turn = { part-turn }.
won =
    { $who ->
        [you] Вы победили!
       *[other] { $who_name } побеждает.
    }
part-sixes =
    { $count ->
        [2] две шестёрки
        [one] { $count } шестёрка
        [few] { $count } шестёрки
       *[many] { $count } шестёрок
    }
penalty =
    { $count ->
        [1] Шестёрка завершает ход.
       *[other] Ход сгорел: { part-sixes }.
    }
put-back =
    { part-whose-token } снова { $place ->
        [yard] на базе
        [column] на дорожке { $number }
       *[track] на поле { $number }
    }.

summary-capture =
    { $who ->
        [you] Вы бьёте { $victims }.
       *[other] { $who_name } бьёт { $victims }.
    }
summary-move = { part-whose-token } { part-landing }.
summary-no-move = У { part-of-player } хода нет.
summary-penalty = У { part-of-player } перебор шестёрок.
summary-nothing = Пока ничего не произошло.
recap-nothing = Ничего важного.

choose = Какая фишка? { $choices }; или { $last }?
    .brief = Какая фишка? { $choices }; или { $last }?
choose-only = Какая фишка? Вариант только один. { $choices }?
choice-list = { $first }; { $last }
choice-gist = фишка { $token }, { $effects }
    .brief = { $token }, { $effects }
choice-first-gist = Фишка { $token }, { $effects }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] которая впереди
        [second] которая идёт второй
        [third] которая идёт третьей
       *[last] которая позади
    }
    .brief =
        { $order ->
            [first] впереди
            [second] идёт второй
            [third] идёт третьей
           *[last] позади
        }
choice-moves-on = пойти дальше
choice = Фишка { $token }, { $effects }
choice-captures = побить { $victims }
choice-finishes = дойти до финиша
choice-enters = выйти с базы
choice-column = пойти на дорожку { $number }
    .brief = пойти на дорожку { $number }
choice-reaches-column = зайти на дорожку
    .brief = зайти на дорожку
choice-in-column = пойти по дорожке
    .brief = по дорожке
choice-safe = встать на безопасное поле
    .brief = укрыться
choice-leaves-safety = покинуть безопасное поле
choice-forms-pair = создать пару
    .brief = встать в пару
choice-joins = встать к фишке { $token }
choice-twin = как и фишка { $token }
choice-parts = отойти от фишки { $token }
choice-gets-away = спастись
choice-escapes = спастись от { $chasers }
    .brief = спастись
choice-into-danger = встать под удар
    .brief = встать под удар
choice-still-in-danger = остаться под ударом
    .brief = остаться под ударом
choice-risk = { $verdict }: { $threats }, риск { part-percent }
choice-exposes = подставить { part-tokens.accusative }
choice-route = с поля { $origin } до поля { $target }
    .full = с поля { $origin } до поля { $target }, осталось { $steps }
choose-first = Сначала выберите фишку: выпало { $roll }.
cannot-finished = Фишка { $token } на финише.
cannot-enter = Фишке { $token } для старта нужно { $rolls }.
cannot-pass = Фишке { $token } мешает блок у { part-of-player } на поле { $number }.
cannot-overshoot =
    { $steps ->
        [1] Фишке { $token } нужна единица.
       *[other] Фишке { $token } нужно { $steps } или меньше.
    }

table = Стол
you-play = Ваш цвет { $colour }, против вас { $rivals }.
plays-colour = { $name }: { $colour }
colour-is-a-bot = { $colour } — это бот
resumed = Игра продолжается.
nothing-to-resume = Незаконченных игр нет.
game-over = Игра окончена
game-is-over = Игра окончена.
standing =
    { $rank ->
        [2] Второе
        [3] Третье
       *[4] Четвёртое
    } место: { $who_name }, до победы { part-steps }.
standing-played-on =
    { $rank ->
        [3] Третье
       *[4] Четвёртое
    } место: { $who_name }, до финиша { part-steps }.
play-again = Сыграть ещё
new-game-question = Начать новую игру? Эта останется в меню «Загрузить игру».
new-game-question-unkept = Начать новую игру?
keep-game = Отложить игру
give-up = Сдаться
give-up-help = Игра закончится, и вам засчитают поражение.
stay = Остаться
game-kept = Игра сохранена.
game-kept-until-exit = Игру не удаётся сохранить, она останется только до выхода.
given-up = Вы сдались.
save-name = Бросок { $number }
saved = Сохранено как { $name }.
finished-game-is-kept = Эта игра окончена. Она хранится в меню «Загрузить игру», в разделе «Законченные игры».
left-table = Вы покинули стол. { $reason }
not-your-seat = Это не ваше место.
not-your-turn = Сейчас не ваш ход.
request-too-late = Игра уже ушла вперёд.
move-not-allowed = Этот ход против правил.

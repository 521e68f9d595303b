### Russian, model-translated. locales/en explains the variables.

option-commentary = Комментарии
option-commentary-help = Если включено, звучат редкие реплики о поворотах игры, напряжённая музыка ближе к концу и рассказ об игре.

finish-count =
    Это { $count ->
        [1] первая
        [2] вторая
        [3] третья
        [4] четвёртая
        [5] пятая
        [6] шестая
        [7] седьмая
       *[other] { $count }
    } из { part-of-goal }.
    .brief =
        { $count ->
            [1] Одна
            [2] Две
           *[other] { $count }
        } из { part-of-goal }.
part-of-goal =
    { $goal ->
        [2] двух
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
        [7] семи
        [8] восьми
       *[other] { $goal }
    }
part-needs =
    { $who ->
        [you] Вам
        [person] Игроку { $who_name }
       *[other] { part-to-player }
    } нужно выбросить { $rolls }
needs-to-win = { part-needs } для победы.
needs-for-place =
    { part-needs } для { $place ->
        [3] третьего
       *[2] второго
    } места.

fortune-nearly-home =
    { $wording ->
        [1] Попалась у самого финиша!
        [2] Весь путь насмарку.
       *[3] А ведь почти дошла.
    }
fortune-revenge =
    { $wording ->
        [1] Месть!
        [2] Вот и расплата.
       *[3] Долг платежом красен!
    }
fortune-escape =
    { $wording ->
        [1] Долгая была погоня!
        [2] Всё-таки ушла.
       *[3] Погоня окончена.
    }
fortune-out-at-last =
    { $wording ->
        [1] Наконец-то!
        [2] Попыток ушло: { $tries }.
       *[3] Долгое ожидание позади.
    }
fortune-lead =
    { $wording ->
        [1] Лидерство теперь у { part-of-player }.
        [2] { $who_name } теперь впереди.
       *[3] Новый лидер: { $who_name }.
    }
fortune-team-lead =
    { $wording ->
        [1] Теперь лидируют: { $team }.
        [2] Смена лидера! Впереди: { $team }.
       *[3] Вперёд вышли: { $team }.
    }

rival-says = { $who_name } говорит: { $line }
squirrel-floods = Все на выход!
squirrel-is-captured = Ой, мои орешки!
squirrel-wins = Я? Правда? Я!
penguin-pairs = Снова вместе.
penguin-is-captured = Эй, это был мой друг!
penguin-wins = Вместе мы справились.
hare-finishes = Не угнаться за мной?
hare-is-captured = Я никогда не оглядываюсь.
hare-wins = Что так долго?
wolf-stalks = Иду по вашему следу.
wolf-captures = Вкусно.
wolf-wins = Славная охота.
elephant-takes-revenge = Я ничего не забываю.
elephant-is-captured = Я это запомню.
elephant-wins = Памятный день.
tortoise-hides = Уютно в панцире.
tortoise-is-captured = Не стоило высовываться.
tortoise-wins = Тише едешь, дальше будешь.
tiger-ambushes = Сюрприз.
tiger-is-captured = И у вас есть когти.
tiger-wins = Терпение вознаграждается.
eagle-captures = От меня ничто не ускользнёт.
eagle-is-captured = Смело.
eagle-wins = Всё по плану.

story-comeback = Отыграть { part-steps } и победить удалось { part-to-player }.
story-team-comeback = Победители отыграли { part-steps }.
story-led = Большую часть игры лидерство было у { part-of-player }.
story-team-led = Победители лидировали большую часть игры.
story-late-lead = Лидер сменился на последних десяти бросках.
story-lead-changed =
    Лидер менялся { $count ->
        [few] { $count } раза
       *[other] { $count } раз
    }.
story-length = Игра заняла { part-rolls-made }.
story-turning-point = Всё изменилось, когда у { part-of-player } побили фишку за { part-steps } до финиша.
story-most-captures = Больше всего фишек удалось побить { part-to-player }: { $count }.
story-misses =
    Нужное для победы число не выпало у { part-of-player } { $count ->
        [few] { $count } раза
       *[other] { $count } раз
    }.

command-dice = Кубик
command-dice-help = Сколько раз у каждого выпало каждое число и обычно ли это.
dice-ordinary = Ничего необычного: честный кубик часто падает так.
dice-too-few = Судить о кубике ещё рано.
dice-often = У { part-of-player } необычно часто выпадала { part-face }.
dice-seldom = У { part-of-player } необычно редко выпадала { part-face }.
dice-unusual =
    С честным кубиком такое тоже бывает, но реже, чем в одной игре из { $games ->
        [20] двадцати
       *[other] { $games }
    }.
dice-of-player = { $who_name }, за { part-rolls-made }: { $counts }.

### Russian, model-translated. locales/en explains the variables.

rival-squirrel = Белка
rival-penguin = Пингвин
rival-hare = Заяц
rival-wolf = Волк
rival-elephant = Слон
rival-tortoise = Черепаха
rival-tiger = Тигр
rival-eagle = Орёл
player-as-victim =
    { $who ->
        [squirrel] Белку
        [tortoise] Черепаху
       *[other] { part-of-player }
    }
rival-seated-twice = { $rival } уже за этим столом.

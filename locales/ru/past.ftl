missed-heading = Вот что вы пропустили:
stand-in = Бот на вашем месте
part-missed-roll =
    { $who ->
        [person] { $who_name }: выпало { $roll }
       *[other] У { part-of-player } выпало { $roll }
    }
missed-no-move = { part-missed-roll }, хода не было.
missed-move =
    { part-missed-roll }, и фишка { $token } { $place ->
        [start] вышла на старт
        [column] пошла на дорожку { $number }
        [finished] дошла до финиша
       *[track] пошла на поле { $number }
    }.
missed-capture =
    { $who ->
        [you] Ваша фишка
        [person] { $who_name }: фишка
       *[other] Фишка { part-of-player }
    } побила { $victims }.
missed-finish = { part-whose-token } дошла до финиша.
missed-penalty =
    { $who ->
        [you] Ваш ход
        [person] { $who_name }: ход
       *[other] Ход { part-of-player }
    } сгорел из-за перебора шестёрок.
missed-undone = Всё, что было сделано за этот ход, отменено.

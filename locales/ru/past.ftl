missed-heading = Вот что вы пропустили:
stand-in = Бот на вашем месте
part-missed-roll =
    { $who ->
        [you] У вас выпало { $roll }
       *[other] { $who_name }: выпало { $roll }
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
        [you] Ваша
       *[other] { $who_name }:
    } фишка побила { $victims }.
missed-finish =
    { $who ->
        [you] Ваша
       *[other] { $who_name }:
    } фишка { $token } дошла до финиша.
missed-penalty =
    { $who ->
        [you] Ваш
       *[other] { $who_name }:
    } ход сгорел из-за перебора шестёрок.
missed-undone = Всё, что было сделано за этот ход, отменилось.

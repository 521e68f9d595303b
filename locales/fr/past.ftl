missed-heading = Voici ce que tu as manqué :
stand-in = Le robot à ta place
part-missed-roll =
    { $who ->
        [you] Tu as fait { $roll }
       *[other] { $who_name } a fait { $roll }
    }
missed-no-move = { part-missed-roll }, sans pouvoir jouer.
missed-move =
    { part-missed-roll }, et le pion { $token } { $place ->
        [start] est sorti
        [column] est allé à l'escalier { $number }
        [finished] est arrivé au centre
       *[track] est allé en case { $number }
    }.
missed-capture =
    { $who ->
        [you] Tu as
       *[other] { $who_name } a
    } pris { $victims }.
missed-finish =
    { $who ->
        [you] Tu as
       *[other] { $who_name } a
    } mené le pion { $token } au centre.
missed-penalty =
    { $who ->
        [you] Tu as
       *[other] { $who_name } a
    } fait trop de six, et perdu le tour.
missed-undone = Les coups de ce tour ont été annulés.

missed-heading = Esto pasó mientras no estabas:
stand-in = El bot en tu asiento
part-missed-roll =
    { $who ->
        [you] Sacaste { $roll }
       *[other] { $who_name } sacó { $roll }
    }
missed-no-move = { part-missed-roll }, y no hubo jugada.
missed-move =
    { part-missed-roll }, y la ficha { $token } { $place ->
        [start] salió de casa
        [column] fue al { $number } del pasillo
        [finished] llegó a la meta
       *[track] fue al { $number }
    }.
missed-capture =
    { $who ->
        [you] Te comiste
       *[other] { $who_name } se comió
    } { $victims }.
missed-finish =
    { $who ->
        [you] Llevaste
       *[other] { $who_name } llevó
    } la ficha { $token } a la meta.
missed-penalty =
    { $who ->
        [you] Perdiste
       *[other] { $who_name } perdió
    } el turno por demasiados seises.
missed-undone = Las jugadas de ese turno se deshicieron.

missed-heading = Isto aconteceu na sua ausência:
stand-in = O robô no seu lugar
part-missed-roll = { $who_name } tirou { $roll }
missed-no-move = { part-missed-roll } e não andou.
missed-move =
    { part-missed-roll }, e o peão { $token } { $place ->
        [start] saiu
        [column] foi para a reta final { $number }
        [finished] chegou
       *[track] foi para a casa { $number }
    }.
missed-capture = { $who_name } capturou { $victims }.
missed-finish = { $who_name } levou o peão { $token } à chegada.
missed-penalty = { $who_name } perdeu a vez por excesso de seis.
missed-undone = Com isso, as jogadas foram desfeitas.

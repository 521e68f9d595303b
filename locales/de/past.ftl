missed-heading = Das hast du verpasst:
stand-in = Der Computer auf deinem Sitz
part-missed-roll =
    { $who ->
        [you] Du hast { part-roll }
       *[other] { $who_name } hat { part-roll }
    } gewürfelt
missed-no-move = { part-missed-roll }, es gab keinen Zug.
missed-move =
    { part-missed-roll }, und Figur { $token } { $place ->
        [start] ist gestartet
        [column] kam auf Zielbahn { $number }
        [finished] kam ins Ziel
       *[track] kam auf Feld { $number }
    }.
missed-capture =
    { $who ->
        [you] Du hast
       *[other] { $who_name } hat
    } { $victims } geschlagen.
missed-finish =
    { $who ->
        [you] Du hast
       *[other] { $who_name } hat
    } Figur { $token } ins Ziel gebracht.
missed-penalty =
    { $who ->
        [you] Du hast
       *[other] { $who_name } hat
    } zu viele Sechsen gewürfelt, und die Runde ist verfallen.
missed-undone = Die Züge dieser Runde wurden zurückgenommen.

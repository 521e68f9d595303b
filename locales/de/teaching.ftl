### German, model-translated. locales/en explains the variables.


reason-wins = Sie würde das Spiel gewinnen
reason-captures = Sie würde { $victims } schlagen
reason-captures-more = Sie würde { $victims } schlagen, und das lohnt sich mehr
reason-finishes = Sie käme ins Ziel
reason-column = Sie wäre auf der Zielbahn in Sicherheit
reason-enters = Sie käme aus dem Haus
reason-escapes = Sie wäre außer Gefahr
reason-less-danger = Sie wäre weniger in Gefahr als jetzt
reason-avoids-risk = Figur { $other } würde in Gefahr ziehen
reason-smaller-risk = Figur { $other } zu ziehen wäre riskanter
reason-shields = So stünde Figur { $token } sicherer
reason-later-risk = So wäre Figur { $token } später schwerer zu erwischen
reason-chase = So hättest du bessere Chancen, mit dem nächsten Wurf zu schlagen
reason-later-chase = So hättest du bessere Chancen, bald zu schlagen
reason-wasted-rolls = So würde dein nächster Wurf seltener verfallen
reason-safe = Sie käme auf ein sicheres Feld
reason-ambush = So bliebe Figur { $other } auf ihrem sicheren Feld, während Gegner vorbeiziehen
reason-stays-safe = So bliebe Figur { $other } auf ihrem sicheren Feld
reason-already-home = Figur { $other } ist auf der Zielbahn schon sicher
reason-pair = Sie würde ein Paar bilden
reason-keeps-pair = So bliebe Figur { $other } im Paar
reason-runs = Sie hat mehr zu verlieren und wird verfolgt
reason-stays-behind = Figur { $other } hätte nach ihrem Zug mehr Gegner im Rücken
reason-expert = Der meisterhafte Computer bevorzugt sie
reason-close = Es ist knapp, Figur { $other } ist etwa gleich gut
reason-despite = { $reason }, allerdings könnte dann { $exposed } geschlagen werden
exposed-token = Figur { $token }

on-squares = { $who_name } auf { $squares }.
one-square = Feld { $number }
nobody-else-on-track = Sonst ist niemand auf dem Rundweg.
review-position = Die Stellung: { $layout }

level-master = Meister
level-strong = Profi
level-skilled = Fortgeschritten
level-casual = Freizeitspieler
level-beginner = Anfänger
level-sure = Stufe { $level }
level-unsure = bisher Stufe { $level }
level-not-yet = zu wenige Entscheidungen für eine Stufe
level-line = { $name }: { $level }.
level-early = { $name }: { $level }, aber das ist noch unsicher.
level-rising = { $name }: { $level }, Tendenz steigend.
level-steady = { $name }: { $level }, Tendenz gleichbleibend.
level-falling = { $name }: { $level }, Tendenz fallend.
level-master-meaning = Du ziehst fast so gut wie der meisterhafte Computer.
level-strong-meaning = Du ziehst besser als der vorsichtige Computer.
level-skilled-meaning = Du ziehst eher wie der vorsichtige Computer als wie der einfache.
level-casual-meaning = Du ziehst etwa so gut wie der einfache Computer.
level-beginner-meaning = Deine Züge sind noch kaum besser als geraten.
level-needs-more = Sicher ist das erst nach weiteren Spielen.
level-needs-games = Spiele dafür ein ganzes Spiel.

rating =
    Wertung { $rating }, aus { $games ->
        [one] einem Spiel
       *[other] { $games } Spielen
    }.
rating-meaning = Die Wertung misst Fehler, weniger ist also besser. Der meisterhafte Computer hat null, der vorsichtige etwa { $careful } und der einfache etwa { $simple }.
rating-help = Nur deine Züge zählen, nicht die Würfel oder der Sieg. Die Stufe ergibt sich aus deinen letzten { $games } Spielen ohne Hilfe.
rating-helped = { $name }: Dieses Spiel wurde mit Hilfe gespielt und zählt nicht für die Stufe.
your-game-had-help = Dieses Spiel wurde mit Hilfe gespielt und zählt nicht für die Stufe.
rating-waiting = { $name }: Die Stufe wird berechnet.
rating-none = { $name }: noch keine Stufe.

rivalry =
    { $name } gegen { $opponents ->
        [one] einen Gegner
       *[other] { $opponents } Gegner
    }, { $strongest }: { $won ->
        [one] eines
       *[other] { $won }
    } von { $played ->
        [one] einem Spiel
       *[other] { $played } Spielen
    } gewonnen
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] am stärksten { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] einen Menschen
       *[other] darunter Menschen
    }
rivalry-unknown = Stärke nicht erfasst
rivalry-help = Deine Spiele, geordnet nach dem stärksten Gegner am Tisch. Spiele gegen Menschen zählen für sich.

practice = Training
practice-help = Wähle noch einmal in den Stellungen, die dich am meisten gekostet haben, oder in neuen, und höre den Grund.
practise-these = Diese Züge trainieren
who-practises = Wer trainiert
practice-due =
    Enter trainiert { $count ->
        [0] neue Stellungen
        [one] eine fällige Stellung
       *[other] { $count } fällige Stellungen
    }
practice-finding = Stellung wird gesucht.
practice-new = Eine neue Stellung.
practice-own = Eine Stellung, die du schon hattest.
practice-again = Ein neuer Versuch für eine ungelöste Stellung.
practice-other-rules = Hier gelten andere Regeln als in deinen Optionen.
practice-roll = Gewürfelt ist eine { $roll }.
practice-sixes = Gewürfelt ist eine Sechs, das sind { $count } in Folge.
practice-right = Richtig, Figur { $token } ist am besten: { $reason }.
practice-close = Gut genug. Figur { $token } wäre einen Hauch besser: { $reason }.
practice-wrong = Nicht der beste Zug. Figur { $token } wäre besser: { $reason }.
practice-comes-back = Diese Stellung kommt wieder.
practice-next = Nächste Stellung
practice-why = Grund noch einmal hören
practice-end = Training beenden
practice-score =
    { $right ->
        [one] Eine
       *[other] { $right }
    } von { $tried ->
        [one] einer Stellung
       *[other] { $tried } Stellungen
    } gelöst.
help-practice = Wähle die beste Figur: Pfeil runter geht sie durch, Enter wählt. Escape listet die Fragen auf. { $leave_key } beendet das Training. Nach einem Tipp kommt die Stellung später wieder.
help-practice-answer = Pfeil hoch und runter blättern, Enter wählt. Die Stellung ist wie vor deinem Zug, und die Nummer einer Figur sagt, wie gut ihr Zug wäre. Escape beendet das Training.

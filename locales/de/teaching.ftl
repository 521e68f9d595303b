### German, model-translated. locales/en explains the variables.

part-stake =
    { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    }
part-risk = { part-percent } Risiko für { part-stake }
part-pursuers =
    { $count ->
        [one] eine fremde Figur
       *[other] { $count } fremde Figuren
    }
part-two-chances = { $percent } statt { $other_percent } Prozent

reason-wins = Sie gewinnt
reason-captures = Sie schlägt { $victims } und nimmt so { part-stake }
reason-finishes = Sie kommt ins Ziel
reason-column = Sie bringt { part-stake } auf der Zielbahn in Sicherheit
reason-enters = Sie kommt ins Spiel
reason-escapes = Sie entgeht { part-risk }
reason-avoids-risk = Das erspart Figur { $other } immerhin { part-risk }
reason-smaller-risk = Sie trägt { $own }, bei Figur { $other } wären es { part-risk }
reason-shields = Das schützt Figur { $token } vor { part-risk }
reason-later-risk = So wird Figur { $token } in zwei Würfen seltener geschlagen: { part-two-chances }
reason-chase = So schlägt der nächste Wurf öfter: { part-two-chances }
reason-later-chase = So schlagen die nächsten zwei Würfe öfter: { part-two-chances }
reason-wasted-rolls = So verfällt der nächste Wurf seltener: { part-two-chances }
reason-refuge = So führt der nächste Wurf öfter in Sicherheit: { part-two-chances }
reason-safe =
    Sie erreicht ein sicheres Feld{ $count ->
        [0] { "" }
       *[other] , dicht dahinter { part-pursuers }
    }
reason-ambush = So lauert Figur { $other } in Sicherheit auf { part-pursuers }
reason-stays-safe = So muss Figur { $other } ihr sicheres Feld nicht aufgeben
reason-already-home = Figur { $other } ist auf der Zielbahn schon sicher und braucht den Wurf nicht
reason-pair = Sie bildet ein Paar
reason-keeps-pair = So bleibt Figur { $other } im Paar
reason-runs = Sie hat { part-stake } zu verlieren und { part-pursuers } hinter sich
reason-stays-behind = So gerät Figur { $other } nicht vor { part-pursuers }
reason-can-wait = Figur { $other } kann warten, denn zwei Würfe schlagen sie nicht, und diese hat es weiter
reason-expert = Der meisterhafte Computer zieht sie vor
reason-despite = { $reason }, trotz { $risks }
risk-own = { part-risk }
risk-other = { part-risk } von Figur { $token }

on-squares =
    { $who_name } auf { $count ->
        [one] Feld
       *[other] den Feldern
    } { $squares }.
nobody-else-on-track = Sonst ist niemand auf dem Rundweg.
review-position = Die Stellung: { $layout }

rating = { $name }: Wertung { $rating }, Stufe { $level }.
rating-meaning = Die Wertung zählt die verlorenen Punkte in 100 Entscheidungen, weniger ist also besser.
rating-change =
    Um { $change } { $effect ->
        [gain] besser
       *[loss] schlechter
    }.
rating-same = Unverändert.
rating-game = Dieses Spiel allein: { $rating }.
rating-games =
    Aus { $games ->
        [one] einem Spiel
       *[other] { $games } Spielen
    }.
rating-helped = { $name }: Dieses Spiel war mit Hilfe und wird nicht gewertet.
rating-waiting = { $name }: Die Wertung wird berechnet.
rating-none = { $name }: noch keine Wertung.
rating-help = Es zählen deine letzten { $games } Spiele ohne Hilfe, das Würfelglück nicht. Der einfache Computer hat etwa { $simple }, der vorsichtige { $careful }, der meisterhafte null.
levels = Die Stufen über Anfänger: { $levels }.
level-bound = { $level } unter { $rating }
level-master = Meister
level-strong = Profi
level-skilled = Fortgeschritten
level-casual = Freizeitspieler
level-beginner = Anfänger

rivalry =
    { $name } gegen { $opponents ->
        [one] einen Gegner
       *[other] { $opponents } Gegner
    }, { $strongest }: { $won } von { $played ->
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
rivalry-help = Deine Spiele nach dem stärksten Gegner am Tisch. Spiele gegen Menschen zählen für sich.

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
practice-other-rules = Ihre Regeln weichen von deinen Optionen ab.
practice-roll = Gewürfelt ist eine { $roll }.
practice-sixes = Gewürfelt ist eine Sechs, das sind { $count } in Folge.
practice-right = Richtig. { $hint }
practice-close = Gut genug. Figur { $token } ist einen Hauch besser: { $reason }.
practice-wrong = Das kostet { part-points }. Figur { $token } ist besser: { $reason }.
practice-comes-back = Diese Stellung kommt wieder.
practice-next = Nächste Stellung
practice-why = Grund noch einmal hören
practice-end = Training beenden
practice-score =
    { $right } von { $tried ->
        [one] einer Stellung
       *[other] { $tried } Stellungen
    } gelöst.
help-practice = Alle Fragen gehen auch hier, Escape listet sie auf. Eine Stellung mit Tipp kommt wieder. { $leave_key } beendet das Training.
help-practice-answer = Die Stellung ist wie vor deinem Zug. Die Nummer einer Figur sagt, was ihr Zug wert ist. Escape beendet das Training.

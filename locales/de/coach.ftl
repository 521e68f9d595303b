### German, model-translated. locales/en explains the variables.

part-points =
    { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }

hint =
    Figur { $token }: { $reason }. { $points ->
        [0] Knappe Sache.
       *[other] Um { part-points } besser.
    }
hint-only-move = Figur { $token }: Das ist der einzige Zug.
hint-needs-choice = Tipps gibt es, wenn du eine Figur wählen musst.
warning = Das kostet { part-points }. Figur { $token } ist besser: { $reason }. Wähle nochmal.

odds = Siegchance: { $shares }.
odds-share = { $who_name } { part-percent }

review = Auswertung
reviewing = Auswertung läuft.
whose-review = Auswertung für wen
nothing-to-review = In diesem Spiel ist noch nichts passiert.
review-mistake = Wurf { $number }, eine { $roll }: Figur { $token } kostete { part-points }. Figur { $better } war besser: { $reason }.
review-no-mistakes = Keine Wahl kostete einen ganzen Punkt.
review-turning-point =
    Wendepunkt, Wurf { $number }: { $event } Deine Chance ging von { $before ->
        [one] einem
       *[other] { $before }
    } auf { $after ->
        [one] ein
       *[other] { $after }
    } Prozent.
review-luck =
    { $effect ->
        [gain] Glück brachte dir { part-points }.
       *[loss] Pech kostete dich { part-points }.
    }
review-own-play = Deine Züge kosteten { part-points }.
review-others-play =
    { $effect ->
        [gain] Die Züge der anderen brachten dir { part-points }.
       *[loss] Die Züge der anderen kosteten dich { part-points }.
    }
review-help = Enter springt zu diesem Moment des Spiels.
review-points-help = Ein Punkt ist ein Prozent deiner Siegchance, wie der meisterhafte Computer sie schätzt.
step-through = Spiel Wurf für Wurf
start-of-game = Spielbeginn.
help-step-through = Pfeil runter geht einen Wurf weiter, Pfeil hoch zurück. Bild ab und Bild auf springen 20 Würfe. Pos 1 und Ende führen zu Anfang und Schluss. Enter listet die Fragen auf. Escape geht zurück.

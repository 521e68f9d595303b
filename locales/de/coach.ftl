### German, model-translated. locales/en explains the variables.

part-stake =
    { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    }


hint = Nimm am besten Figur { $token }: { $reason }.
hint-is-close = Es ist aber knapp.
hint-only-move = Figur { $token }: Das ist der einzige Zug.
hint-needs-choice = Tipps gibt es, wenn du eine Figur wählen musst.
hint-in-the-game = Diese Wahl steht noch aus. Setze das Spiel fort und frage dort nach einem Tipp.
warning = Bist du sicher? Figur { $token } wäre besser: { $reason }. Wähle sie, oder wähle nochmal Figur { $chosen }, um dabei zu bleiben.

figures-win = Wenn du Figur { $token } ziehst, ist deine Siegchance { part-percent }.
figures-risk = Für Figur { $token } wäre das Risiko { part-percent }, { part-stake } zu verlieren.
figures-captures = Das Schlagen würde { part-stake } zunichtemachen.
figures-later-risk = Das Risiko für Figur { $token } in zwei Würfen wäre { part-percent }.
figures-chase = Deine Chance, mit dem nächsten Wurf zu schlagen, wäre { part-percent }.
figures-later-chase = Deine Chance, in zwei Würfen zu schlagen, wäre { part-percent }.
figures-wasted-rolls = Das Risiko, dass dein nächster Wurf verfällt, wäre { part-percent }.

odds = Siegchance: { $shares }.
odds-share = { $who_name } { part-percent }

review = Auswertung
reviewing = Auswertung läuft.
whose-review = Auswertung für wen
nothing-to-review = In diesem Spiel ist noch nichts passiert.
review-mistake = Wurf { $number } war eine { $roll }, und du hast Figur { $token } gewählt. Besser war Figur { $better }: { $reason }.
review-no-mistakes = Keine Wahl war ein echter Fehler.
review-turning-point =
    Der Wendepunkt war Wurf { $number }: { $event } Deine Siegchance ging von { $before ->
        [one] einem
       *[other] { $before }
    } auf { $after ->
        [one] ein
       *[other] { $after }
    } Prozent.
review-luck =
    { $effect ->
        [gain] Du hattest Glück.
       *[loss] Du hattest Pech.
    }
review-luck-even = Glück und Pech hielten sich die Waage.
review-play-sound = Deine Entscheidungen haben dich kaum etwas gekostet.
review-play-decided = Deine Fehler wogen schwerer als die Würfel.
review-dice-decided = Deine Fehler wogen weniger als die Würfel.
figures-luck =
    { $effect ->
        [gain] Über das ganze Spiel haben die Würfel deine Siegchance um { part-percent } erhöht.
       *[loss] Über das ganze Spiel haben die Würfel deine Siegchance um { part-percent } gesenkt.
    }
figures-own-play = Deine Züge haben sie um { part-percent } gesenkt.
figures-others-play =
    { $effect ->
        [gain] Die Züge der anderen haben sie um { part-percent } erhöht.
       *[loss] Die Züge der anderen haben sie um { part-percent } gesenkt.
    }
review-help = Enter springt zu diesem Moment des Spiels.
review-figures-help = Enter nennt die Zahlen.
step-through = Spiel Wurf für Wurf
start-of-game = Spielbeginn.
step-through-how = Pfeil runter geht einen Wurf weiter.
help-step-through = Pfeil runter geht einen Wurf weiter, Pfeil hoch zurück. Bild ab und Bild auf springen 20 Würfe. Pos 1 und Ende führen zu Anfang und Schluss. Enter listet die Fragen auf. Escape geht zurück.

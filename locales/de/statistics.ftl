### German, model-translated. locales/en explains the variables.

no-statistics = Noch keine Spiele gezählt
statistics-help = Ein Spiel zählt einmal, sobald es gewonnen oder aufgegeben ist. Aufgeben ist eine Niederlage. Spiele mit vorgegebenen Würfen zählen nicht.
record =
    { $name } gegen { $opponents ->
        [one] einen Gegner
       *[other] { $opponents } Gegner
    }: { $won ->
        [one] eines
       *[other] { $won }
    } von { $played } gewonnen
record-streak = Siege in Folge { $streak }, längste Serie { $best }
record-captures = Figuren geschlagen { $made }, verloren { $suffered }
record-time =
    beste Zeit { $minutes ->
        [one] eine Minute
       *[other] { $minutes } Minuten
    } { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }
record-rolls = wenigste Würfe { $rolls }
record-assisted =
    { $count ->
        [one] eines
       *[other] { $count }
    } mit Tipps oder Warnungen
record-helped =
    { $count ->
        [one] eines
       *[other] { $count }
    } mit Hilfe
die-faces = Der Würfel, nach { part-rolls-made.dative }: { $counts }
face-count =
    die { $face } kam { $count ->
        [one] einmal
       *[other] { $count } Mal
    }
person-games =
    { $name }: { $won ->
        [one] eines
       *[other] { $won }
    } von { $played ->
        [one] einem Spiel
       *[other] { $played } Spielen
    } gewonnen
person-help = Enter öffnet Stufe, Ergebnisse und Training dieser Person.
person-details = Einzelheiten
reset-statistics = Statistik zurücksetzen
reset-question = Die ganze Statistik endgültig zurücksetzen?
statistics-were-reset = Statistik zurückgesetzt.

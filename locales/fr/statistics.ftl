### French, model-translated. The files in locales/en explain the variables.

no-statistics = Aucune partie comptée pour l'instant
statistics-help = Une partie compte une fois, quand elle est gagnée ou abandonnée. Un abandon est une défaite. Les parties aux dés fixés ne comptent pas.
record =
    { $name } contre { $opponents ->
        [one] { $opponents } adversaire
       *[other] { $opponents } adversaires
    } : parties gagnées, { NUMBER($won, useGrouping: 0) } sur { NUMBER($played, useGrouping: 0) }
record-streak = série { $streak }, meilleure série { $best }
record-captures = prises faites { NUMBER($made, useGrouping: 0) }, subies { NUMBER($suffered, useGrouping: 0) }
record-time =
    meilleur temps { $minutes ->
        [1] une minute
        [21] vingt et une minutes
        [31] trente et une minutes
        [41] quarante et une minutes
        [51] cinquante et une minutes
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } et { $seconds ->
        [1] une seconde
        [21] vingt et une secondes
        [31] trente et une secondes
        [41] quarante et une secondes
        [51] cinquante et une secondes
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
record-rolls = minimum de lancers { $rolls }
record-assisted = parties avec conseils ou avertissements { $count }
record-helped = parties jouées avec de l'aide { $count }
die-faces = Le dé, en { part-rolls-made } : { $counts }
face-count =
    le { $face } est sorti { $count ->
        [1] une fois
        [21] vingt et une fois
        [31] trente et une fois
        [41] quarante et une fois
        [51] cinquante et une fois
        [61] soixante et une fois
        [81] quatre-vingt-une fois
       *[other] { NUMBER($count, useGrouping: 0) } fois
    }
person-games = { $name } : parties gagnées, { $won } sur { $played }
person-help = Entrée ouvre le niveau, les résultats et l'entraînement de cette personne.
person-details = Détails
reset-statistics = Effacer les statistiques
reset-question = Effacer pour de bon toutes les statistiques ?
statistics-were-reset = Statistiques effacées.

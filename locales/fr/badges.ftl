### French, model-translated. The files in locales/en explain the variables.

badges = Badges
badges-of = Badges pour { $name }
badges-earned =
    { $count ->
        [one] { $count } obtenu
       *[other] { $count } obtenus
    }
badge-held = { $badge }, obtenu : { $feat }
badge-not-held = { $badge }, pas encore : { $feat }
badges-waiting = La recherche de badges dans tes anciennes parties continue.
new-badge = Nouveau badge : { $badge }, pour { $feat }.
new-badges = Nouveaux badges : { $badges }.
old-badges =
    Tes anciennes parties te valent { $count ->
        [one] un badge
       *[other] { $count } badges
    }.
where-badges-are = Les badges sont dans Rivaux et dans Statistiques.
badges-for = Pour { $name } : { $news }

badge-first-win = Bon départ
feat-first-win = une première victoire
badge-full-table = Table pleine
feat-full-table = une victoire contre trois adversaires
badge-doorstep = Sur le seuil
feat-doorstep = la prise d'un pion à six cases ou moins de l'escalier de sa couleur
badge-double = Coup double
feat-double = deux prises en un tour
badge-hunter = Tableau de chasse
feat-hunter = cinq prises en une partie
badge-photo-finish = Sur le fil
feat-photo-finish = une victoire avec un adversaire à six pas ou moins de gagner
badge-comeback = Remontée
feat-comeback = une victoire après 60 pas de retard
badge-untouched = Sans une égratignure
feat-untouched = une victoire contre trois adversaires sans perdre un pion
badge-peaceful = Pacifiste
feat-peaceful = une partie longue gagnée sans prendre un seul pion
badge-shutout = Raz de marée
feat-shutout = une partie longue gagnée avant qu'un pion adverse arrive au centre
badge-streak = Sur sa lancée
feat-streak = cinq victoires de suite
badge-giant = Exploit
feat-giant = une victoire sans aide contre le robot expert ou Aigle
badge-summit = Au sommet
feat-summit = un duel gagné contre Aigle

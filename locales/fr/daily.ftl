todays-game = Partie du jour
daily-help = Aujourd'hui, les dés sont les mêmes pour tous, et les bons choix font gagner. Seul ton premier essai compte.
daily-game-of = Partie du { $date }
daily-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { part-month }
daily-date-in-year = { $date } { $year }
part-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
daily-first-try = { $game } : c'est l'essai qui compte.
daily-welcome = Aujourd'hui, les dés sont les mêmes pour tous, et les bons choix font gagner. Pour gagner, mène deux pions au centre.
daily-practice = { $game } : c'est un entraînement.
daily-hint-shows = Avec un conseil, ton résultat dira « avec aide ».
daily-streak = { $count } jours gagnés de suite.
daily-streak-begins = Gagne aussi la partie du lendemain pour commencer une série.
daily-practise = Jouer pour s'entraîner
daily-earlier = Jours précédents
daily-unfinished = en cours
daily-player = Joueur
daily-player-help = Chaque personne a son premier essai et sa série. Entrée permet de changer de joueur.
daily-record = Jours gagnés : { $won } sur { $played }
daily-record-help = La série compte les jours gagnés de suite au premier essai. Ces parties ne sont pas dans les statistiques.
daily-won = gagnée en { part-rolls-made }
daily-lost = perdue, à { $steps } pas de la fin
daily-given-up = abandonnée
daily-helped = avec aide
daily-for-friends = Ludo Audio, partie du { $date } : { $result }.
daily-copy = Copier mon résultat
daily-copy-help = Une ligne pour tes amis. Elle ne dévoile rien.
daily-copied = Copié.
daily-no-clipboard = La copie a échoué.
daily-line = Une façon de gagner
daily-line-help = Rejoue une victoire avec ces dés, à partir du moment où ta partie a pris un autre chemin.
daily-left-line = Au lancer { $number }, tu as choisi le pion { $token }. Ici, on joue le pion { $better }.
daily-stopped-on-line = Tu étais sur la voie de la victoire au moment d'abandonner.
usage-daily = ludo-audio daily : va directement à la table de la partie du jour.
flag-date = --date 2026-12-01 : la partie d'un jour passé, pour daily.
daily-bad-date = --date ne peut pas être « { $value } » : donne l'année, le mois et le jour, comme { $example }.
daily-not-yet = La partie du { $date } n'est pas encore là : nous sommes le { $today }.
daily-finish-first = C'est l'essai qui compte : termine-le d'abord.
daily-file-would-spoil = Il montre les dés d'un jour que tu n'as pas encore terminé. Joue d'abord la Partie du jour.

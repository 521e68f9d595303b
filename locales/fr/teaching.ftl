### French, model-translated. The files in locales/en explain the variables.

part-risk = un risque de { $percent } pour cent de perdre { $steps } pas
part-pursuers =
    { $count ->
        [one] un pion adverse
       *[other] { $count } pions adverses
    }
part-two-chances = { $percent } contre { $other_percent } pour cent

reason-wins = il gagne
reason-captures = il prend { $victims } et fait perdre { $steps } pas
reason-finishes = il termine
reason-column = il met { $steps } pas en sûreté dans l'escalier
reason-enters = il sort de l'écurie
reason-escapes = il échappe à { part-risk }
reason-avoids-risk = cela épargne au pion { $other } { part-risk }
reason-smaller-risk = il court { $own }, quand le pion { $other } courrait { part-risk }
reason-shields = cela protège le pion { $token } contre { part-risk }
reason-later-risk = cela réduit le risque du pion { $token } sur deux lancers : { part-two-chances }
reason-chase = cela donne plus de chances de prendre au prochain lancer : { part-two-chances }
reason-later-chase = cela donne plus de chances de prendre en deux lancers : { part-two-chances }
reason-wasted-rolls = cela gaspille moins de lancers : { part-two-chances }
reason-refuge = cela donne plus de chances de se mettre en sûreté au prochain lancer : { part-two-chances }
reason-safe =
    il se met à l'abri{ $count ->
        [0] { "" }
       *[other] , avec { part-pursuers } juste derrière
    }
reason-ambush = cela laisse le pion { $other } guetter à l'abri { part-pursuers }
reason-stays-safe = cela évite au pion { $other } de quitter son abri
reason-already-home = le pion { $other }, déjà en sûreté dans l'escalier, n'a pas besoin de ce lancer
reason-pair = il forme une paire
reason-keeps-pair = cela garde le pion { $other } en paire
reason-runs = il file avec { $steps } pas en jeu et { part-pursuers } derrière lui
reason-stays-behind = cela évite au pion { $other } de se retrouver devant { part-pursuers }
reason-can-wait = le pion { $other } peut attendre, imprenable en deux lancers, et celui-ci a plus de chemin à faire
reason-expert = l'expert le préfère
reason-despite = { $reason }, malgré { $risks }
risk-own = { part-risk }
risk-other = { part-risk } avec le pion { $token }

on-squares =
    { $who_name }, { $count ->
        [one] case
       *[other] cases
    } { $squares }.
nobody-else-on-track = Personne d'autre n'est sur la piste.
review-position = La position : { $layout }

rating = { $name } : indice { $rating }, niveau { $level }.
rating-meaning = L'indice compte les points perdus en 100 choix : plus il est bas, mieux c'est.
rating-change =
    En { $effect ->
        [gain] progrès
       *[loss] recul
    } de { $change }.
rating-same = Sans changement.
rating-game = Cette partie seule : { $rating }.
rating-games =
    D'après { $games ->
        [one] une partie
       *[other] { $games } parties
    }.
rating-helped = { $name } : cette partie a été aidée et ne compte pas pour l'indice.
rating-waiting = { $name } : calcul de l'indice en cours.
rating-none = { $name } : pas encore d'indice.
rating-help = Tes { $games } dernières parties sans aide comptent, mais pas le hasard. Le robot simple a environ { $simple }, le prudent { $careful } et l'expert zéro.
levels = Les niveaux au-dessus de débutant : { $levels }.
level-bound = { $level } sous { $rating }
level-master = maître
level-strong = avancé
level-skilled = confirmé
level-casual = amateur
level-beginner = débutant

rivalry =
    { $name } contre { $opponents ->
        [one] un adversaire
       *[other] { $opponents } adversaires
    }, { $strongest } : victoires { $won } sur { $played ->
        [one] une partie
       *[other] { $played } parties
    }
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] le plus fort { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] une personne
       *[other] dont des personnes
    }
rivalry-unknown = de force inconnue
rivalry-help = Tes parties, selon le plus fort adversaire de la table. Les parties contre des personnes sont comptées à part.

practice = Entraînement
practice-help = Choisis à nouveau dans les positions qui t'ont coûté le plus, ou dans de nouvelles, et écoute pourquoi.
practise-these = S'entraîner sur ces choix
who-practises = Qui s'entraîne
practice-due =
    Entrée pour travailler { $count ->
        [0] de nouvelles positions
        [one] une position à revoir
       *[other] { $count } positions à revoir
    }
practice-finding = Recherche d'une position.
practice-new = Une nouvelle position.
practice-own = Une position déjà rencontrée.
practice-again = Nouvel essai sur une position manquée.
practice-other-rules = Ses règles diffèrent de tes options.
practice-roll = Le dé montre { $roll }.
practice-sixes = Le dé montre six, ce qui en fait { $count } de suite.
practice-right = Exact. { $hint }
practice-close = Ça passe. Le pion { $token } est à peine meilleur : { $reason }.
practice-wrong = Ce coup coûte { part-points }. Mieux vaut le pion { $token } : { $reason }.
practice-comes-back = Cette position reviendra.
practice-next = Position suivante
practice-why = Réécouter pourquoi
practice-end = Finir l'entraînement
practice-score =
    Réussites : { $right } sur { $tried ->
        [one] une position
       *[other] { $tried } positions
    }.
help-practice = Toutes les questions marchent ici, et Échap les liste. Une position avec conseil revient. { $leave_key } finit l'entraînement.
help-practice-answer = La position est celle d'avant ton coup. Le numéro d'un pion dit ce que vaut son coup. Échap finit l'entraînement.

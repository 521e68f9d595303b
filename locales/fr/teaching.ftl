### French, model-translated. The files in locales/en explain the variables.


reason-wins = il gagnerait la partie
reason-captures = il prendrait { $victims }
reason-captures-more = il prendrait { $victims }, et c'est la meilleure prise
reason-finishes = il arriverait au centre
reason-column = il serait à l'abri dans l'escalier
reason-enters = il sortirait de l'écurie
reason-escapes = il serait hors de danger
reason-less-danger = il serait moins en danger que maintenant
reason-avoids-risk = en avançant, le pion { $other } tomberait sur une case dangereuse
reason-smaller-risk = jouer le pion { $other } serait plus risqué
reason-shields = le pion { $token } serait mieux protégé
reason-later-risk = le pion { $token } serait plus dur à rattraper ensuite
reason-chase = tu aurais de meilleures chances de prendre un pion au prochain lancer
reason-later-chase = tu aurais de meilleures chances de prendre bientôt un pion
reason-wasted-rolls = ton prochain lancer risquerait moins d'être perdu
reason-safe = il se mettrait à l'abri
reason-ambush = le pion { $other } resterait à l'abri pendant que des adversaires passent
reason-stays-safe = le pion { $other } resterait à l'abri
reason-already-home = le pion { $other } est déjà à l'abri dans l'escalier
reason-pair = il formerait une paire
reason-keeps-pair = le pion { $other } resterait en paire
reason-runs = il a davantage à perdre, et il est poursuivi
reason-stays-behind = en avançant, le pion { $other } aurait davantage d'adversaires derrière lui
reason-expert = l'expert le préfère
reason-close = c'est serré, et le pion { $other } vaut presque autant
reason-despite = { $reason }, mais { $exposed } pourrait alors être pris
exposed-token = le pion { $token }

on-squares = { $who_name }, { $squares }.
one-square = case { $number }
nobody-else-on-track = Personne d'autre n'est sur la piste.
review-position = La position : { $layout }

level-master = maître
level-strong = avancé
level-skilled = confirmé
level-casual = amateur
level-beginner = débutant
level-sure = niveau { $level }
level-unsure = niveau { $level } pour l'instant
level-not-yet = trop peu de choix pour un niveau
level-line = { $name } : { $level }.
level-early = { $name } : { $level }, à confirmer.
level-rising = { $name } : { $level }, en progrès.
level-steady = { $name } : { $level }, stable.
level-falling = { $name } : { $level }, en recul.
level-master-meaning = Tu choisis presque aussi bien que le robot expert.
level-strong-meaning = Tu choisis mieux que le robot prudent.
level-skilled-meaning = Tu choisis plutôt comme le robot prudent que comme le robot simple.
level-casual-meaning = Tu choisis à peu près comme le robot simple.
level-beginner-meaning = Tes choix ne valent pas encore beaucoup mieux que le hasard.
level-needs-more = Il faut d'autres parties pour en être sûr.
level-needs-games = Joue une partie entière pour en avoir un.

rating =
    Indice d'erreur { $rating }, d'après { $games ->
        [one] une partie
       *[other] { $games } parties
    }.
rating-meaning = L'indice mesure les erreurs : plus il est bas, mieux c'est. Le robot expert a zéro, le prudent environ { $careful } et le simple environ { $simple }.
rating-help = Seuls tes choix comptent, pas le dé ni la victoire. Le niveau vient de tes { $games } dernières parties sans aide.
rating-helped = { $name } : cette partie, jouée avec de l'aide, ne compte pas pour le niveau.
your-game-had-help = Cette partie, jouée avec de l'aide, ne compte pas pour le niveau.
rating-waiting = { $name } : calcul du niveau en cours.
rating-none = { $name } : pas encore de niveau.

rivalry =
    { $name } contre { $opponents ->
        [one] un adversaire
       *[other] { $opponents } adversaires
    }, { $strongest } : parties gagnées, { $won } sur { $played }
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
practice-roll = Le dé indique { $roll }.
practice-sixes = Le dé indique six, ce qui en fait { $count } de suite.
practice-right = Exact, le pion { $token } est le meilleur : { $reason }.
practice-close = Ça passe. Le pion { $token } serait à peine meilleur : { $reason }.
practice-wrong = Il y a mieux. Le pion { $token } serait meilleur : { $reason }.
practice-comes-back = Cette position reviendra.
practice-next = Position suivante
practice-why = Réécouter pourquoi
practice-end = Finir l'entraînement
practice-score = Positions réussies : { $right } sur { $tried }.
help-practice = Choisis le meilleur pion : flèche bas les parcourt, Entrée choisit. Échap liste les questions. { $leave_key } finit l'entraînement. Après un conseil, la position revient plus tard.
help-practice-answer = Les flèches parcourent le menu, Entrée choisit. La position est celle d'avant ton coup, et le numéro d'un pion dit ce que vaudrait son coup. Échap finit l'entraînement.

### French, model-translated. The files in locales/en explain the variables.

part-risk = un risque de { $percent } pour cent de perdre { $steps } pas


hint = Essaie le pion { $token } : { $reason }.
hint-is-close = Mais c'est serré.
hint-only-move = Pion { $token } : c'est le seul coup.
hint-needs-choice = Les conseils viennent quand tu as un pion à choisir.
hint-in-the-game = Ce choix reste à faire. Reprends la partie pour demander un conseil.
warning = Vraiment ? Le pion { $token } serait meilleur : { $reason }. Choisis-le, ou choisis encore le pion { $chosen } pour le jouer quand même.

figures-win = Si tu joues le pion { $token }, tu as { $percent } pour cent de chances de gagner.
figures-risk = Le pion { $token } courrait { part-risk }.
figures-captures = La prise ferait perdre { $steps } pas à l'adversaire.
figures-later-risk = Le risque pour le pion { $token } sur deux lancers serait de { $percent } pour cent.
figures-chase = Tu aurais { $percent } pour cent de chances de prendre un pion au prochain lancer.
figures-later-chase = Tu aurais { $percent } pour cent de chances de prendre un pion en deux lancers.
figures-wasted-rolls = Le risque de ne rien pouvoir jouer au prochain lancer serait de { $percent } pour cent.

odds = Chances de gagner : { $shares }.
odds-share = { $who_name } { $percent } pour cent

review = Analyse
reviewing = Analyse en cours.
whose-review = Qui analyser
nothing-to-review = Il ne s'est encore rien passé dans cette partie.
review-mistake = Lancer { $number } : c'était un { $roll }, et tu as choisi le pion { $token }. Mieux valait le pion { $better } : { $reason }.
review-no-mistakes = Aucun choix n'était une vraie erreur.
review-turning-point = Le tournant de la partie, au lancer { $number } : { $event } Tes chances de gagner sont passées de { $before } à { $after } pour cent.
review-luck =
    { $effect ->
        [gain] La chance était de ton côté.
       *[loss] La chance était contre toi.
    }
review-luck-even = La chance était partagée.
review-play-sound = Tes choix t'ont peu coûté.
review-play-decided = Tes erreurs ont pesé plus lourd que le dé.
review-dice-decided = Tes erreurs ont pesé moins lourd que le dé.
figures-luck =
    { $effect ->
        [gain] Sur toute la partie, le dé a augmenté tes chances de gagner de { $percent } pour cent.
       *[loss] Sur toute la partie, le dé a réduit tes chances de gagner de { $percent } pour cent.
    }
figures-own-play = Tes choix les ont réduites de { $percent } pour cent.
figures-others-play =
    { $effect ->
        [gain] Les choix des autres les ont augmentées de { $percent } pour cent.
       *[loss] Les choix des autres les ont réduites de { $percent } pour cent.
    }
review-help = Entrée mène à ce moment de la partie.
review-figures-help = Entrée donne les chiffres.
step-through = Parcourir la partie
start-of-game = Début de la partie.
step-through-how = Flèche bas avance d'un lancer.
help-step-through = Flèche bas avance d'un lancer, flèche haut recule. Page suivante et Page précédente en sautent 20. Début et Fin vont aux extrémités. Entrée liste les questions. Échap revient.

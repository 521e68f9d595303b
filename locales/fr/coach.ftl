### French, model-translated. The files in locales/en explain the variables.

part-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

hint =
    Pion { $token } : { $reason }. { $points ->
        [0] C'est serré.
       *[other] Meilleur de { part-points }.
    }
hint-only-move = Pion { $token } : c'est le seul coup.
hint-needs-choice = Les conseils viennent quand tu as un pion à choisir.
warning = Ce coup coûte { part-points }. Mieux vaut le pion { $token } : { $reason }. Choisis à nouveau.

odds = Chances de gagner : { $shares }.
odds-share = { $who_name } { $percent } pour cent

review = Analyse
reviewing = Analyse en cours.
whose-review = Qui analyser
nothing-to-review = Il ne s'est encore rien passé dans cette partie.
review-mistake = Lancer { $number }, un { $roll } : le pion { $token } a coûté { part-points }. Mieux valait le pion { $better } : { $reason }.
review-no-mistakes = Aucun choix n'a coûté un point entier.
review-turning-point = Tournant, lancer { $number } : { $event } Tes chances sont passées de { $before } à { $after } pour cent.
review-luck =
    { $effect ->
        [gain] Le hasard t'a rapporté { part-points }.
       *[loss] Le hasard t'a coûté { part-points }.
    }
review-own-play = Tes choix ont coûté { part-points }.
review-others-play =
    { $effect ->
        [gain] Les choix des autres t'ont rapporté { part-points }.
       *[loss] Les choix des autres t'ont coûté { part-points }.
    }
review-help = Entrée va à ce moment de la partie.
review-points-help = Un point vaut un pour cent de chances de gagner, selon l'expert.
step-through = Parcourir la partie
start-of-game = Début de la partie.
help-step-through = Flèche basse avance d'un lancer, flèche haute recule. Page suivante et Page précédente en sautent 20. Début et Fin vont aux extrémités. Entrée liste les questions. Échap revient.

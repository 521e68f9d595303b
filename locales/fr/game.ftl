### French, model-translated. The files in locales/en explain the variables.

you = Toi
colour-red = Rouge
colour-blue = Bleu
colour-green = Vert
colour-yellow = Jaune
bot-random =
    { $count ->
        [1] Robot aléatoire
       *[other] { $count } robots aléatoires
    }
bot-simple =
    { $count ->
        [1] Robot simple
       *[other] { $count } robots simples
    }
bot-careful =
    { $count ->
        [1] Robot prudent
       *[other] { $count } robots prudents
    }
bot-expert =
    { $count ->
        [1] Robot expert
       *[other] { $count } robots experts
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
player-as-object =
    { $who ->
        [you] ton pion
       *[other] { $who_name }
    }
one-through-four = 1 à 4
part-tokens =
    { $count ->
        [one] pion { $tokens }
       *[other] pions { $tokens }
    }
part-Tokens =
    { $count ->
        [one] Pion { $tokens }
       *[other] Pions { $tokens }
    }
part-the =
    { $count ->
        [one] le
       *[other] les
    }
part-your =
    { $count ->
        [one] ton
       *[other] tes
    }
part-of-bot =
    { $who ->
        [squirrel] d'{ $who_name }
        [elephant] d'{ $who_name }
        [eagle] d'{ $who_name }
       *[other] de { $who_name }
    }
owned-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
        [person] { $who_name } avec { part-the } { part-tokens }
       *[other] { part-tokens } { part-of-bot }
    }
captured-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
        [person] { part-the } { part-tokens } à { $who_name }
       *[other] { part-the } { part-tokens } { part-of-bot }
    }
    .brief =
        { $who ->
            [you] { part-your } { $tokens }
           *[other] { $who_name }
        }

part-rolls =
    { $who ->
        [you] Tu fais { $roll }
       *[other] { $who_name } fait { $roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] { " " }sort
        [column] { " " }à l'escalier { $number }
        [finished] { " " }au centre
       *[track] { " " }en case { $number }
    }
    .alone =
        { $place ->
            [start] sort
            [column] escalier { $number }
            [finished] pion { $token } au centre
           *[track] case { $number }
        }
    .brief =
        { $place ->
            [start] sort
            [column] escalier { $number }
            [finished] au centre
           *[track] case { $number }
        }
part-bot-move =
    { $captures ->
        [0] { part-landing.alone }
       *[other] pion { $token }{ part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , prend { $victims }
    }
part-safe =
    { $safe ->
        [yes] , à l'abri
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] , reste { $steps }
    }
part-owned-token =
    { $who ->
        [you] Ton pion { $token }
        [person] { $who_name }, pion { $token }
       *[other] Pion { $token } { part-of-bot }
    }
part-turn =
    { $who ->
        [you] À toi
       *[other] À { $who_name }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move = { part-rolls }, aucun coup.
    .brief = { part-rolls.brief }, rien.
no-move-blocked = { part-rolls }, bloqué par { $blocker }, case { $number }.
    .brief = { part-rolls.brief }, bloqué par { $blocker }.
moved = Pion { $token }{ part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Sort
            [column] Escalier { $number }
            [finished] Au centre
           *[track] Case { $number }
        }{ part-capture }.
    .full = Pion { $token }{ part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } fait { $roll }, { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll }, { part-landing.brief }{ part-capture }.
    .full = { $who_name } fait { $roll }, pion { $token }{ part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-in-danger =
    { $count ->
        [one] Le pion { $tokens } est
       *[other] Les pions { $tokens } sont
    } en danger
part-some-in-danger =
    { $count ->
        [one] Un pion est
       *[other] Des pions sont
    } en danger
landed-in-danger = Il y est en danger.
    .brief = En danger.
alert = { part-in-danger }.
    .brief = { $tokens } en danger.
    .full = { part-in-danger } devant { $chasers }.
alert-for = { part-some-in-danger } : { $tokens }.
    .full = { part-some-in-danger } devant { $chasers } : { $tokens }.
roll-again = Relance.
    .brief = Relance.
roll-again-last-six = Relance, mais un six fait perdre le tour.
    .brief = Relance, mais pas de six.
auto-roll-paused = Le lancer automatique est en pause : tape { $roll_key }.
rolls-again = Encore.
    .full = Et rejoue.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn =
    { $who ->
        [you] À toi.
       *[other] À { $who_name } de jouer.
    }
won =
    { $who ->
        [you] Tu gagnes !
       *[other] { $who_name } gagne.
    }
penalty =
    { $count ->
        [one] Un six, tour perdu.
        [2] Deuxième six, tour perdu.
        [3] Troisième six, tour perdu.
        [4] Quatrième six, tour perdu.
        [5] Cinquième six, tour perdu.
       *[other] { $count } fois six, tour perdu.
    }
put-back =
    { part-owned-token } revient { $place ->
        [yard] à l'écurie
        [column] à l'escalier { $number }
       *[track] case { $number }
    }.

summary-capture =
    { $who ->
        [you] Tu prends { $victims }.
       *[other] { $who_name } prend { $victims }.
    }
summary-move = { part-owned-token }{ part-landing }.
summary-no-move = { $who_name }, aucun coup.
summary-penalty = { $who_name }, trop de six.
summary-nothing = Il ne s'est encore rien passé.
recap-nothing = Rien à signaler.

choose = Quel pion ? { $choices } ; ou { $last } ?
    .brief = Quel pion ? { $choices } ; ou { $last } ?
choose-only = Quel pion ? Il n'y a qu'un coup. { $choices } ?
choice-list = { $first } ; { $last }
choice-gist = pion { $token }, { $effects }
    .brief = { $token }, { $effects }
choice-first-gist = Pion { $token }, { $effects }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] le plus avancé
        [second] en deuxième position
        [third] en troisième position
       *[last] le moins avancé
    }
    .brief =
        { $order ->
            [first] devant
            [second] en deuxième
            [third] en troisième
           *[last] derrière
        }
choice-moves-on = avancer
choice = Pion { $token }, { $effects }
choice-captures = prendre { $victims }
choice-finishes = aller au centre
choice-enters = sortir
choice-column = monter à l'escalier { $number }
    .brief = monter à l'escalier { $number }
choice-reaches-column = atteindre l'escalier
    .brief = vers l'escalier
choice-in-column = monter l'escalier
    .brief = monter
choice-safe = se mettre à l'abri
    .brief = s'abriter
choice-leaves-safety = quitter un abri
choice-forms-pair = former une paire
    .brief = paire
choice-joins = rejoindre le pion { $token }
choice-twin = tout comme le pion { $token }
choice-parts = se séparer du pion { $token }
choice-gets-away = s'échapper
choice-escapes = échapper à { $chasers }
    .brief = s'échapper
choice-into-danger = se mettre en danger
    .brief = vers le danger
choice-still-in-danger = rester en danger
    .brief = rester en danger
choice-risk = { $verdict } : { $threats }, risque de { $percent } pour cent
choice-exposes = exposer { part-the } { part-tokens }
choice-route = de la case { $origin } à la case { $target }
    .full = de la case { $origin } à la case { $target }{ part-to-go }
choose-first = Choisis d'abord un pion à avancer de { $roll }.
cannot-finished = Le pion { $token } est déjà au centre.
cannot-enter = Pour sortir le pion { $token }, il faut un { $rolls }.
cannot-pass = Le pion { $token } est bloqué par { $who_name }, case { $number }.
cannot-overshoot =
    { $steps ->
        [1] Pour le pion { $token }, il faut faire 1.
       *[other] Pour le pion { $token }, il faut faire { $steps } ou moins.
    }

table = Table de jeu
you-play = Tu joues { $colour }, contre { $rivals }.
plays-colour = { $name } joue { $colour }
colour-is-a-bot = { $colour } est un robot
resumed = Partie reprise.
nothing-to-resume = Il n'y a aucune partie en cours.
game-over = Fin de la partie
game-is-over = Fin de la partie.
standing =
    { $rank ->
        [2] Deuxième
        [3] Troisième
       *[4] Quatrième
    } : { $who_name }, à { $steps } pas de la fin.
standing-played-on = { standing }
play-again = Rejouer
new-game-question = Commencer une autre partie ? Celle-ci reste dans Charger une partie.
new-game-question-unkept = Commencer une autre partie ?
keep-game = Garder la partie pour plus tard
give-up = Abandonner
give-up-help = La partie s'arrête et compte comme une défaite.
stay = Rester
game-kept = Partie gardée.
game-kept-until-exit = Impossible d'enregistrer la partie : elle sera perdue quand tu quitteras le jeu.
given-up = Partie abandonnée.
save-name = Lancer { NUMBER($number, useGrouping: 0) }
saved = Enregistrée sous { $name }.
finished-game-is-kept = Cette partie est terminée. Elle est dans Charger une partie, sous Parties terminées.
left-table = Tu as quitté la table. { $reason }
not-your-seat = Cette place n'est pas la tienne.
not-your-turn = Ce n'est pas ton tour.
request-too-late = La partie a déjà avancé.
move-not-allowed = Ce coup est contraire aux règles.

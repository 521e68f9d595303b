### French, model-translated. The files in locales/en explain the variables.

board-status = État du plateau
status-player = { $player } : { $finished }/4 au centre
    .spoken = { $player } : { $finished } sur 4 au centre
status-token =
    Pion { $token } ({ $place ->
        [yard] écurie
        [column] escalier { $number }/6
        [finished] centre
       *[track] case { $number }
    })
    .spoken =
        Pion { $token } ({ $place ->
            [yard] écurie
            [column] escalier { $number } sur 6
            [finished] centre
           *[track] case { $number }
        })
status-last-roll = Dernier lancer : { $roll }

where =
    { part-Tokens }, { $place ->
        [yard] à l'écurie
        [column] escalier { $number }{ part-to-go }
        [finished] au centre
       *[track] case { $number }{ part-to-go }
    }.
all-in-yard = Tous les pions à l'écurie.
token-safe = À l'abri.
token-in-danger = En danger : { $threats }.
token-company = Ici aussi : { $tokens }.
neighbour-behind = { $who_name }, { $steps } pas derrière.
neighbour-ahead = { $who_name }, { $steps } pas devant.

danger = { part-Tokens } en danger : { $threats }.
threat = { $who_name } avec un { $rolls }
threat-after-six = { $who_name } avec un 6, puis un { $rolls }
danger-none = Aucun danger.
danger-none-further = Aucun danger, même après un 6.
danger-chance = Risque de prise : environ { $percent } pour cent.
if-token-moves = Si le pion { $token } avance : { $answer }

can-capture = Le pion { $token } peut prendre { $targets }.
target = { player-as-object } avec un { $rolls }
can-capture-none = Rien à prendre.
beyond-reach = Hors de portée : { $targets }.
far-target = { $who_name }, { $steps } pas devant le pion { $token }
answer-for = Pour { $who_name } : { $answer }
since-turn-of =
    Depuis { $who ->
        [squirrel] qu'{ $who_name }
        [elephant] qu'{ $who_name }
        [eagle] qu'{ $who_name }
       *[other] que { $who_name }
    } a joué :
questions-about =
    Questions sur { $who ->
        [you] toi
       *[other] { $who_name }
    }.

score-lead =
    { $who ->
        [you] Tu mènes
       *[other] { $who_name } mène
    } avec { $steps } pas d'avance.
score-all-level = Égalité parfaite.
score-shared = À égalité en tête : { $players }.
score-behind =
    { $who ->
        [you] Tu as
       *[other] { $who_name } a
    } { $steps } pas de retard.
score-none-finished = Aucun pion au centre.
score-finished = Au centre : { $counts }.
score-count = { $who_name } { $count }

turn-to-roll = { part-turn } de lancer.
turn-to-choose = { part-turn } de choisir un pion. Le dé indique { $roll }.
turn-of-bot = { part-turn } de jouer. { $roll_key } accélère les robots.
turn-game-over = La partie est terminée. { $result }
players = { $players }.

square =
    { $place ->
        [yard] Écurie
        [column] Escalier { $number }
        [finished] Centre
       *[track] { $number }
    }
square-star = étoile
square-start = départ de { $colour }
square-safe = abri

messages = Historique
first-message = Premier message :
latest-message = Dernier message :

picture-on = Dessin du plateau affiché.
picture-off = Dessin du plateau masqué.
letter-red = R
letter-blue = B
letter-green = V
letter-yellow = J
picture-legend = * étoile, ► départ, ○ origine, < destination, [2] ou ! coup possible, = au centre

### Spanish, model-translated. The files in locales/en explain the variables.

board-status = Estado del tablero
status-player = { $player }: { $finished }/4 en la meta
    .spoken = { $player }: { $finished } de 4 en la meta
status-token =
    Ficha { $token } ({ $place ->
        [yard] casa
        [column] pasillo { $number }/6
        [finished] meta
       *[track] casilla { $number }
    })
    .spoken =
        Ficha { $token } ({ $place ->
            [yard] casa
            [column] pasillo { $number } de 6
            [finished] meta
           *[track] casilla { $number }
        })
status-last-roll = Último tiro: { $roll }

where =
    { part-Tokens } { $place ->
        [yard] en casa
        [column] en el { $number } del pasillo{ part-to-go }
        [finished] en la meta
       *[track] en el { $number }{ part-to-go }
    }.
all-in-yard = Todas las fichas en casa.
token-safe = A salvo.
token-in-danger = En peligro: { $threats }.
token-company = También aquí: { $tokens }.
neighbour-behind = { $who_name }, { $steps } por detrás.
neighbour-ahead = { $who_name }, { $steps } por delante.

danger = { part-Tokens } en peligro: { $threats }.
threat = { $who_name } con un { $rolls }
threat-after-six = { $who_name } con un 6 y luego un { $rolls }
danger-none = Sin peligro.
danger-none-further = Sin peligro, ni tras un 6.
danger-chance = Riesgo de perder una ficha: un { $percent } por ciento.
if-token-moves = Si avanza la ficha { $token }: { $answer }

can-capture = La ficha { $token } puede comer { $targets }.
target = a { player-as-object } con un { $rolls }
can-capture-none = No hay a quién comer.
beyond-reach = Fuera de alcance: { $targets }.
far-target = { $who_name }, { $steps } por delante de la ficha { $token }
answer-for = Para { $who_name }: { $answer }
since-turn-of = Desde el último turno de { $who_name }:
questions-about =
    Preguntas sobre { $who ->
        [you] ti
       *[other] { $who_name }
    }.

score-lead =
    { $who ->
        [you] Llevas
       *[other] { $who_name } lleva
    } { part-steps } de ventaja.
score-all-level = Empate total.
score-shared = Empate en cabeza: { $players }.
score-behind =
    { $who ->
        [you] Vas
       *[other] { $who_name } va
    } { $steps } por detrás.
score-none-finished = Ninguna ficha en la meta.
score-finished = En la meta: { $counts }.
score-count = { $who_name } { $count }

turn-to-roll =
    { $who ->
        [you] Te toca tirar.
       *[other] Le toca tirar a { $who_name }.
    }
turn-to-choose =
    { $who ->
        [you] Te toca elegir ficha.
       *[other] Le toca elegir ficha a { $who_name }.
    } Ha salido un { $roll }.
turn-of-bot = Turno de { $who_name }. { $roll_key } acelera a los bots.
turn-game-over = La partida ha terminado. { $result }
players = { $players }.

square =
    { $place ->
        [yard] Casa
        [column] Casilla { $number } del pasillo
        [finished] Meta
       *[track] { $number }
    }
square-star = estrella
square-start = salida de { $colour }
square-safe = segura

messages = Mensajes
first-message = Primer mensaje:
latest-message = Último mensaje:

picture-on = Dibujo del tablero activado.
picture-off = Dibujo del tablero desactivado.
letter-red = R
letter-blue = Z
letter-green = V
letter-yellow = A
picture-legend = * estrella, ► salida, ○ origen, < destino, [2] o ! jugada posible, = en la meta

### Spanish, model-translated. The files in locales/en explain the variables.

you = Tú
colour-red = Rojo
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarillo
bot-random =
    { $count ->
        [1] Bot aleatorio
       *[other] { $count } bots aleatorios
    }
bot-simple =
    { $count ->
        [1] Bot sencillo
       *[other] { $count } bots sencillos
    }
bot-careful =
    { $count ->
        [1] Bot prudente
       *[other] { $count } bots prudentes
    }
bot-expert =
    { $count ->
        [1] Bot experto
       *[other] { $count } bots expertos
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
player-as-object =
    { $who ->
        [you] tu ficha
       *[other] { $who_name }
    }
one-through-four = de la 1 a la 4
part-tokens =
    { $count ->
        [one] ficha { $tokens }
       *[other] fichas { $tokens }
    }
part-Tokens =
    { $count ->
        [one] Ficha { $tokens }
       *[other] Fichas { $tokens }
    }
part-the =
    { $count ->
        [one] la
       *[other] las
    }
part-your =
    { $count ->
        [one] tu
       *[other] tus
    }
owned-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
       *[other] { part-tokens } de { $who_name }
    }
captured-tokens =
    { $who ->
        [you] { part-your } { part-tokens }
       *[other] { part-the } { part-tokens } de { $who_name }
    }
    .brief =
        { $who ->
            [you] { part-your } { $tokens }
           *[other] a { $who_name }
        }

part-rolls =
    { $who ->
        [you] Sacas { $roll }
       *[other] { $who_name } saca { $roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] sale de casa
        [column] al { $number } del pasillo
        [finished] a la meta
       *[track] al { $number }
    }
    .after-roll =
        { $place ->
            [start] sale de casa
            [column] va al { $number } del pasillo
            [finished] ficha { $token } a la meta
           *[track] va al { $number }
        }
    .brief =
        { $place ->
            [start] sale
            [column] pasillo { $number }
            [finished] a la meta
           *[track] casilla { $number }
        }
part-bot-move =
    { $captures ->
        [0] { part-landing.after-roll }
       *[other] ficha { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , se come { $victims }
    }
part-safe =
    { $safe ->
        [yes] , a salvo
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
        [one] , falta { $steps }
       *[other] , faltan { $steps }
    }
# A voice reads 21 as "veintiuno" before any noun, so numbers that end in 1 are written out.
part-steps-number =
    { $steps ->
        [1] un
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
        [61] sesenta y un
        [71] setenta y un
        [81] ochenta y un
        [91] noventa y un
        [101] ciento un
        [121] ciento veintiún
        [131] ciento treinta y un
        [141] ciento cuarenta y un
        [151] ciento cincuenta y un
        [161] ciento sesenta y un
        [171] ciento setenta y un
        [181] ciento ochenta y un
        [191] ciento noventa y un
        [201] doscientos un
        [221] doscientos veintiún
       *[other] { $steps }
    }
part-steps =
    { $steps ->
        [one] un paso
       *[other] { part-steps-number } pasos
    }
part-owned-token =
    { $who ->
        [you] Tu ficha { $token }
       *[other] Ficha { $token } de { $who_name }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move =
    { part-rolls }, { $who ->
        [you] no mueves
       *[other] no mueve
    }.
    .brief = { part-rolls.brief }, nada.
no-move-blocked = { part-rolls }, barrera de { $blocker } en el { $number }.
    .brief = { part-rolls.brief }, barrera de { $blocker }.
moved = Ficha { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Sale
            [column] Pasillo { $number }
            [finished] A la meta
           *[track] Casilla { $number }
        }{ part-capture }.
    .full = Ficha { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } saca { $roll }, { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.brief }{ part-capture }.
    .full = { $who_name } saca { $roll }, ficha { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-is =
    { $count ->
        [one] está
       *[other] están
    }
part-The =
    { $count ->
        [one] La
       *[other] Las
    }
landed-in-danger = Ahí está en peligro.
    .brief = En peligro.
alert = { part-The } { part-tokens } { part-is } en peligro.
    .brief = { $tokens } en peligro.
    .full = { part-The } { part-tokens } { part-is } en peligro por { $chasers }.
alert-for = { part-The } { $tokens } { part-is } en peligro.
    .full = { part-The } { $tokens } { part-is } en peligro por { $chasers }.
roll-again = Tira otra vez.
    .brief = Otra vez.
roll-again-last-six = Tira otra vez, pero con un seis pierdes el turno.
    .brief = Otra vez, pero sin seis.
auto-roll-paused = El tiro automático espera a que pulses { $roll_key }.
rolls-again = Repite.
    .full = Otro tiro.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn =
    { $who ->
        [you] Te toca.
       *[other] Turno de { $who_name }.
    }
won =
    { $who ->
        [you] ¡Ganas!
       *[other] Gana { $who_name }.
    }
penalty =
    { $count ->
        [one] Un seis acaba el turno.
        [2] Dos seises, turno perdido.
        [3] Tres seises, turno perdido.
        [4] Cuatro seises, turno perdido.
        [5] Cinco seises, turno perdido.
       *[other] { $count } seises, turno perdido.
    }
put-back =
    { part-owned-token } vuelve { $place ->
        [yard] a casa
        [column] al { $number } del pasillo
       *[track] al { $number }
    }.

summary-capture =
    { $who ->
        [you] Te comes { $victims }.
       *[other] { $who_name } se come { $victims }.
    }
summary-move = { part-owned-token } { part-landing }.
summary-no-move =
    { $who ->
        [you] No mueves.
       *[other] { $who_name } no mueve.
    }
summary-penalty = { $who_name }, demasiados seises.
summary-nothing = Aún no ha pasado nada.
recap-nothing = Sin novedades.

choose = ¿Qué ficha? ¿{ $choices }; o { $last }?
    .brief = ¿Qué ficha? ¿{ $choices }; o { $last }?
choose-only = ¿Qué ficha? Solo hay una jugada. ¿{ $choices }?
choice-list = { $first }; { $last }
choice-gist = ficha { $token }, { $effects }
    .brief = { $token }, { $effects }
choice-first-gist = Ficha { $token }, { $effects }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] la de delante
        [second] la que va segunda
        [third] la que va tercera
       *[last] la de atrás
    }
    .brief =
        { $order ->
            [first] delante
            [second] va segunda
            [third] va tercera
           *[last] atrás
        }
choice-moves-on = avanzar
choice = Ficha { $token }, { $effects }
choice-captures = comer a { $victims }
choice-finishes = llegar a la meta
choice-enters = salir de casa
choice-column = ir por el pasillo al { $number }
    .brief = ir al pasillo { $number }
choice-reaches-column = entrar al pasillo
    .brief = entrar al pasillo
choice-in-column = seguir por el pasillo
    .brief = por el pasillo
choice-safe = ponerse a salvo
    .brief = ponerse a salvo
choice-leaves-safety = salir de su casilla segura
choice-forms-pair = formar pareja
    .brief = pareja
choice-joins = unirse a la ficha { $token }
choice-twin = igual que la ficha { $token }
choice-parts = separarse de la ficha { $token }
choice-gets-away = escapar
choice-escapes = escapar de { $chasers }
    .brief = escapar
choice-into-danger = quedar en peligro
    .brief = con peligro
choice-still-in-danger = avanzar, aún en peligro
    .brief = aún en peligro
choice-risk = { $verdict }: { $threats }, riesgo del { $percent } por ciento
choice-exposes = exponer { part-the } { part-tokens }
choice-route = de la casilla { $origin } a la casilla { $target }
    .full = de la casilla { $origin } a la casilla { $target }{ part-to-go }
choose-first = Ha salido un { $roll }. Primero elige ficha.
cannot-finished = La ficha { $token } ya está en la meta.
cannot-enter = La ficha { $token } necesita un { $rolls } para salir de casa.
cannot-pass = La ficha { $token } choca con la barrera de { $who_name } en el { $number }.
cannot-overshoot =
    { $steps ->
        [1] La ficha { $token } necesita un 1.
       *[other] La ficha { $token } necesita { $steps } o menos.
    }

table = Mesa
you-play = Eres { $colour }, contra { $rivals }.
plays-colour = { $name } es { $colour }
colour-is-a-bot = { $colour } es un bot
resumed = Partida reanudada.
nothing-to-resume = No hay ninguna partida sin terminar.
game-over = Fin de la partida
game-is-over = Fin de la partida.
standing =
    { $rank ->
        [2] Segundo
        [3] Tercer
       *[4] Cuarto
    } puesto: { $who_name }, a { part-steps } de ganar.
standing-played-on =
    { $rank ->
        [3] Tercer
       *[4] Cuarto
    } puesto: { $who_name }, a { part-steps } de terminar.
play-again = Jugar otra vez
new-game-question = ¿Empezar otra partida? Esta queda en Abrir partida.
new-game-question-unkept = ¿Empezar otra partida?
keep-game = Guardar la partida para luego
give-up = Abandonar
give-up-help = La partida termina y cuenta como derrota.
stay = Seguir jugando
game-kept = Partida guardada.
game-kept-until-exit = La partida no se puede guardar: solo se conserva hasta que salgas.
given-up = Partida abandonada.
save-name = Tiro { $number }
saved = Guardada como { $name }.
finished-game-is-kept = Esta partida ha terminado. Está en Abrir partida, dentro de Partidas terminadas.
left-table = Has dejado la mesa. { $reason }
not-your-seat = Ese asiento no es tuyo.
not-your-turn = No es tu turno.
request-too-late = La partida ya ha avanzado.
move-not-allowed = Esa jugada va contra las reglas.

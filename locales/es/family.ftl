command-take-back = Deshacer la jugada
command-take-back-help = Deshace tu última elección. Los dados no cambian, y la partida se marca como con ayuda.
taken-back = Jugada deshecha.
nothing-to-take-back = Solo se puede deshacer una jugada que se haya elegido, y solo hasta que tire la siguiente persona o alguien gane.
command-take-seat = Ocupar el asiento de un bot
command-take-seat-help = Una persona sigue en lugar de un bot. Para ella, la partida no cuenta en las estadísticas.
no-bot-to-replace = No juega ningún bot.
plays-colour-now = { $name } es ahora { $colour }.
who-gives-up = Quién abandona
everyone = Todos
hand-to-bot-help = Un bot ocupa este asiento, y los demás siguen. Solo es una derrota para esta persona.
handed-to-bot = { $name } se ha ido, y { $colour } es ahora un bot.
play-on =
    { $place ->
        [3] Seguir por el tercer puesto
       *[2] Seguir por el segundo puesto
    }
playing-on =
    { $place ->
        [3] Se juega por el tercer puesto.
       *[2] Se juega por el segundo puesto.
    }
teams-need-four = Los equipos necesitan cuatro jugadores, no { $count }: añade jugadores o desactiva Equipos.
group-house-rules = Reglas de la casa
value-quick = rápido
option-preset-help = Fija todas las reglas a la vez. Al llegar a cada reglamento oyes qué tiene de especial.
option-safe-stars = Estrellas seguras
option-safe-stars-help = Si se desactiva, las cuatro estrellas son casillas normales.
option-tokens-to-win = Fichas para ganar
option-tokens-to-win-help = Gana quien lleve este número de fichas a la meta. Todos siguen teniendo cuatro. Un equipo necesita el doble.
option-head-start = Una ficha ya fuera
option-head-start-help = La ficha 1 de cada color empieza en su casilla de salida.
option-three-tries = Tres intentos para salir de casa
option-three-tries-help = Sin fichas en juego, tienes hasta tres tiros para sacar una.
option-must-capture = Comer es obligatorio
option-must-capture-help = Si puedes comer una ficha, tienes que hacerlo.
option-teams = Equipos
option-teams-help = Cuatro jugadores forman dos equipos, con los compañeros en esquinas opuestas. Los compañeros ni se comen ni se bloquean.
rules-short-goal = Lleva { $count } de tus cuatro fichas de casa a la meta antes que nadie.
rules-team-goal = Gana el equipo que antes lleve { $count } de sus ocho fichas a la meta.
rules-safe-starts-only = Solo las cuatro casillas de salida son seguras. Las estrellas son casillas normales.
rules-nothing-safe = Ninguna casilla del circuito es segura.
cannot-but-capture = La ficha { $token } no puede moverse: comer es obligatorio.
odds-are-rough = En esta mesa es solo un cálculo aproximado.
you-and-partner = tú y tu compañero
your-partner = Tu compañero es { $who_name }.
of-your-partner = { $tokens }, tu compañero
teams-are = { $first } juegan contra { $second }.
your-team-won = ¡Gana tu equipo!
team-won = Ganan { $team }.
team-leads = En cabeza por { part-steps }: { $team }.
team-count = { $team } { $count }
team-standing = Segundo puesto: { $team }, a { part-steps }.
took-place =
    { $who ->
        [you] Consigues
       *[other] { $who_name } consigue
    } el { $place ->
        [3] tercer
       *[2] segundo
    } puesto.
games-won = Partidas ganadas: { $counts }.
close-menu-first = Cierra antes este menú, con Escape.
host-decides-to-play-on = El anfitrión decide si se sigue jugando.

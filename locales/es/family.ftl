command-take-back = Deshacer la jugada
command-take-back-help = Deshace tu última elección. Los dados no cambian, y la partida se marca como con ayuda.
taken-back = Jugada deshecha.
nothing-to-take-back = Solo se puede deshacer una elección, y solo hasta que tire la siguiente persona o alguien gane.
command-take-seat = Ocupar el asiento de un bot
command-take-seat-help = Una persona sigue en lugar de un bot. Para ella, la partida no cuenta en las estadísticas.
no-bot-to-replace = No juega ningún bot.
plays-colour-now = { $name } juega ahora con { $colour }.
who-gives-up = Quién abandona
everyone = Todos
hand-to-bot-help = Un bot ocupa este asiento, y los demás siguen. Solo es una derrota para esta persona.
handed-to-bot = { $name } se ha ido, y un bot juega con { $colour }.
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

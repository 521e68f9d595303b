todays-game = Partida del día
daily-help = Hoy todos tienen los mismos dados, y gana quien elige bien. Solo cuenta tu primer intento.
daily-game-of = Partida del { $date }
daily-date = { $day } de { part-month }
daily-date-in-year = { $date } de { $year }
part-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
daily-first-try = { $game }: el intento que cuenta.
daily-welcome = Hoy todos tienen los mismos dados, y gana quien elige bien. Ganas con dos fichas en la meta.
daily-practice = { $game }: para practicar.
daily-hint-shows = Con un consejo, tu resultado dirá «con ayuda».
daily-streak = { part-count-masculine } días seguidos ganando.
daily-streak-begins = Gana también la del día siguiente y tendrás una racha.
daily-practise = Jugar para practicar
daily-earlier = Días anteriores
daily-unfinished = sin terminar
daily-player = Jugador
daily-player-help = Cada persona tiene su primer intento y su racha. Intro cambia quién juega.
daily-record = Días ganados: { $won } de { $played }
daily-record-help = La racha son los días seguidos ganados al primer intento. Estas partidas no entran en las estadísticas.
daily-won = ganada en { part-rolls-made }
daily-lost = perdida, a { part-steps } de ganar
daily-given-up = abandonada
daily-helped = con ayuda
daily-for-friends = Ludo Audio, partida del { $date }: { $result }.
daily-copy = Copiar mi resultado
daily-copy-help = Una línea para tus amigos. No revela nada.
daily-copied = Copiado.
daily-no-clipboard = No se ha podido copiar.
daily-line = Una forma de ganar
daily-line-help = Muestra una victoria con estos dados, desde donde tu partida tomó otro camino.
daily-left-line = En el tiro { $number } elegiste la ficha { $token }. Aquí se mueve la ficha { $better }.
daily-stopped-on-line = Ibas camino de ganar cuando lo dejaste.
usage-daily = ludo-audio daily: va directo a la mesa de la partida del día.
flag-date = --date 2026-12-01: la partida de un día anterior, para daily.
daily-bad-date = --date no puede ser «{ $value }»: indica año, mes y día, como { $example }.
daily-not-yet = La partida del { $date } aún no ha llegado: hoy es { $today }.
daily-finish-first = Este es el intento que cuenta, así que termínalo primero.
daily-file-would-spoil = Muestra los dados de un día que aún no has terminado. Juega antes la Partida del día.

### Spanish, model-translated. The files in locales/en explain the variables.

no-statistics = Aún no hay partidas contadas
statistics-help = Cada partida cuenta una vez, al ganarse o abandonarse. Abandonar es perder. Las partidas con dados fijados no cuentan.
record =
    { $name } contra { $opponents ->
        [one] un rival
       *[other] { $opponents } rivales
    }: ganó { $won } de { $played }
record-streak = racha { $streak }, mejor racha { $best }
record-captures = fichas comidas { $made }, perdidas { $suffered }
record-time =
    mejor tiempo { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    } y { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }
record-rolls = mínimo de tiros { $rolls }
record-assisted = { $count } con consejos o avisos
die-faces = El dado, en { part-rolls-made }: { $counts }
face-count =
    el { $face } salió { $count ->
        [one] una vez
       *[other] { $count } veces
    }
person-games =
    { $name }: ganó { $won } de { $played ->
        [one] una partida
       *[other] { $played } partidas
    }
person-help = Intro abre el nivel, los resultados y la práctica de esta persona.
person-details = Detalles
reset-statistics = Borrar las estadísticas
reset-question = ¿Borrar para siempre todas las estadísticas?
statistics-were-reset = Estadísticas borradas.

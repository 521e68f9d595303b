### Spanish, model-translated. The files in locales/en explain the variables.

no-statistics = Aún no hay partidas contadas
statistics-help = Cada partida cuenta una vez, al ganarse o abandonarse. Abandonar es perder. Las partidas con dados fijados no cuentan.
part-won =
    { $won ->
        [1] una
        [21] veintiuna
        [31] treinta y una
        [41] cuarenta y una
        [51] cincuenta y una
        [61] sesenta y una
        [71] setenta y una
        [81] ochenta y una
        [91] noventa y una
       *[other] { $won }
    }
part-played =
    { $played ->
        [1] una
        [21] veintiuna
        [31] treinta y una
        [41] cuarenta y una
        [51] cincuenta y una
        [61] sesenta y una
        [71] setenta y una
        [81] ochenta y una
        [91] noventa y una
       *[other] { $played }
    }
record =
    { $name } contra { $opponents ->
        [one] un rival
       *[other] { $opponents } rivales
    }: victoria en { part-won } de { part-played }
record-streak = racha { $streak }, mejor racha { $best }
record-captures = fichas comidas { $made }, perdidas { $suffered }
part-minutes =
    { $minutes ->
        [1] un
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
       *[other] { $minutes }
    }
part-seconds =
    { $seconds ->
        [1] un
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
       *[other] { $seconds }
    }
record-time =
    mejor tiempo { $minutes ->
        [one] un minuto
       *[other] { part-minutes } minutos
    } y { $seconds ->
        [one] un segundo
       *[other] { part-seconds } segundos
    }
record-rolls = mínimo de tiros { $rolls }
record-assisted = { part-count-feminine } con consejos o avisos
record-helped = { part-count-feminine } con ayuda
die-faces = El dado, en { part-rolls-made }: { $counts }
face-count =
    el { $face } salió { $count ->
        [one] una vez
       *[other] { part-count-feminine } veces
    }
person-games =
    { $name }: victoria en { part-won } de { $played ->
        [one] una partida
       *[other] { part-played } partidas
    }
person-help = Intro abre el nivel, los resultados y la práctica de esta persona.
person-details = Detalles
reset-statistics = Borrar las estadísticas
reset-question = ¿Borrar para siempre todas las estadísticas?
statistics-were-reset = Estadísticas borradas.

### Spanish, model-translated. The files in locales/en explain the variables.

badges = Insignias
badges-of = Insignias de { $name }
badges-earned =
    { $count ->
        [one] una ganada
       *[other] { $count } ganadas
    }
badge-held = { $badge }, ganada: { $feat }
badge-not-held = { $badge }, aún no: { $feat }
badges-waiting = Todavía se están buscando insignias en tus partidas anteriores.
new-badge = Nueva insignia: { $badge }, por { $feat }.
new-badges = Nuevas insignias: { $badges }.
old-badges =
    Tus partidas anteriores te dan { $count ->
        [one] una insignia
       *[other] { $count } insignias
    }.
where-badges-are = Las insignias están en Rivales y en Estadísticas.
badges-for = Para { $name }: { $news }

badge-first-win = Buen comienzo
feat-first-win = ganar por primera vez
badge-full-table = Mesa llena
feat-full-table = ganar a tres rivales a la vez
badge-doorstep = A las puertas
feat-doorstep = comer una ficha a seis casillas o menos de su pasillo
badge-double = Golpe doble
feat-double = comer dos fichas en un turno
badge-hunter = Gran caza
feat-hunter = comer cinco fichas en una partida
badge-photo-finish = Por los pelos
feat-photo-finish = ganar con un rival a seis pasos o menos de la victoria
badge-comeback = Remontada
feat-comeback = ganar tras ir 60 pasos por detrás
badge-untouched = Sin un rasguño
feat-untouched = ganar a tres rivales sin que te coman
badge-peaceful = En son de paz
feat-peaceful = ganar una partida larga sin comer ninguna ficha
badge-shutout = Paliza
feat-shutout = ganar una partida larga sin que ningún rival meta una ficha
badge-streak = En racha
feat-streak = ganar cinco partidas seguidas
badge-giant = Matagigantes
feat-giant = ganar sin ayuda al bot experto o a Águila
badge-summit = En la cima
feat-summit = ganar un duelo a Águila

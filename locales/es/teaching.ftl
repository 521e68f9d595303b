### Spanish, model-translated. The files in locales/en explain the variables.

part-risk = un riesgo del { $percent } por ciento de perder { part-steps }
part-pursuers =
    { $count ->
        [one] una ficha rival
       *[other] { $count } fichas rivales
    }
part-two-chances = { $percent } frente a { $other_percent } por ciento

reason-wins = gana
reason-captures = come a { $victims } y le quita { part-steps }
reason-finishes = llega a la meta
reason-column = pone a salvo { part-steps } en el pasillo
reason-enters = sale de casa
reason-escapes = escapa de { part-risk }
reason-avoids-risk = le evita a la ficha { $other } { part-risk }
reason-smaller-risk = corre { $own }, y la ficha { $other } correría { part-risk }
reason-shields = protege a la ficha { $token } de { part-risk }
reason-later-risk = reduce el riesgo de la ficha { $token } en dos tiros: { part-two-chances }
reason-chase = da más opciones de comer en el próximo tiro: { part-two-chances }
reason-later-chase = da más opciones de comer en dos tiros: { part-two-chances }
reason-wasted-rolls = desperdicia menos tiros: { part-two-chances }
reason-refuge = da más opciones de caer a salvo en el próximo tiro: { part-two-chances }
reason-safe =
    llega a una casilla segura{ $count ->
        [0] { "" }
       *[other] , con { part-pursuers } justo detrás
    }
reason-ambush = deja que la ficha { $other } espere a salvo el paso de { part-pursuers }
reason-stays-safe = evita que la ficha { $other } deje su casilla segura
reason-already-home = no gasta pasos en la ficha { $other }, ya a salvo en el pasillo
reason-pair = forma pareja
reason-keeps-pair = mantiene a la ficha { $other } en pareja
reason-runs = huye con { part-steps } en juego y { part-pursuers } detrás
reason-stays-behind = evita que la ficha { $other } quede delante de { part-pursuers }
reason-can-wait = la ficha { $other } puede esperar, pues dos tiros no la comen, y a esta le falta más camino
reason-expert = el experto la prefiere
reason-despite = { $reason }, pese a { $risks }
risk-own = { part-risk }
risk-other = { part-risk } con la ficha { $token }

on-squares =
    { $who_name } en { $count ->
        [one] la casilla
       *[other] las casillas
    } { $squares }.
nobody-else-on-track = No hay nadie más en el circuito.
review-position = La posición: { $layout }

rating = { $name }: índice { $rating }, nivel { $level }.
rating-meaning = El índice son los puntos perdidos en 100 elecciones: cuanto más bajo, mejor.
rating-change =
    { $effect ->
        [gain] Mejora
       *[loss] Empeora
    } en { $change }.
rating-same = Sin cambios.
rating-game = Solo esta partida: { $rating }.
rating-games =
    Según { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.
rating-helped = { $name }: esta partida tuvo ayuda y no cuenta para el índice.
rating-waiting = { $name }: calculando el índice.
rating-none = { $name }: aún sin índice.
rating-help = Cuentan tus últimas { $games } partidas sin ayuda, y la suerte no. El bot sencillo tiene cerca de { $simple }, el prudente { $careful } y el experto cero.
levels = Niveles por encima de principiante: { $levels }.
level-bound = { $level } con menos de { $rating }
level-master = maestro
level-strong = avanzado
level-skilled = intermedio
level-casual = aficionado
level-beginner = principiante

rivalry =
    { $name } contra { $opponents ->
        [one] un rival
       *[other] { $opponents } rivales
    }, { $strongest }: ganó { $won } de { $played ->
        [one] una partida
       *[other] { $played } partidas
    }
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] el más fuerte { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] una persona
       *[other] con personas entre ellos
    }
rivalry-unknown = de fuerza no registrada
rivalry-help = Tus partidas, según el rival más fuerte de la mesa. Las partidas contra personas se cuentan aparte.

practice = Práctica
practice-help = Elige de nuevo en las posiciones que más te costaron, o en otras nuevas, y escucha el porqué.
practise-these = Practicar estas elecciones
who-practises = Quién practica
practice-due =
    Intro practica { $count ->
        [0] posiciones nuevas
        [one] una posición pendiente
       *[other] { $count } posiciones pendientes
    }
practice-finding = Buscando una posición.
practice-new = Una posición nueva.
practice-own = Una posición que ya jugaste.
practice-again = Otro intento con una que fallaste.
practice-other-rules = Sus reglas no son las de tus opciones.
practice-roll = Ha salido un { $roll }.
practice-sixes = Ha salido un seis, y van { $count } seguidos.
practice-right = Correcto. { $hint }
practice-close = Vale. La ficha { $token } es apenas mejor: { $reason }.
practice-wrong = Eso cuesta { part-points }. Es mejor la ficha { $token }: { $reason }.
practice-comes-back = Esta posición volverá.
practice-next = Siguiente posición
practice-why = Repetir el porqué
practice-end = Terminar la práctica
practice-score =
    Resolviste { $right } de { $tried ->
        [one] una posición
       *[other] { $tried } posiciones
    }.
help-practice = Aquí valen todas las preguntas, y Escape las muestra. Una posición con consejo vuelve. { $leave_key } termina la práctica.
help-practice-answer = La posición es la de antes de tu jugada. El número de una ficha dice cuánto vale moverla. Escape termina la práctica.

### Spanish, model-translated. The files in locales/en explain the variables.


reason-wins = ganaría la partida
reason-captures = comería a { $victims }
reason-captures-more = comería a { $victims }, que es la mejor presa
reason-finishes = llegaría a la meta
reason-column = quedaría a salvo en el pasillo
reason-enters = saldría de casa
reason-escapes = saldría del peligro
reason-less-danger = correría menos peligro que ahora
reason-avoids-risk = la ficha { $other } caería en peligro si la mueves
reason-smaller-risk = mover la ficha { $other } sería más arriesgado
reason-shields = así la ficha { $token } estaría más segura
reason-later-risk = así sería más difícil alcanzar luego a la ficha { $token }
reason-chase = tendrías más opciones de comer en el próximo tiro
reason-later-chase = tendrías más opciones de comer pronto
reason-wasted-rolls = sería más difícil desperdiciar el próximo tiro
reason-safe = llegaría a una casilla segura
reason-ambush = la ficha { $other } seguiría en su casilla segura mientras pasan los rivales
reason-stays-safe = la ficha { $other } seguiría en su casilla segura
reason-already-home = la ficha { $other } ya está a salvo en el pasillo
reason-pair = formaría pareja
reason-keeps-pair = la ficha { $other } seguiría en pareja
reason-runs = tiene más que perder y la persiguen
reason-stays-behind = la ficha { $other } tendría más rivales detrás si la mueves
reason-expert = el experto la prefiere
reason-close = hay poca diferencia, y la ficha { $other } es casi igual de buena
reason-despite = { $reason }, aunque luego te podrían comer { $exposed }
exposed-token = la ficha { $token }

on-squares = { $who_name } en { $squares }.
one-square = la casilla { $number }
nobody-else-on-track = No hay nadie más en el circuito.
review-position = La posición: { $layout }

level-master = maestro
level-strong = avanzado
level-skilled = intermedio
level-casual = aficionado
level-beginner = principiante
level-sure = nivel { $level }
level-unsure = nivel { $level } por ahora
level-not-yet = muy pocas elecciones para tener nivel
level-line = { $name }: { $level }.
level-early = { $name }: { $level }, pero aún es pronto.
level-rising = { $name }: { $level }, y mejorando.
level-steady = { $name }: { $level }, y estable.
level-falling = { $name }: { $level }, pero bajando.
level-master-meaning = Eliges casi tan bien como el bot experto.
level-strong-meaning = Eliges mejor que el bot prudente.
level-skilled-meaning = Eliges más como el bot prudente que como el sencillo.
level-casual-meaning = Eliges más o menos como el bot sencillo.
level-beginner-meaning = Todavía no eliges mucho mejor que al azar.
level-needs-more = Hacen falta más partidas para saberlo bien.
level-needs-games = Juega una partida entera para tenerlo.

rating =
    Índice de errores { $rating }, según { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.
rating-meaning = El índice mide los errores: cuanto más bajo, mejor. El bot experto tiene cero, el prudente cerca de { $careful } y el sencillo cerca de { $simple }.
rating-help = Solo cuentan tus elecciones, no el dado ni quién gana. El nivel sale de tus últimas { $games } partidas sin ayuda.
rating-helped = { $name }: esta partida se jugó con ayuda y no cuenta para el nivel.
your-game-had-help = Esta partida se jugó con ayuda y no cuenta para el nivel.
rating-waiting = { $name }: calculando el nivel.
rating-none = { $name }: aún sin nivel.

rivalry =
    { $name } contra { $opponents ->
        [one] un rival
       *[other] { $opponents } rivales
    }, { $strongest }: victoria en { part-won } de { $played ->
        [one] una partida
       *[other] { part-played } partidas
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
practice-help = Elige de nuevo en las posiciones donde más perdiste, o en otras nuevas, y escucha el porqué.
practise-these = Practicar estas elecciones
who-practises = Quién practica
practice-due =
    Intro practica { $count ->
        [0] posiciones nuevas
        [one] una posición pendiente
       *[other] { part-count-feminine } posiciones pendientes
    }
practice-finding = Buscando una posición.
practice-new = Una posición nueva.
practice-own = Una posición que ya jugaste.
practice-again = Otro intento con una que fallaste.
practice-other-rules = Sus reglas no son las de tus opciones.
practice-roll = Ha salido un { $roll }.
practice-sixes = Ha salido un seis, y van { $count } seguidos.
practice-right = Correcto, la ficha { $token } es la mejor: { $reason }.
practice-close = Vale. La ficha { $token } sería apenas mejor: { $reason }.
practice-wrong = No es la mejor jugada. Sería mejor la ficha { $token }: { $reason }.
practice-comes-back = Esta posición volverá.
practice-next = Siguiente posición
practice-why = Repetir el porqué
practice-end = Terminar la práctica
practice-score = Posiciones resueltas: { $right } de { $tried }.
help-practice = Elige la mejor ficha: Abajo las recorre e Intro elige. Escape muestra las preguntas. { $leave_key } termina la práctica. Tras un consejo, la posición vuelve más tarde.
help-practice-answer = Arriba y Abajo recorren el menú, Intro elige. La posición es la de antes de tu jugada, y el número de una ficha dice qué tal sería moverla. Escape termina la práctica.

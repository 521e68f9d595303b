### Spanish, model-translated. The files in locales/en explain the variables.

part-risk = un riesgo del { $percent } por ciento de perder { part-steps }


hint = Prueba con la ficha { $token }: { $reason }.
hint-is-close = La diferencia es mínima.
hint-only-move = Ficha { $token }: es la única jugada.
hint-needs-choice = Hay consejos cuando tienes que elegir ficha.
hint-in-the-game = Esta elección aún está pendiente. Continúa la partida para pedir un consejo.
warning = ¿Seguro? Sería mejor la ficha { $token }: { $reason }. Elígela, o elige otra vez la ficha { $chosen } para jugarla igualmente.

figures-win = Si mueves la ficha { $token }, tu probabilidad de ganar es del { $percent } por ciento.
figures-risk = La ficha { $token } correría { part-risk }.
figures-captures = Al comer le quitarías { part-steps }.
figures-later-risk = El riesgo de la ficha { $token } en dos tiros sería del { $percent } por ciento.
figures-chase = Tu probabilidad de comer en el próximo tiro sería del { $percent } por ciento.
figures-later-chase = Tu probabilidad de comer en dos tiros sería del { $percent } por ciento.
figures-wasted-rolls = El riesgo de no poder mover en el próximo tiro sería del { $percent } por ciento.

odds = Probabilidad de ganar: { $shares }.
odds-share = { $who_name } { $percent } por ciento

review = Análisis
reviewing = Analizando.
whose-review = A quién analizar
nothing-to-review = Aún no ha pasado nada en esta partida.
review-mistake = Tiro { $number }: salió un { $roll } y elegiste la ficha { $token }. Era mejor la ficha { $better }: { $reason }.
review-no-mistakes = Ninguna elección fue un error de verdad.
review-turning-point = Momento decisivo, tiro { $number }: { $event } Tu probabilidad pasó del { $before } al { $after } por ciento.
review-luck =
    { $effect ->
        [gain] La suerte estuvo de tu lado.
       *[loss] La suerte estuvo en tu contra.
    }
review-luck-even = La suerte estuvo repartida.
review-play-sound = Tus elecciones apenas te perjudicaron.
review-play-decided = Tus errores pesaron más que el dado.
review-dice-decided = Tus errores pesaron menos que el dado.
figures-luck =
    { $effect ->
        [gain] En toda la partida, el dado subió tu probabilidad de ganar un { $percent } por ciento.
       *[loss] En toda la partida, el dado bajó tu probabilidad de ganar un { $percent } por ciento.
    }
figures-own-play = Tus elecciones la bajaron un { $percent } por ciento.
figures-others-play =
    { $effect ->
        [gain] Las elecciones de los demás la subieron un { $percent } por ciento.
       *[loss] Las elecciones de los demás la bajaron un { $percent } por ciento.
    }
review-help = Intro va a ese momento de la partida.
review-figures-help = Intro da las cifras.
step-through = Recorrer la partida
start-of-game = Principio de la partida.
step-through-how = La flecha abajo avanza un tiro.
help-step-through = Abajo avanza un tiro, Arriba retrocede. Avanzar página y Retroceder página saltan 20. Inicio y Fin van a los extremos. Intro muestra las preguntas. Escape vuelve.

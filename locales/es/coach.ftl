### Spanish, model-translated. The files in locales/en explain the variables.

part-points =
    { $points ->
        [one] un punto
       *[other] { $points } puntos
    }

hint =
    Ficha { $token }: { $reason }. { $points ->
        [0] Por muy poco.
       *[other] Mejor por { part-points }.
    }
hint-only-move = Ficha { $token }: es la única jugada.
hint-needs-choice = Hay consejos cuando tienes que elegir ficha.
warning = Eso cuesta { part-points }. Es mejor la ficha { $token }: { $reason }. Elige otra vez.

odds = Probabilidad de ganar: { $shares }.
odds-share = { $who_name } { $percent } por ciento

review = Análisis
reviewing = Analizando.
whose-review = A quién analizar
nothing-to-review = Aún no ha pasado nada en esta partida.
review-mistake = Tiro { $number }, un { $roll }: la ficha { $token } costó { part-points }. Era mejor la ficha { $better }: { $reason }.
review-no-mistakes = Ninguna elección costó un punto entero.
review-turning-point = Momento decisivo, tiro { $number }: { $event } Tu probabilidad pasó del { $before } al { $after } por ciento.
review-luck =
    { $effect ->
        [gain] La suerte te dio { part-points }.
       *[loss] La suerte te costó { part-points }.
    }
review-own-play = Tus elecciones costaron { part-points }.
review-others-play =
    { $effect ->
        [gain] Las elecciones de los demás te dieron { part-points }.
       *[loss] Las elecciones de los demás te costaron { part-points }.
    }
review-help = Intro va a ese momento de la partida.
review-points-help = Un punto es un uno por ciento de probabilidad de ganar, según el experto.
step-through = Recorrer la partida
start-of-game = Principio de la partida.
help-step-through = Abajo avanza un tiro, Arriba retrocede. Avanzar página y Retroceder página saltan 20. Inicio y Fin van a los extremos. Intro muestra las preguntas. Escape vuelve.

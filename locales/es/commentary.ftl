### Spanish, model-translated. The files in locales/en explain the variables.

option-commentary = Comentarios
option-commentary-help = Si está activado, oyes algún comentario cuando cambia la suerte, música tensa cerca del final y la historia de la partida.

finish-count =
    { $count ->
        [1] Va una de { $goal }.
       *[other] Van { $count } de { $goal }.
    }
    .brief = { $count } de { $goal }.
part-needs =
    { $who ->
        [you] Necesitas un { $rolls }
       *[other] { $who_name } necesita un { $rolls }
    }
needs-to-win = { part-needs } para ganar.
needs-for-place =
    { part-needs } para el { $place ->
        [3] tercer
       *[2] segundo
    } puesto.

fortune-nearly-home =
    { $wording ->
        [1] ¡Atrapada, tan cerca de la meta!
        [2] Tanto camino para nada.
       *[3] Esa casi había llegado.
    }
fortune-revenge =
    { $wording ->
        [1] ¡Venganza!
        [2] Con la misma moneda.
       *[3] ¡Donde las dan, las toman!
    }
fortune-escape =
    { $wording ->
        [1] ¡Qué persecución tan larga!
        [2] Esa se libró.
       *[3] Se acabó la persecución.
    }
fortune-out-at-last =
    { $wording ->
        [1] ¡Por fin fuera!
        [2] Salió al intento { $tries }.
       *[3] Terminó la larga espera.
    }
fortune-lead =
    { $wording ->
        [1] { part-has } tomado la delantera.
        [2] { part-has } pasado al frente.
       *[3] { part-has } adelantado a todos.
    }
part-has =
    { $who ->
        [you] Has
       *[other] { $who_name } ha
    }
fortune-team-lead =
    { $wording ->
        [1] Ahora en cabeza: { $team }.
        [2] ¡Cambio de líder! Delante: { $team }.
       *[3] Ahora al frente: { $team }.
    }

rival-says = { $who_name } dice: { $line }
squirrel-floods = ¡Todos fuera!
squirrel-is-captured = ¡Ay, mis nueces!
squirrel-wins = ¿Yo? ¿De verdad? ¡Yo!
penguin-pairs = Juntos otra vez.
penguin-is-captured = ¡Eh, que era mi amigo!
penguin-wins = Lo logramos juntos.
hare-finishes = ¿Demasiado rápido para ti?
hare-is-captured = Nunca miro atrás.
hare-wins = ¿Por qué has tardado tanto?
wolf-stalks = Te piso los talones.
wolf-captures = Delicioso.
wolf-wins = Buena cacería.
elephant-takes-revenge = Yo nunca olvido.
elephant-is-captured = Me acordaré de esto.
elephant-wins = Un día para recordar.
tortoise-hides = A gusto en mi caparazón.
tortoise-is-captured = No debí asomarme.
tortoise-wins = Sin prisa, pero sin pausa.
tiger-ambushes = Sorpresa.
tiger-is-captured = Tú también tienes garras.
tiger-wins = La paciencia tiene premio.
eagle-captures = Nada se me escapa.
eagle-is-captured = Qué atrevimiento.
eagle-wins = Tal como lo planeé.

story-comeback = { part-has } remontado { part-steps }.
story-team-comeback = Los ganadores han remontado { part-steps }.
story-led = { part-has } ido delante la mayor parte de la partida.
story-team-led = Los ganadores han ido delante la mayor parte de la partida.
story-late-lead = El liderato cambió en los últimos diez tiros.
story-lead-changed = El liderato cambió { part-count-feminine } veces.
story-length = La partida duró { part-rolls-made }.
story-turning-point =
    Todo cambió cuando { $who ->
        [you] perdiste
       *[other] { $who_name } perdió
    } una ficha a { part-steps } de la meta.
story-most-captures = { part-has } cazado más que nadie: { part-count-feminine } fichas.
story-misses = { part-has } fallado el tiro ganador { part-count-feminine } veces.

command-dice = Los dados
command-dice-help = Cuántas veces sacó cada cual cada número, y si eso es normal.
dice-ordinary = Nada raro: un dado sin trucar cae así a menudo.
dice-too-few = Es pronto para juzgar los dados.
dice-often = { part-has } sacado el { $face } mucho más de lo normal.
dice-seldom = { part-has } sacado el { $face } mucho menos de lo normal.
dice-unusual = Un dado sin trucar también hace estas cosas, pero en menos de una partida de cada { $games }.
dice-of-player = { $who_name }, en { part-rolls-made }: { $counts }.

### Spanish, model-translated. The files in locales/en explain the variables.

actions = Acciones
command-status = Ver el estado del tablero
command-status-help = Dónde está cada ficha.
command-danger = Peligro
command-danger-help = Quién puede comerte, y con qué tiro. Si repites, añade las amenazas tras un seis y el riesgo.
command-captures = A quién comer
command-captures-help = A quién puedes comer, y con qué tiro.
command-my-tokens = Mis fichas
command-my-tokens-help = Tus fichas, desde la más adelantada.
command-one-token = Cada ficha
command-one-token-help = Al elegir, mueve esa ficha; si no, dice dónde está y quién anda cerca.
command-scores = Marcador
command-scores-help = Quién va en cabeza, y las fichas en la meta.
command-turn = A quién le toca
command-turn-help = A quién le toca, y qué debe hacer.
command-players = Quién juega
command-players-help = Quién está en la mesa.
command-explore = Explorar el tablero
command-explore-help = Recorre tu camino casilla a casilla.
command-last-round = Desde mi último turno
command-last-round-help = Qué ha pasado desde tu último turno.
command-odds = Probabilidades
command-odds-help = La probabilidad de ganar de cada cual.
command-hint = Consejo
command-hint-help = La mejor jugada, y por qué. Si repites, da las cifras.
command-picture = Dibujo del tablero
command-picture-help = Muestra u oculta el dibujo del tablero.
command-mute = Silenciar
command-mute-help = Quita o pone los sonidos y la música.
command-roll = Tirar el dado
command-roll-help = Tira, o acelera a los bots.
command-earlier = Mensaje anterior
command-earlier-help = El mensaje anterior.
command-later = Mensaje siguiente
command-later-help = El mensaje siguiente.
command-save = Guardar partida
command-save-help = Guarda la partida con un nombre.
command-rules = Reglas vigentes
command-rules-help = Las reglas de esta partida.
command-options = Opciones
command-options-help = Voz, sonido y reglas de la próxima partida.
command-help = Ayuda
command-help-help = Ayuda sobre el lugar en que estás.
command-new-game = Nueva partida
command-new-game-help = Empieza otra partida.
command-leave = Dejar la mesa
command-leave-help = Deja la mesa, y guarda la partida o la abandona.
command-quit = Salir
command-quit-help = Sale del juego y guarda la partida.
command-next-player = Preguntar por el siguiente jugador
command-next-player-help = Las preguntas sobre fichas, peligro y capturas, y el explorador, pasan al siguiente jugador hasta tu próximo tiro.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Tirar automáticamente: nunca, mientras tus fichas estén en casa o siempre.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Oír todos los turnos de los bots o solo lo importante.
more-commands = Más acciones
command-repeat = Repetir
command-repeat-help = Repite el último mensaje. Dos veces sobre un nombre lo deletrea.
command-silence = Callar la voz
command-silence-help = Corta lo que se está diciendo.
command-quieter = Bajar la música
command-quieter-help = Baja el volumen de la música.
command-louder = Subir la música
command-louder-help = Sube el volumen de la música.

keys = Teclas
key-line = { $keys }: { $explanation }
key-space = Espacio
key-digits = Del 1 al 4
key-question-mark = Interrogación
key-left-bracket = Abrir corchete
key-right-bracket = Cerrar corchete
key-pageup = Retroceder página
key-pagedown = Avanzar página
key-minus = Menos
key-plus = Más
key-equals = Igual
key-control = Control { $letter }
key-by-menu = Escape y luego { $command }
help-choice = Pulsa { $tokens }. En la mesa también puedes oír cada jugada con las flechas y hacerla con Intro.
help-explorer = Derecha o Abajo avanza una casilla, Izquierda o Arriba retrocede. Tabulador o Intro busca la siguiente ficha; Mayúsculas Tabulador, la anterior; { $key }, la siguiente casilla segura; del 1 al 4, tus fichas. Inicio va a casa, Fin a la meta. Escape cierra.

rules-goal = Lleva tus cuatro fichas de casa a la meta antes que nadie.
rules-route = Cada ficha da una vuelta al circuito de 52 casillas y sube por su pasillo, donde nadie puede comerla.
rules-entry = Con un { $rolls }, una ficha sale de casa a tu casilla de salida.
rules-entry-any = Con cualquier tiro, una ficha sale de casa a tu casilla de salida.
rules-capture = Si caes sobre una ficha rival, la comes y vuelve a su casa. Si solo pasas por encima, no la comes.
rules-safe-stars = En las cuatro estrellas no se come: casilla 9, casilla 22, casilla 35 y casilla 48. Las casillas de salida no son seguras.
rules-safe-stars-and-starts = En las cuatro estrellas no se come: casilla 9, casilla 22, casilla 35 y casilla 48. Tampoco en la salida de cada color.
rules-stacks =
    { $stacks ->
        [protected] No se puede comer a dos o más fichas de un color en la misma casilla.
        [block] Dos o más fichas de un color en una casilla forman barrera: ningún otro color puede pasar ni caer ahí.
       *[captured] Quien cae sobre varias fichas rivales se las come todas.
    }
rules-six-always = Un seis da otro tiro, aunque ninguna ficha pueda moverse.
rules-six-if-moved = Un seis da otro tiro si se ha movido una ficha.
rules-capture-bonus = Comer una ficha da otro tiro.
rules-home-bonus = Llegar a la meta da otro tiro.
rules-sixes-limit =
    { $count ->
        [one] Pero con un solo seis acaba tu turno
       *[other] Pero con { $count } seises seguidos acaba tu turno
    }{ $penalty ->
        [rollback] , y se deshace todo lo movido y comido en él.
       *[forfeit] ; las jugadas ya hechas se mantienen.
    }
rules-finish = Para llegar a la meta hace falta el número exacto.

tactics = Tácticas
tactics-enter = Saca pronto las fichas: más fichas dan más jugadas.
tactics-distance = De una a seis casillas por delante de un rival, corres peligro. Justo detrás, cazas tú.
tactics-wait = Espera en una casilla segura, deja pasar a los rivales y persíguelos.
tactics-leader = Cuanto más ha avanzado una ficha, más pierdes si te la comen. Mete la más adelantada en el pasillo.
tactics-sixes = Una ficha en el pasillo está a salvo: usa tus tiros en las que no lo están.
tactics-ask = Antes de elegir, { $danger_key } dice quién puede comerte; { $captures_key }, a quién puedes comer; y { $hint_key }, qué haría el experto.

learn-the-sounds = Aprender los sonidos
learn-the-sounds-how = Cada fila reproduce su sonido, Intro lo repite.
sound-roll = Rueda el dado
sound-move = Se mueve una ficha
sound-home = Una ficha llega al pasillo o a la meta
sound-capture = Una ficha come a otra
sound-captured = Te comen una ficha
sound-safe = Una casilla segura
sound-penalty = Demasiados seises
sound-your-turn = Te toca
sound-victory = Ganas
sound-menu-move = Un paso en un menú
sound-menu-edge = El borde de un menú
sound-refusal = Una tecla sin efecto
sound-danger = Tu ficha queda en peligro
sound-chat = Un mensaje del chat
sound-choice = Tienes que elegir ficha

tutorial = Tutorial
tutorial-welcome = Hola. Eres Rojo, contra Verde, con la partida avanzada. Gana quien antes lleve sus cuatro fichas alrededor del tablero hasta la meta. { $help_key } repite la lección, y { $leave_key } sale del tutorial.
lesson-roll = Tu ficha 1 sigue en casa y necesita un 6. Pulsa { $roll_key } para tirar.
lesson-enter = Dos fichas pueden usar este 6. Arriba y Abajo dicen cada jugada, Intro la elige; también vale el número de la ficha. Saca la ficha 1: pulsa 1.
lesson-six = Un 6 da otro tiro. Pulsa { $roll_key }.
lesson-safe = Las estrellas y las casillas de salida son seguras: ahí nadie puede comerte. La ficha 2 puede llegar a una estrella. Pulsa 2.
lesson-status = Verde juega por su cuenta. Para oír dónde está cada ficha, pulsa { $status_key }.
lesson-close = Escape cierra la lista.
lesson-chase = Verde está 3 casillas por delante de tu ficha 2. La tecla { $captures_key } avisa de estas ocasiones. Pulsa { $roll_key }, a ver si sacas un 3.
lesson-capture = Si caes sobre una ficha rival, la mandas a su casa. Pulsa 2 para comer a Verde.
lesson-danger = Has dejado la estrella, y Verde tiene otra ficha. Para oír quién puede comerte, pulsa { $danger_key }.
lesson-run = A Verde le basta un 4, así que corre. Pulsa { $roll_key }.
lesson-escape = Cada jugada te dice si la ficha escapa o queda en peligro. La ficha 2 escapa: pulsa 2.
lesson-exact = La ficha 4 está en tu pasillo, a 2 pasos de la meta. No pudo usar ese 5: para llegar hace falta el número exacto. Pulsa { $roll_key }.
lesson-finish = Justo un 2. Pulsa 4 para llevar esa ficha a la meta.
tutorial-end = Ya sabes lo necesario. En una partida, Escape muestra todas las acciones, y { $roll_key } acelera a los bots.
tutorial-listen = Un momento: la lección sigue sola.
help-tutorial = { $leave_key } sale del tutorial.
not-in-tutorial = Eso requiere una partida de verdad. { $leave_key } sale del tutorial.

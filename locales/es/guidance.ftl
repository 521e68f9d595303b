### Spanish, model-translated. The files in locales/en explain the variables.

press-to-roll = Pulsa { $roll_key } para tirar.
press-for-first-roll = Pulsa la tecla { $roll_key } o Intro para tirar.
the-track = El circuito tiene 52 casillas numeradas.
the-starts = Cada color empieza en una distinta.
press-to-choose = Pulsa el número de la ficha: { $tokens }. Intro mueve la ficha { $token }, y las flechas dan más detalles.
press-meanwhile = Escape muestra lo que puedes hacer mientras tanto.
press-in-menu = Usa las flechas e Intro.
press-when-typing = Escribe y pulsa Intro, o vuelve con Escape.
press-to-correct = Borra con Retroceso, o vuelve con Escape.
press-in-explorer = Usa las flechas, o cierra con Escape.

help-main-menu = Arriba y Abajo recorren el menú, Intro elige. Para jugar ya, elige Nueva partida y pulsa Intro otra vez.
help-roll = Pulsa { $roll_key }. Si puedes mover varias fichas, el juego pregunta cuál.
help-waiting = Suena una campana cuando te toca.
help-game-over = En el menú tienes Jugar otra vez, y Análisis, que repasa la partida.
help-hosting = Da la invitación a tus amigos; { $invitation_key } la repite. Cuando estén todos, elige Empezar.
help-goes-on = Flecha abajo dice las teclas; Escape cierra la ayuda.
help-actions = Escape: Un menú con todo lo que puedes hacer en la mesa.

tip-danger = Por cierto: pulsa { $danger_key } para oír quién puede comerte.
tip-captures = Por cierto: tienes ocasión de comer una ficha. Pulsa { $captures_key } para oír qué tiro necesitas.
tip-hint = Por cierto: si dudas, pulsa { $hint_key } para pedir un consejo.
tip-auto-roll = Por cierto: pulsa { $auto_roll_key }, y el juego tira por ti hasta que una ficha salga de casa.
tip-bot-turns = Por cierto: para ir más rápido, pulsa { $bot_turns_key }. Así solo oyes las jugadas importantes de los bots.
hint-is-unrated = Con un consejo, esta partida no contará para tu nivel.
hint-anyway = Pulsa { $hint_key } otra vez si lo quieres.
tutorial-declined = De acuerdo, sin tutorial. Lo tienes siempre en Instrucciones.

full-menu = Menú completo
all-options = Todas las opciones
all-commands = Todas las acciones
seats-and-colours = Asientos y colores
option-menus = Menús
option-menus-help = Los menús cortos tienen las filas habituales y una que abre el resto. Los completos tienen todas las filas a la vez.
value-short = cortos
value-whole = completos
choose-a-token = Elegir ficha

play-with-people = Jugar con otras personas
at-this-keyboard = Juntos en este teclado
about-hosting = e invitar a amigos que están en otro lugar
about-joining = con la invitación de un amigo
name-question = ¿Cómo quieres que te llamen los demás? Escribe tu nombre y pulsa Intro.
pass-invitation-on = Da estas cifras a tus amigos. Tienen que elegir Jugar con otras personas, y luego Unirse a una partida.
names-below = La flecha abajo dice los nombres ya usados.

people = Personas
people-help = Intro pregunta cuántas personas juegan en este teclado y cómo se llaman.
people-question = ¿Cuántas personas juegan en este teclado?
people-count =
    { $count ->
        [one] Una persona
       *[other] { $count } personas
    }
person-name = Nombre de la persona { $number }
bots = Bots
bots-help = Cuántos jugadores lleva la máquina. En una mesa juegan de 2 a 4 en total.
bots-level = Nivel de los bots
levels-help = Del más flojo al más fuerte, los bots son aleatorio, sencillo, prudente y experto.
about-standard = donde solo el seis da otro tiro
about-classic = con otro tiro al comer o llegar a la meta
about-family = como el clásico, pero nadie te come dos fichas que estén en la misma casilla
about-quick = una partida corta: una ficha empieza fuera, y ganas con dos en la meta

game-speed = Velocidad del juego
game-speed-help = Fija tres cosas a la vez: cuánto se dice, si el juego tira por ti y cuánto oyes de los bots.
speed-slow = lenta
speed-normal = normal
speed-fast = rápida
speed-fastest = máxima
speed-own-mix = personalizada
about-slow = con todos los detalles
about-normal = con cada tiro y cada jugada
about-fast = el juego tira por ti mientras tus fichas están en casa, y de los bots oyes solo lo importante
about-fastest = el juego siempre tira por ti y habla lo mínimo

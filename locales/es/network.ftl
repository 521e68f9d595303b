command-chat = Chat
command-chat-help = Con amigos: escribe un mensaje o elige una frase preparada.
command-invitation = Decir la invitación
command-invitation-help = Con amigos: repite la invitación y la copia.
command-admit = Dejar entrar
command-admit-help = Como anfitrión: deja entrar a quien pide unirse.
command-nudge = Dar un toque
command-nudge-help = Hace sonar la campana de quien tiene el turno.
command-people = Personas
command-people-help = Silencia el chat de alguien. El anfitrión también puede expulsar a esa persona, o dejar que juegue un bot en su ausencia.
command-take-over = Ser anfitrión de esta partida
command-take-over-help = Si el anfitrión no va a volver, sigue la misma partida con una invitación nueva.

host-a-game = Hospedar una partida
public-relay-question = Los amigos de otras casas se conectan por un repetidor público del proyecto Magic Wormhole. El repetidor ve tu dirección de internet, pero no la partida. ¿Usarlo?
public-relay = Repetidor público
public-relay-help = El repetidor del proyecto Magic Wormhole conecta a amigos de otras casas. Puede ver tu dirección de internet, pero no la partida.
holds-from-next-table = Se aplica desde la próxima mesa.
no-relay-in-use = No se usa ningún repetidor, así que tus amigos deben estar en la misma red o saber tu dirección.
lobby = Sala de espera
invitation = Invitación: { $digits }.
copied = Copiada.
ask-host-for-invitation = Ahora solo el anfitrión tiene la invitación.
open-seat = Libre para un invitado
guest-seat-help = Una persona en este teclado, un invitado en otro ordenador, o un bot.
open-seat-count =
    { $count ->
        [one] falta un invitado
       *[other] faltan { $count } invitados
    }
seats-still-open =
    { $count ->
        [one] Queda un asiento libre: espera a un invitado, o dáselo a un bot.
       *[other] Quedan { $count } asientos libres: espera a los invitados, o pon bots.
    }
seat-is-taken = Ese asiento es de { $name }. Para liberarlo, expulsa a esa persona en Personas.
rules-and-options = Reglas y opciones
coaching = Consejos, probabilidades y avisos
coaching-help = Si se activan, toda la mesa puede usarlos. Se anuncia a todos.
open-to-network = Mostrar la mesa en esta red
open-to-network-help = Quienes estén en la misma red podrán elegir la mesa en una lista. Puede que Windows pida permiso.
opened-to-network = La mesa está abierta a esta red.
port = Puerto
port-help = Quien tenga acceso a este ordenador puede unirse con --address, tu dirección, dos puntos y este número.
port-taken = El puerto { $port } está ocupado, así que la mesa usa otro.
cannot-listen = La mesa no puede recibir conexiones en { $address }, así que solo se llega por un repetidor. Revisa LUDO_AUDIO_LISTEN.
relay-is-down = El repetidor { $relay } no responde, así que los amigos de otras casas no pueden conectarse. Revisa tu conexión a internet. El juego sigue intentándolo.
relay-is-back = El repetidor { $relay } vuelve a responder.
invitation-closed = Tras diez intentos fallidos, la invitación ya no admite a nadie más. En Personas tienes Nueva invitación.
new-invitation = Nueva invitación
new-invitation-help = La anterior deja de valer. Quienes están en la mesa se quedan.
knocks = { $name } pide unirse. Pulsa { $admit_key } para que entre.
nobody-is-knocking = Nadie pide unirse.
let-in = Petición aceptada.
turn-away = Rechazar
turned-away = Petición rechazada.
found-no-room = { $name } intentó unirse, pero la mesa está llena.
guest-dropped = Se cortó la conexión con { $name }. { $reason }
leave-lobby-question = ¿Dejar esta mesa?

join-a-game = Unirse a una partida
type-invitation = Escribir una invitación
type-invitation-help = El anfitrión tiene doce cifras para ti. También puedes escribirlas o pegarlas aquí mismo.
invitation-entry = Escribe las doce cifras y pulsa Intro.
invitation-other-characters = Una invitación solo tiene cifras: escribe las doce, con o sin espacios.
invitation-wrong-length = Una invitación tiene 12 cifras, no { $count }: pide al anfitrión que la repita.
invitation-failed-check = Hay una cifra mal, o dos intercambiadas: pide al anfitrión que repita la invitación.
table-nearby = Mesa de { $name }
tables-nearby = Mesas en esta red: { $names }.
no-tables-nearby = No hay mesas en esta red.
cannot-look-nearby = No se pueden buscar mesas en esta red. Aun así, una invitación puede funcionar.
look-again = Buscar otra vez
looking = Buscando.
your-name = Tu nombre
only-watch = Solo observar
calling-table = Conectando con la mesa.
waiting-to-be-let-in = Esperando a que el anfitrión te deje entrar.
table-of = Mesa de { $name }. Jugando: { $players }.
open-seats =
    { $count ->
        [one] Hay un asiento libre.
       *[other] Hay { $count } asientos libres.
    }
watchers = Observando: { $names }.
table-rules = Reglas: { $rules }.
coaching-is-on = Se permiten consejos, probabilidades y avisos.
coaching-is-off = En esta mesa no hay consejos, probabilidades ni avisos.
dice-are-set = El anfitrión ha fijado los dados, así que esta partida no cuenta.
host-will-start = Esperando a que { $name } empiece la partida. { $chat_key } abre el chat.
you-are-watching = Estás observando.

failure-wrong-invitation = Esa invitación es incorrecta o ha caducado. Pide al anfitrión que la repita.
failure-closed-invitation = Esa invitación se cerró tras demasiados intentos fallidos. Pide una nueva al anfitrión.
failure-nobody-there = No hay nadie. Comprueba la invitación, y que el anfitrión tenga la mesa abierta.
lost-before-joining = La conexión se cortó antes de que entraras. Prueba otra vez.
failure-too-many-connections = La mesa tiene demasiadas conexiones. Prueba otra vez en un momento.
failure-unknown-ticket = La mesa ya no te reconoce. Sal y únete con una invitación nueva.
failure-relay-down = El repetidor no responde. Prueba más tarde, o acuerda otro con el anfitrión.
failure-no-network = Este ordenador no tiene red. Revisa su conexión a internet.
failure-no-way-to-look = No se usa ningún repetidor y no se puede buscar en esta red. Permite el repetidor público, define LUDO_AUDIO_RELAYS o indica --address.
failure-host-must-update = El anfitrión tiene una versión anterior de Ludo Audio y debe actualizarla.
failure-guest-must-update = El anfitrión tiene una versión más nueva de Ludo Audio. Actualiza la tuya para unirte.
refused-name-taken = Alguien de esa mesa ya tiene tu nombre. Elige otro.
refused-table-full = La mesa está llena. Pide otro asiento al anfitrión, o activa Solo observar.
refused-not-admitted = El anfitrión no te ha dejado entrar. Pídele una invitación.
refused-removed = El anfitrión te ha expulsado de la mesa.

has-joined = { $name } se ha unido.
is-watching = { $name } está observando.
has-left = { $name } se ha ido.
is-away = { $name } está ausente.
is-back = { $name } ha vuelto.
bot-plays-for = Un bot juega por { $name }.
table-waits-for = La mesa espera a { $name }.
has-given-up = { $name } ha abandonado.
was-removed = Se ha expulsado de la mesa a { $name }.
host-gave-up = { $name } ha abandonado. Para seguir, alguien debe elegir Ser anfitrión de esta partida, en el menú Acciones.
give-up-among-friends-help = Para ti cuenta como derrota. Los demás pueden seguir jugando.
nobody-here = No hay nadie más
asks-to-join = pide unirse
person-host = anfitrión
person-watching = observando
person-away = ausente
person-muted = chat silenciado
let-bot-play = Dejar que juegue un bot hasta que vuelva
wait-for-them = Parar el bot y esperar a que vuelva
remove = Expulsar de la mesa
remove-question = ¿Expulsar a { $name } de la mesa?
nudge = { $name } te está esperando.
nudged = Das un toque a { $name }.
nobody-to-nudge = La mesa no espera a nadie más.
asked-to-play-again = Pides jugar otra vez. El anfitrión empieza la próxima partida.

waiting-for-host = Esperando al anfitrión.
connection-lost = Se perdió la conexión. La partida está guardada y se reconecta sola.
not-connected = No tienes conexión. El juego sigue intentándolo.
connected-again = Conexión establecida.
host-left = El anfitrión se ha ido. La partida está guardada y seguirá cuando vuelva.
table-not-open = La mesa no está abierta. El juego sigue llamando, y continuará cuando vuelva el anfitrión.
table-closed = El anfitrión ha cerrado la mesa.
seat-taken-over = Te has unido a esta mesa desde otra ventana, así que aquí se detiene.
host-broke-rules = El anfitrión envió algo que va contra las reglas, así que has dejado la mesa.
dropped-by-table = Se cortó tu conexión. { $reason }
reason-junk = Un mensaje iba contra las reglas.
reason-too-large = Un mensaje era demasiado grande.
reason-too-deep = Un mensaje tenía demasiados niveles anidados.
reason-too-fast = Llegaron demasiados mensajes seguidos.
reason-not-reading = La conexión era demasiado lenta.
host-is-here = El anfitrión sigue aquí.
take-over-question = ¿Ser anfitrión de esta partida? Los demás necesitarán tu nueva invitación.
others-must-join = Ahora eres el anfitrión. Los demás se unen con los mismos nombres y esta invitación.

chat = { $name } dice: { $text }
chat-with-end = { $name } dice: { $text } (fin del mensaje)
chat-how = Chat. Escribe un mensaje, o pulsa Abajo para las frases preparadas. Intro envía.
chat-sent = Enviado.
chat-too-fast = Son demasiados mensajes seguidos. Prueba otra vez en un momento.
mute-chat = Silenciar su chat
unmute-chat = Volver a oír su chat
chat-muted = Chat de { $name } silenciado.
chat-unmuted = Chat de { $name } activado.
phrase-hello = ¡Hola!
phrase-good-luck = ¡Buena suerte!
phrase-well-played = ¡Bien jugado!
phrase-ouch = ¡Ay!
phrase-one-moment = Un momento, por favor.
phrase-thanks = ¡Gracias!
phrase-again = ¿Jugamos otra?
phrase-bye = Tengo que irme. ¡Adiós!

person-called = Participante { $name }

usage-host = ludo-audio host: abre una mesa para amigos. Admite las opciones de play, y en --players, guest es un asiento libre.
usage-join = ludo-audio join INVITACIÓN: te une a la mesa de un amigo. Sin invitación, enumera las mesas de esta red.
flag-port = --port N: el puerto en el que host recibe conexiones.
flag-name = --name NOMBRE: tu nombre, para join.
flag-watch = --watch: te une sin ocupar asiento.
flag-address = --address ORDENADOR:PUERTO: dónde unirse, si tienes acceso directo al anfitrión.
flag-relays = --relays: deja que doctor pruebe los repetidores.
bad-address = --address no puede ser "{ $value }": usa ORDENADOR:PUERTO, como 192.168.1.20:4321.
bad-relays = { $option } no admite "{ $value }": usa tcp:ORDENADOR:PUERTO, varios separados por comas, o none.
bad-listen-address = { $option } no puede ser "{ $value }": usa una dirección de este ordenador, como 127.0.0.1.
doctor-relays = Repetidores en uso: { $relays }. Para probarlos, ejecuta: ludo-audio doctor --relays
doctor-relay-unasked = Aún no se usa ningún repetidor. El juego pregunta antes de usar el público.
doctor-relay-works = El repetidor { $relay } funciona.
doctor-relay-fails = El repetidor { $relay } no responde.
cure-relay = Prueba más tarde, o indica otro en LUDO_AUDIO_RELAYS.

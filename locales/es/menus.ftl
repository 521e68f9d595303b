### Spanish, model-translated. The files in locales/en explain the variables.

language-name = Español
game-title = Ludo Audio

list-comma = { $first }, { $last }
list-and = { $first } y { $last }
list-or = { $first } o { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }, { $place } de { $count }
menu-item-after-number = { $item }, fila { $place } de { $count }
place-in-list = Fila { $place } de { $count }
no-item-starts-so = Nada empieza por { $letter }.
key-has-no-use = Esa tecla no hace nada aquí. Pulsa { $help_key } para la ayuda.
answer-is-coming = Un momento.
command-not-here = { $command }: no es posible en esta mesa.
paste-ignored = Aquí se ignora el texto pegado.
yes = Sí
no = No
help-menu = Arriba y Abajo recorren el menú, Intro elige, Escape vuelve.
help-setting = Izquierda y Derecha cambian el valor. Arriba y Abajo recorren el menú, Escape vuelve.
help-letters = Una letra salta al elemento que empieza por ella.
help-page = Arriba y Abajo leen línea a línea. Escape cierra.
keys-in-menu = Flechas mueven   Intro elige   Escape vuelve   { $help_key } ayuda   Ctrl+C sale
keys-at-table = { $roll_key } tirar  1-4 ficha  { $status_key } estado  { $danger_key } peligro  { $hint_key } consejo  Escape acciones  { $help_key } ayuda

name-entry = { $title }. Escribe un nombre, o pulsa Intro para usar { $offered }.
nothing-typed = No hay nada escrito.
deleted-character = Borrado: { $character }
typed-symbol = símbolo { $symbol }
name-too-long = Un nombre puede tener { $limit } caracteres como máximo.
name-not-printable = Un nombre no puede tener caracteres de control: usa letras, cifras y puntuación.
name-empty = Un nombre no puede estar vacío: usa letras, cifras y puntuación.
name-taken = Dos personas no pueden llamarse { $name }: dale a cada una su nombre.

main-menu = Menú principal
continue = Continuar
new-game = Nueva partida
load-game = Abrir partida
options = Opciones
statistics = Estadísticas
how-to-play = Instrucciones
quit = Salir
main-menu-is-first = Este es el menú principal. Salir está al final.
tutorial-offer = ¿Primera vez? Intro empieza una partida. { $key } abre un tutorial de tres minutos, y Escape lo rechaza.
goodbye = Adiós.
goodbye-game-kept = Partida guardada. Adiós.
no-speech = No se encontró ningún sistema de voz, así que los mensajes salen como texto. Para tener voz, ejecuta: ludo-audio doctor
unexpected-error = Algo ha fallado, y queda anotado en el registro. Tu partida está guardada. Pulsa una tecla para seguir.
unexpected-error-no-game = Algo ha fallado, y queda anotado en el registro. Pulsa una tecla para seguir.

start = Empezar
number-of-players = Jugadores
seat = Asiento { $number }
seat-help = Una persona en este teclado, o un bot. De menor a mayor nivel, los bots son: aleatorio, sencillo, prudente y experto.
person = Persona
seat-name = Nombre del asiento { $number }
seat-colour = Color del asiento { $number }
seat-colour-help = Empieza Rojo, si juega, y se sigue en el sentido del reloj.
seat-swapped = El asiento { $number } es ahora { $colour }.
default-name = Jugador { $number }

part-rolls-made =
    { $rolls ->
        [one] un tiro
       *[other] { $rolls } tiros
    }
finished-games = Partidas terminadas
older-games = Partidas más antiguas
no-games = No hay partidas
game-progress = { part-rolls-made }, { $finished } en la meta
game-won = victoria de { $name } en { part-rolls-made }
game-given-up = abandonada tras { part-rolls-made }
just-now = hace un momento
minutes-ago =
    { $count ->
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
hours-ago =
    { $count ->
        [one] hace una hora
        [21] hace veintiuna horas
       *[other] hace { $count } horas
    }
days-ago =
    { $count ->
        [one] hace un día
       *[other] hace { $count } días
    }
play = Jugar
rename = Renombrar
renamed = Nombre cambiado.
export = Exportar
exported = Exportada a { $file }
export-folder-unwritable = No se puede crear la carpeta { $folder }.
delete = Borrar
delete-question = ¿Borrar para siempre la partida { $game }?
deleted = Borrada.

speech-lost = La voz se ha detenido, así que los mensajes se muestran como texto hasta que vuelva.
speech-is-back = La voz ha vuelto.
rolls-missed =
    { $count ->
        [one] Un tiro anterior, en resumen:
       *[other] { $count } tiros anteriores, en resumen:
    }
help-typing = Escribe hasta { $limit } caracteres y pulsa Intro. Izquierda y Derecha mueven por carácter, y con Control por palabra. Arriba lo lee todo. Escape vuelve.
end-of-text = Fin
text-too-long = Eso tiene más de { $limit } caracteres.
text-not-printable = No se admiten caracteres de control: escribe letras, cifras y signos de puntuación.

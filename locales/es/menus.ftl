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
# A voice reads 21 as "veintiuno" before any noun, so numbers that end in 1 are written out.
part-rolls-number =
    { $rolls ->
        [1] un
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
        [61] sesenta y un
        [71] setenta y un
        [81] ochenta y un
        [91] noventa y un
        [101] ciento un
        [121] ciento veintiún
        [131] ciento treinta y un
        [141] ciento cuarenta y un
        [151] ciento cincuenta y un
        [161] ciento sesenta y un
        [171] ciento setenta y un
        [181] ciento ochenta y un
        [191] ciento noventa y un
        [201] doscientos un
        [221] doscientos veintiún
        [231] doscientos treinta y un
        [241] doscientos cuarenta y un
        [251] doscientos cincuenta y un
        [261] doscientos sesenta y un
        [271] doscientos setenta y un
        [281] doscientos ochenta y un
        [291] doscientos noventa y un
        [301] trescientos un
        [321] trescientos veintiún
        [331] trescientos treinta y un
        [341] trescientos cuarenta y un
        [351] trescientos cincuenta y un
        [361] trescientos sesenta y un
        [371] trescientos setenta y un
        [381] trescientos ochenta y un
        [391] trescientos noventa y un
        [401] cuatrocientos un
        [421] cuatrocientos veintiún
        [431] cuatrocientos treinta y un
        [441] cuatrocientos cuarenta y un
        [451] cuatrocientos cincuenta y un
        [461] cuatrocientos sesenta y un
        [471] cuatrocientos setenta y un
        [481] cuatrocientos ochenta y un
        [491] cuatrocientos noventa y un
        [501] quinientos un
        [521] quinientos veintiún
        [531] quinientos treinta y un
        [541] quinientos cuarenta y un
        [551] quinientos cincuenta y un
        [561] quinientos sesenta y un
        [571] quinientos setenta y un
        [581] quinientos ochenta y un
        [591] quinientos noventa y un
       *[other] { $rolls }
    }

part-rolls-made =
    { $rolls ->
        [one] un tiro
       *[other] { part-rolls-number } tiros
    }
finished-games = Partidas terminadas
older-games = Partidas más antiguas
no-games = No hay partidas
game-progress =
    { part-rolls-made }, { $finished ->
        [one] una ficha
       *[other] { $finished } fichas
    } en la meta
game-won = victoria de { $name } en { part-rolls-made }
game-won-by-you = ganaste en { part-rolls-made }
game-given-up = abandonada tras { part-rolls-made }
just-now = hace un momento
part-count-masculine =
    { $count ->
        [1] un
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
        [61] sesenta y un
        [71] setenta y un
        [81] ochenta y un
        [91] noventa y un
       *[other] { $count }
    }
part-count-feminine =
    { $count ->
        [1] una
        [21] veintiuna
        [31] treinta y una
        [41] cuarenta y una
        [51] cincuenta y una
        [61] sesenta y una
        [71] setenta y una
        [81] ochenta y una
        [91] noventa y una
       *[other] { $count }
    }
minutes-ago =
    { $count ->
        [one] hace un minuto
       *[other] hace { part-count-masculine } minutos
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
       *[other] hace { part-count-masculine } días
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
       *[other] { part-count-masculine } tiros anteriores, en resumen:
    }
help-typing = Escribe hasta { $limit } caracteres y pulsa Intro. Izquierda y Derecha mueven por carácter, y con Control por palabra. Arriba lo lee todo. Escape vuelve.
end-of-text = Fin
text-too-long = Eso tiene más de { $limit } caracteres.
text-not-printable = No se admiten caracteres de control: escribe letras, cifras y signos de puntuación.

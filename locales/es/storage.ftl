### Spanish, model-translated. The files in locales/en explain the variables.

cause-disk-full = El disco está lleno.
cause-not-allowed = El archivo o su carpeta es de solo lectura o tiene protección.
cause-no-such-path = No existe ese archivo o carpeta.
cause-not-a-file = Eso es una carpeta o un dispositivo, no un archivo.
cause-disk-error = El disco está lleno o falla.
cause-busy = Otro programa está usando el archivo de partidas.
cause-newer = El archivo de partidas es de una versión más nueva de Ludo Audio, y se deja como está.
cause-damaged = El archivo de partidas está dañado.

backup-used = Se usa la última copia de seguridad válida.
backup-missing = No hay copia de seguridad válida, así que se crea un archivo nuevo.

settings-bad-value = Ajustes, línea { $line }: { $problem } Se usa el valor predeterminado.
settings-bad-line = Ajustes, se omite la línea { $line }: necesita un nombre, un signo igual y un valor.
settings-under-heading = Ajustes, se omite la línea { $line }: ponla antes de la primera línea entre corchetes.
settings-bad-table = Una mesa necesita de 2 a 4 jugadores, cada cual en su esquina.
settings-damaged = El archivo de ajustes está dañado. Se conserva como { $file }. { $outcome }
settings-newer = El archivo de ajustes es de una versión más nueva de Ludo Audio, y se deja como está. Los ajustes solo duran hasta que salgas.
settings-not-read = No se pueden leer los ajustes, así que se usan los predeterminados. { $cause }
settings-not-saved = No se pueden guardar los ajustes, así que los cambios solo duran hasta que salgas. { $cause }

games-not-saved = Por ahora no se pueden guardar partidas, pero puedes seguir jugando. { $cause }
games-unavailable = Ahora no se pueden usar las partidas guardadas. { $cause }
games-damaged = El archivo de partidas está dañado. Se conserva como { $file }. { $outcome }
games-missing = Falta el archivo de partidas. { $outcome }
games-broken = Partidas dañadas que no se pueden abrir: { $count }.
game-will-not-replay = Esta partida está dañada y no se puede abrir.
game-skipped = Una partida sin terminar está dañada, así que Continuar la omite.
game-gone = Esa partida ya no existe.
game-has-ended = Esa partida ha terminado.
game-conflict = Esta partida se continuó, se terminó o se borró en otra ventana, así que aquí se detiene.

export-exists = { $file } ya existe. Elige otro nombre.
export-failed = No se puede escribir { $file }. { $cause }
import-failed = No se puede importar { $file }. { $cause }
game-file-not-a-game = No es una partida de Ludo Audio.
game-file-newer = Es de una versión más nueva de Ludo Audio.
game-file-too-big = Ocupa más de { $limit } kilobytes.
game-file-too-deep = Tiene más de { $limit } niveles de corchetes anidados.
game-file-bad-line = Está cortado o mal escrito en la línea { $line }.
game-too-long = La partida tiene más de { $limit } tiros.
game-bad-field = Su campo "{ $field }" falta o es incorrecto.
game-illegal-play = La jugada del tiro número { $number } va contra las reglas.
output-failed = No se puede escribir la salida. { $cause }
settings-misspelt = Ajustes, línea { $line }: no existe el ajuste { $option }. ¿Querías decir { $nearest }?
settings-unknown = Ajustes, línea { $line }: no existe el ajuste { $option }, así que la línea no tiene efecto.
cause-not-mended = El archivo de partidas está dañado y aún no se puede reparar. { $cause }

### Spanish, model-translated. The files in locales/en explain the variables.

pack-empty = El archivo { $file } del paquete de sonidos está vacío, así que no se usa.
pack-cut-short = El archivo { $file } del paquete de sonidos está incompleto, así que no se usa.
pack-damaged = El archivo { $file } del paquete de sonidos está dañado o no es un sonido, así que no se usa.
pack-unreadable = El archivo { $file } del paquete de sonidos no se puede leer, así que no se usa.
pack-too-large = El archivo { $file } del paquete de sonidos ocupa más de { $megabytes } megas, así que no se usa.
pack-too-long = El archivo { $file } del paquete de sonidos dura más de { $seconds } segundos, así que no se usa.
pack-unknown = El archivo { $file } del paquete de sonidos no corresponde a ningún sonido del juego. Revisa su nombre y su carpeta.

pack-more-unknown =
    { $count ->
        [one] Otro archivo del paquete de sonidos no corresponde a ningún sonido del juego.
       *[other] Otros { $count } archivos del paquete de sonidos no corresponden a ningún sonido del juego.
    }
pack-folder-unreadable = No se puede abrir la carpeta { $folder } del paquete de sonidos.
sound-missing = El sonido { $file } del juego falta o está dañado. Reinstala el juego para recuperarlo.
pack-other-format = El archivo { $file } del paquete de sonidos tiene un formato que no se reproduce. Guárdalo como { $formats }.
pack-odd-rate = El archivo { $file } del paquete de sonidos no se usa, porque su frecuencia de muestreo no está entre { $least } y { $most } hercios.

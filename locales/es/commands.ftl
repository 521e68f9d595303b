### Spanish, model-translated. The files in locales/en explain the variables.

usage-title = Ludo Audio: el ludo que se juega de oído.
usage-menu = ludo-audio: abre el menú principal.
usage-play = ludo-audio play: va directo a una mesa.
usage-resume = ludo-audio resume: va directo a la última partida sin terminar.
usage-simulate = ludo-audio simulate --players expert,simple: los bots juegan solos, sin voz ni sonido.
usage-export = ludo-audio export ARCHIVO: escribe la última partida en un archivo, para pasársela a alguien.
usage-import = ludo-audio import ARCHIVO: añade la partida de un archivo al menú Abrir partida.
usage-doctor = ludo-audio doctor: dice qué funciona y cómo arreglar lo demás.
flag-players = --players Ana,Luis,bot:simple: de 2 a 4 jugadores, para play, host y simulate. Un bot es { $levels }.
flag-rules = --rules REGLAMENTO: { $presets }, para play, host y simulate.
flag-set = --set OPCIÓN=VALOR: cambia una opción en esta ejecución de play, host, join o simulate, como en --set max_sixes=2. Se puede repetir.
flag-seed = --seed N: los mismos dados cada vez, para play, host y simulate.
flag-dice = --dice 6,3,2: los primeros tiros, para play y host.
flag-games = --games N: cuántas partidas simular; 1000 si no se indica.
flag-jobs = --jobs N: cuántos procesos simulan a la vez; 1 si no se indica.
flag-json = --json: muestra el resultado de simulate en JSON.
flag-record = --record ARCHIVO: escribe cada partida simulada como una línea de JSON.
flag-game = --game NOMBRE: exporta la partida guardada con ese nombre.
flag-report = --report: con doctor, escribe además un archivo sin nombres que puedes enviar a los desarrolladores.
flag-plain = --plain: muestra cada mensaje como una línea, sin la voz propia del juego.
flag-language = --language CÓDIGO: el idioma de esta ejecución, como es o pt-BR.
flag-help = --help: muestra esta ayuda.
flag-version = --version: muestra la versión.

unknown-command = No existe el comando "{ $command }": usa { $allowed }.
unknown-flag = Aquí no existe el parámetro { $flag }: usa { $allowed }.
flag-needs-value = { $flag } necesita un valor detrás, como muestra --help.
flag-takes-no-value = { $flag } no lleva valor.
extra-argument = No se esperaba "{ $value }": este comando admite { $allowed }.
file-needed = Hace falta un archivo, como en: ludo-audio { $command } partida.json
unknown-option = No existe la opción "{ $option }": usa { $allowed }.
set-needs-value = --set necesita un valor tras un signo igual, como en --set { $option }=VALOR.
unknown-bot = No existe el bot "{ $level }": usa { $allowed }.
players-needed = Hace falta --players, con entre 2 y 4 bots separados por comas, cada uno { $allowed }.
bad-number-of-players = --players necesita de 2 a 4 jugadores separados por comas, no { $count }.
bad-dice = --dice no admite "{ $value }": usa números del 1 al 6 separados por comas.
too-many-dice = --dice admite { $limit } tiros como máximo.

simulation-result = { $bot }: ganó { $wins }, el { $rate }% (intervalo del 95%: de { $low }% a { $high }%).
simulation-total = Partidas: { $games }. Tiros: { $rolls }. Segundos: { $seconds }. Semilla: { $seed }.
simulation-progress = { $done } de { $games }
simulation-stopped = Uno de los procesos de la simulación terminó antes de tiempo: prueba con menos --jobs.

no-such-game = No hay ninguna partida guardada como "{ $name }": la lista está en Abrir partida.
nothing-to-export = Aún no hay ninguna partida que exportar.
imported = Importada la partida de { $players }, { part-rolls-made }. Para seguir jugando, ejecuta: ludo-audio resume
imported-finished = Importada la partida de { $players }, { part-rolls-made }. Está en Abrir partida, dentro de Partidas terminadas.
import-not-stored = La partida no se ha importado.

doctor-speech = La voz funciona, mediante { $output }.
doctor-no-speech = La voz no funciona.
cure-speech =
    { $system ->
        [windows] Inicia NVDA o JAWS, o añade una voz en Configuración, Hora e idioma, Voz. Con Narrador, usa --plain.
        [macos] Activa VoiceOver y, en Utilidad VoiceOver, permite controlarlo con AppleScript.
       *[linux] En Debian o Ubuntu, ejecuta: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } no está instalado.
doctor-output-not-running = { $output } no está en marcha: inícialo.
doctor-output-no-module = A { $output } le falta su módulo de Python.
doctor-output-no-answer = { $output } no responde: ciérralo y vuelve a iniciarlo.
doctor-output-no-audio = { $output } no tiene dispositivo de audio.
doctor-output-not-allowed = { $output } no da permiso: en Utilidad VoiceOver, permite controlarlo con AppleScript.
doctor-output-refuses = { $output } se niega a hablar: desactiva su modo silencioso.
doctor-output-broken = { $output } no arranca: vuelve a instalarlo.
doctor-same-fault = Lo mismo ocurre con { $outputs }.
cure-install = Vuelve a instalar el juego.
doctor-voiceover-library = Falló el envío a VoiceOver mediante accessible-output2: { $error }
doctor-voiceover-event = Falló el envío a VoiceOver mediante un evento de Apple directo: { $error }
doctor-speech-off = La voz está desactivada en Opciones. Para activarla, quita la línea "speech" de settings.toml, en la carpeta de datos.
doctor-braille = El braille se envía mediante { $output }.
doctor-no-braille =
    { $system ->
        [windows] El braille necesita NVDA o JAWS en marcha. Con otro lector de pantalla, usa --plain.
       *[other] Para braille, usa --plain: así tu lector de pantalla muestra cada línea.
    }
doctor-sound = El sonido funciona.
doctor-no-sound = El sonido no funciona, así que se juega sin él.
cure-sound =
    { $system ->
        [windows] Elige un dispositivo de salida en Configuración, Sistema, Sonido.
        [macos] Elige un dispositivo de salida en Ajustes del Sistema, Sonido.
       *[linux] Conecta un dispositivo de audio y comprueba que PipeWire o PulseAudio está en marcha.
    }
doctor-terminal = El terminal funciona, con { $columns } por { $rows }.
doctor-no-terminal = Esto no es un terminal completo, así que el juego escribe líneas simples. Para tener menús con voz, ejecútalo directamente en un terminal.
doctor-no-unicode = El terminal usa { $encoding }, que carece de muchas letras.
cure-unicode =
    { $system ->
        [windows] Quita las variables de entorno PYTHONIOENCODING y PYTHONLEGACYWINDOWSSTDIO.
        [macos] Pon LANG en en_US.UTF-8.
       *[linux] Pon LANG en C.UTF-8.
    }
doctor-folder = La carpeta de datos es { $folder }
doctor-games = Se pueden guardar partidas.
cure-folder = Libera espacio, permite escribir ahí, o indica otra carpeta en LUDO_AUDIO_HOME.
doctor-broken-message = { $file }, línea { $line }: este mensaje está mal escrito, o tiene un nombre o una variable desconocidos, así que no se usa.
doctor-missing-message = Al idioma { $language } le falta el mensaje { $message }, que en inglés está en { $file }, línea { $line }.
doctor-more-missing = Otros mensajes que le faltan al idioma { $language }: { $count }.
doctor-report = El informe no contiene nombres. Para enviarlo a los desarrolladores, adjunta el archivo { $file }
doctor-summary =
    { $count ->
        [0] No hay nada que arreglar.
        [one] Hay un problema que arreglar.
       *[other] Hay { $count } problemas que arreglar.
    }

### Russian, model-translated. locales/en explains the variables.

usage-title = Ludo Audio: лудо, в которое играют на слух.
usage-menu = ludo-audio: открывает главное меню.
usage-play = ludo-audio play: сразу сажает за стол.
usage-resume = ludo-audio resume: сразу открывает последнюю незаконченную игру.
usage-simulate = ludo-audio simulate --players expert,simple: боты играют сами, без речи и звука.
usage-export = ludo-audio export ФАЙЛ: записывает последнюю игру в файл, чтобы передать другу.
usage-import = ludo-audio import ФАЙЛ: добавляет игру из файла в меню «Загрузить игру».
usage-doctor = ludo-audio doctor: сообщает, что работает и как исправить остальное.
flag-players = --players Аня,Боря,bot:simple: от двух до четырёх игроков, для play, host и simulate. Бот: { $levels }.
flag-rules = --rules НАБОР: { $presets }, для play, host и simulate.
flag-set = --set ОПЦИЯ=ЗНАЧЕНИЕ: меняет опцию на этот запуск play, host, join или simulate, например --set max_sixes=2. Можно повторять.
flag-seed = --seed N: каждый раз одни и те же броски, для play, host и simulate.
flag-dice = --dice 6,3,2: первые броски, для play и host.
flag-games = --games N: сколько игр смоделировать; по умолчанию 1000.
flag-jobs = --jobs N: сколько процессов работает одновременно; по умолчанию 1.
flag-json = --json: выводит результат simulate в формате JSON.
flag-record = --record ФАЙЛ: записывает каждую смоделированную игру строкой JSON.
flag-game = --game ИМЯ: экспортирует сохранение с этим именем.
flag-report = --report: с командой doctor также записывает файл без имён, который можно отправить разработчикам.
flag-plain = --plain: выводит каждое сообщение строкой, без собственного голоса игры.
flag-language = --language КОД: язык на этот запуск, например es или pt-BR.
flag-help = --help: выводит эту справку.
flag-version = --version: выводит версию.

unknown-command = Команды «{ $command }» нет: используйте { $allowed }.
unknown-flag = Ключа { $flag } здесь нет: используйте { $allowed }.
flag-needs-value = После { $flag } нужно значение, как показано в --help.
flag-takes-no-value = { $flag } не принимает значения.
extra-argument = «{ $value }» здесь лишнее: эта команда принимает { $allowed }.
file-needed = Нужен файл, например: ludo-audio { $command } game.json
unknown-option = Опции «{ $option }» нет: используйте { $allowed }.
set-needs-value = Для --set нужно значение после знака равенства, например --set { $option }=ЗНАЧЕНИЕ.
unknown-bot = Бота «{ $level }» нет: используйте { $allowed }.
players-needed = Нужен ключ --players: от двух до четырёх ботов через запятую, каждый из них { $allowed }.
bad-number-of-players = Для --players нужно от двух до четырёх игроков через запятую, а не { $count }.
bad-dice = В --dice не может быть «{ $value }»: укажите числа от одного до шести через запятую.
too-many-dice = Наибольшее число бросков в --dice: { $limit }.

simulation-result = { $bot }: побед { $wins }, то есть { $rate }% (95-процентный интервал от { $low }% до { $high }%).
simulation-total = Игр: { $games }. Бросков: { $rolls }. Секунд: { $seconds }. Начальное число: { $seed }.
simulation-progress = { $done } из { $games }
simulation-stopped = Один из процессов симуляции завершился раньше времени: уменьшите --jobs.

no-such-game = Сохранения «{ $name }» нет: список есть в меню «Загрузить игру».
nothing-to-export = Пока нет игры для экспорта.
imported = Игра импортирована: { $players }, { part-rolls-made }. Чтобы продолжить, запустите: ludo-audio resume
imported-finished = Игра импортирована: { $players }, { part-rolls-made }. Она в меню «Загрузить игру», в разделе «Законченные игры».
import-not-stored = Игра не импортирована.

doctor-speech = Речь работает, через { $output }.
doctor-no-speech = Речь не работает.
cure-speech =
    { $system ->
        [windows] Запустите NVDA или JAWS либо добавьте голос: Параметры, Время и язык, Речь. С экранным диктором используйте --plain.
        [macos] Включите VoiceOver и в Утилите VoiceOver разрешите управление с помощью AppleScript.
       *[linux] В Debian или Ubuntu выполните: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } не установлен.
doctor-output-not-running = { $output } не запущен: запустите его.
doctor-output-no-module = Для { $output } нет модуля Python.
doctor-output-no-answer = { $output } не отвечает: завершите его и запустите снова.
doctor-output-no-audio = У { $output } нет звукового устройства.
doctor-output-not-allowed = { $output } отказывает в доступе: в Утилите VoiceOver разрешите управление с помощью AppleScript.
doctor-output-refuses = { $output } отказывается говорить: выключите в нём режим сна.
doctor-output-broken = { $output } не запускается: установите его заново.
doctor-same-fault = То же относится к { $outputs }.
cure-install = Установите игру заново.
doctor-voiceover-library = Не удалось отправить текст в VoiceOver через accessible-output2: { $error }
doctor-voiceover-event = Не удалось отправить текст в VoiceOver прямым событием Apple: { $error }
doctor-speech-off = Речь выключена в меню «Опции». Чтобы включить её, удалите строку «speech» из settings.toml в папке данных.
doctor-braille = Брайль выводится через { $output }.
doctor-no-braille =
    { $system ->
        [windows] Для брайля запустите NVDA или JAWS. С другой программой экранного доступа используйте --plain.
       *[other] Для брайля используйте --plain: тогда программа экранного доступа покажет каждую строку.
    }
doctor-sound = Звук работает.
doctor-no-sound = Звук не работает, игра пойдёт без него.
cure-sound =
    { $system ->
        [windows] Выберите устройство вывода: Параметры, Система, Звук.
        [macos] Выберите устройство вывода: Системные настройки, Звук.
       *[linux] Подключите звуковое устройство и проверьте, запущен ли PipeWire или PulseAudio.
    }
doctor-terminal = Терминал работает, размер { $columns } на { $rows }.
doctor-no-terminal = Это не полноценный терминал, поэтому игра выводит простые строки. Для меню с речью запустите её прямо в терминале.
doctor-no-unicode = Терминал использует кодировку { $encoding }, в которой нет многих букв.
cure-unicode =
    { $system ->
        [windows] Удалите переменные среды PYTHONIOENCODING и PYTHONLEGACYWINDOWSSTDIO.
        [macos] Задайте для LANG значение en_US.UTF-8.
       *[linux] Задайте для LANG значение C.UTF-8.
    }
doctor-folder = Папка данных: { $folder }
doctor-games = Сохранение игр работает.
cure-folder = Освободите место, разрешите запись в эту папку или укажите в LUDO_AUDIO_HOME другую.
doctor-broken-message = { $file }, строка { $line }: в сообщении опечатка, неизвестное имя или переменная, поэтому оно не используется.
doctor-missing-message = В языке { $language } нет сообщения { $message }. Английское находится в { $file }, строка { $line }.
doctor-more-missing = Других сообщений, которых нет в языке { $language }: { $count }.
doctor-report = В отчёте нет имён. Чтобы отправить его разработчикам, приложите файл { $file }
doctor-summary =
    { $count ->
        [0] Исправлять нечего.
        [one] Нужно исправить { $count } сбой.
        [few] Нужно исправить { $count } сбоя.
       *[many] Нужно исправить { $count } сбоев.
    }

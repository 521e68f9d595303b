### The command line. Commands, flags and the values that are typed stay as they are in every language.

## --help

usage-title = Ludo Audio: Ludo that you play by ear.
usage-menu = ludo-audio: opens the main menu.
usage-play = ludo-audio play: goes straight to a table.
usage-resume = ludo-audio resume: goes straight to the latest unfinished game.
usage-simulate = ludo-audio simulate --players expert,simple: lets bots play alone, with no speech or sound.
usage-export = ludo-audio export FILE: writes the latest game to a file, to pass to a friend.
usage-import = ludo-audio import FILE: adds the game in a file to Load game.
usage-doctor = ludo-audio doctor: tells what works, and how to mend the rest.
# $levels: the list of bot levels.
flag-players = --players Ann,Bob,bot:simple: 2 to 4 players, for play, host and simulate. A bot is { $levels }.
# $presets: the list of presets.
flag-rules = --rules PRESET: { $presets }, for play, host and simulate.
flag-set = --set OPTION=VALUE: changes an option for this run of play, host, join or simulate, as in --set max_sixes=2. It can be repeated.
flag-seed = --seed N: the same dice every time, for play, host and simulate.
flag-dice = --dice 6,3,2: the first rolls, for play and host.
flag-games = --games N: how many games to simulate; 1000 unless given.
flag-jobs = --jobs N: how many processes simulate at once; 1 unless given.
flag-json = --json: prints the result of simulate as JSON.
flag-record = --record FILE: writes each simulated game as a line of JSON.
flag-game = --game NAME: exports the save of that name.
flag-report = --report: also writes a file, with no names in it, that you can send to the developers. For doctor.
flag-plain = --plain: prints each message as a line, with no voice of the game's own.
flag-language = --language CODE: the language for this run, such as es or pt-BR.
flag-help = --help: prints this help.
flag-version = --version: prints the version.

## Wrong arguments, each one sentence. $allowed: the list of what can be typed. $value, $flag, $command, $option and
## $level: what was typed.

unknown-command = There is no command "{ $command }": use { $allowed }.
unknown-flag = There is no flag { $flag } here: use { $allowed }.
flag-needs-value = { $flag } needs a value after it, as --help shows.
flag-takes-no-value = { $flag } takes no value.
extra-argument = "{ $value }" is not expected: this command takes { $allowed }.
file-needed = A file is needed, as in: ludo-audio { $command } game.json
unknown-option = There is no option "{ $option }": use { $allowed }.
set-needs-value = --set needs a value after an equals sign, as in --set { $option }=VALUE.
unknown-bot = There is no bot "{ $level }": use { $allowed }.
players-needed = --players is needed, with 2 to 4 bots between commas, each { $allowed }.
# $count: the number of players that was given.
bad-number-of-players = --players needs 2 to 4 players between commas, not { $count }.
bad-dice = --dice cannot have "{ $value }": use numbers from 1 to 6 between commas.
# $limit: a number of rolls.
too-many-dice = --dice can have { $limit } rolls at most.

## simulate

# $bot: a level. $wins: a number of games. $rate, $low and $high: percentages.
simulation-result = { $bot }: won { $wins }, which is { $rate }% (95% interval { $low }% to { $high }%).
# $games, $rolls, $seconds: totals. $seed: the number that repeats this run.
simulation-total = Games: { $games }. Rolls: { $rolls }. Seconds: { $seconds }. Seed: { $seed }.
# $done of $games: numbers of games.
simulation-progress = { $done } of { $games }
simulation-stopped = One of the simulating processes has ended early: try fewer --jobs.

## export and import. $players: a list of names. $rolls: the rolls so far.

# $name: what was typed.
no-such-game = There is no save called "{ $name }": Load game lists them.
nothing-to-export = There is no game to export yet.
imported = Imported the game of { $players }, { part-rolls-made }. To play on, run: ludo-audio resume
imported-finished = Imported the game of { $players }, { part-rolls-made }. It is in Load game, under Finished games.
import-not-stored = The game was not imported.

## doctor. $output: the name of a speech output. $system: "windows", "macos" or "linux".

doctor-speech = Speech works, through { $output }.
doctor-no-speech = Speech does not work.
cure-speech =
    { $system ->
        [windows] Start NVDA or JAWS, or add a voice in Settings, Time and language, Speech. With Narrator, use --plain.
        [macos] Turn on VoiceOver, and in VoiceOver Utility allow it to be controlled with AppleScript.
       *[linux] On Debian or Ubuntu, run: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } is not installed.
doctor-output-not-running = { $output } is not running: start it.
doctor-output-no-module = { $output } lacks its Python module.
doctor-output-no-answer = { $output } does not answer: end it and start it again.
doctor-output-no-audio = { $output } has no audio device.
doctor-output-not-allowed = { $output } refuses: in VoiceOver Utility, allow it to be controlled with AppleScript.
doctor-output-refuses = { $output } refuses to speak: turn off its sleep mode.
doctor-output-broken = { $output } fails to start: install it again.
# $outputs: a list of the other outputs that have the fault just told.
doctor-same-fault = The same goes for { $outputs }.
cure-install = Install the game again.
# $error: a library's own error, in English.
doctor-voiceover-library = Sending to VoiceOver through accessible-output2 failed: { $error }
doctor-voiceover-event = Sending to VoiceOver by a raw Apple event failed: { $error }
doctor-speech-off = Speech is turned off in Options. To turn it on, remove the line "speech" from settings.toml in the data folder.
doctor-braille = Braille is sent through { $output }.
doctor-no-braille =
    { $system ->
        [windows] Braille needs NVDA or JAWS running. With another screen reader, use --plain.
       *[other] For braille, use --plain: your screen reader then shows each line.
    }
doctor-sound = Sound works.
doctor-no-sound = Sound does not work, so the game plays without it.
cure-sound =
    { $system ->
        [windows] Choose an output device in Settings, System, Sound.
        [macos] Choose an output device in System Settings, Sound.
       *[linux] Connect an audio device, and check that PipeWire or PulseAudio is running.
    }
# $columns by $rows: the terminal's size. The picture needs 80 by 22.
doctor-terminal = The terminal works, at { $columns } by { $rows }.
doctor-no-terminal = This is no full terminal, so the game prints plain lines. For menus with speech, run it straight in a terminal.
# $encoding: the name of a character set.
doctor-no-unicode = The terminal uses { $encoding }, which lacks many letters.
cure-unicode =
    { $system ->
        [windows] Remove the environment variables PYTHONIOENCODING and PYTHONLEGACYWINDOWSSTDIO.
        [macos] Set LANG to en_US.UTF-8.
       *[linux] Set LANG to C.UTF-8.
    }
# $folder: a path.
doctor-folder = The data folder is { $folder }
doctor-games = Games can be saved.
cure-folder = Free some space, allow writing there, or set LUDO_AUDIO_HOME to another folder.
# $file: a path. $line: a line number in it.
doctor-broken-message = { $file }, line { $line }: this message is mistyped, or has an unknown name or variable, so it is not used.
# $language: a code. $message: a message's name. $file, $line: where the English one is.
doctor-missing-message = Language { $language } lacks the message { $message }, which is in the English { $file }, line { $line }.
# $language: a code. $count: a number of messages.
doctor-more-missing = Other messages that language { $language } lacks: { $count }.
# $file: a path.
doctor-report = The report has no names in it. To send it to the developers, attach the file { $file }
# $count: a number of faults.
doctor-summary =
    { $count ->
        [0] Nothing needs mending.
        [one] { $count } thing needs mending.
       *[other] { $count } things need mending.
    }

### German, model-translated. locales/en explains the variables.

usage-title = Ludo Audio: Ludo nach Gehör.
usage-menu = ludo-audio: öffnet das Hauptmenü.
usage-play = ludo-audio play: geht direkt an einen Tisch.
usage-resume = ludo-audio resume: geht direkt zum letzten offenen Spiel.
usage-simulate = ludo-audio simulate --players expert,simple: lässt Computer allein spielen, ohne Sprachausgabe und Ton.
usage-export = ludo-audio export DATEI: schreibt das letzte Spiel zum Weitergeben in eine Datei.
usage-import = ludo-audio import DATEI: übernimmt das Spiel aus einer Datei in „Gespeicherte Spiele“.
usage-doctor = ludo-audio doctor: sagt, was funktioniert und wie sich der Rest beheben lässt.
flag-players = --players Anna,Ben,bot:simple: 2 bis 4 Spieler, für play, host und simulate. Ein Computer ist { $levels }.
flag-rules = --rules REGELSATZ: { $presets }, für play, host und simulate.
flag-set = --set OPTION=WERT: ändert eine Option für diesen Aufruf von play, host, join oder simulate, etwa --set max_sixes=2. Mehrfach möglich.
flag-seed = --seed N: jedes Mal dieselben Würfe, für play, host und simulate.
flag-dice = --dice 6,3,2: die ersten Würfe, für play und host.
flag-games = --games N: wie viele Spiele simuliert werden; ohne Angabe 1000.
flag-jobs = --jobs N: wie viele Prozesse gleichzeitig simulieren; ohne Angabe einer.
flag-json = --json: gibt das Ergebnis von simulate als JSON aus.
flag-record = --record DATEI: schreibt jedes simulierte Spiel als eine Zeile JSON.
flag-game = --game NAME: exportiert das gespeicherte Spiel mit diesem Namen.
flag-report = --report: schreibt bei doctor auch eine Datei, die keine Namen enthält und die du an die Entwickler senden kannst.
flag-plain = --plain: gibt jede Meldung als Zeile aus, ohne eigene Stimme des Spiels.
flag-language = --language CODE: die Sprache für diesen Aufruf, etwa es oder pt-BR.
flag-help = --help: zeigt diese Hilfe.
flag-version = --version: zeigt die Version.

unknown-command = Den Befehl „{ $command }“ gibt es nicht: Verwende { $allowed }.
unknown-flag = Den Parameter { $flag } gibt es hier nicht: Verwende { $allowed }.
flag-needs-value = Nach { $flag } muss ein Wert folgen, wie --help zeigt.
flag-takes-no-value = { $flag } nimmt keinen Wert an.
extra-argument = „{ $value }“ passt hier nicht: Dieser Befehl kennt { $allowed }.
file-needed = Eine Datei ist nötig, zum Beispiel: ludo-audio { $command } spiel.json
unknown-option = Die Option „{ $option }“ gibt es nicht: Verwende { $allowed }.
set-needs-value = --set braucht einen Wert nach einem Gleichheitszeichen, etwa --set { $option }=WERT.
unknown-bot = Den Computer „{ $level }“ gibt es nicht: Verwende { $allowed }.
players-needed = --players ist nötig: 2 bis 4 Computer, durch Kommas getrennt, jeweils { $allowed }.
bad-number-of-players = --players braucht 2 bis 4 Spieler, durch Kommas getrennt, nicht { $count }.
bad-dice = „{ $value }“ geht bei --dice nicht: Verwende Zahlen von 1 bis 6, durch Kommas getrennt.
too-many-dice = --dice erlaubt höchstens { $limit } Würfe.

simulation-result = { $bot }: { $wins } gewonnen, das sind { $rate } % (95-Prozent-Intervall { $low } % bis { $high } %).
simulation-total = Spiele: { $games }, Würfe: { $rolls }, Sekunden: { $seconds }, Startwert: { $seed }.
simulation-progress = { $done } von { $games }
simulation-stopped = Ein Prozess der Simulation wurde vorzeitig beendet: Versuche es mit weniger --jobs.

no-such-game = Kein Spiel heißt „{ $name }“: Die Liste steht unter „Gespeicherte Spiele“.
nothing-to-export = Es gibt noch kein Spiel zum Exportieren.
imported = Spiel importiert: { $players }, { part-rolls-made }. Weiterspielen mit: ludo-audio resume
imported-finished = Spiel importiert: { $players }, { part-rolls-made }. Es steht in „Gespeicherte Spiele“ unter „Beendete Spiele“.
import-not-stored = Das Spiel wurde nicht importiert.

doctor-speech = Die Sprachausgabe funktioniert, über { $output }.
doctor-no-speech = Die Sprachausgabe funktioniert nicht.
cure-speech =
    { $system ->
        [windows] Starte NVDA oder JAWS, oder füge unter Einstellungen, Zeit und Sprache, Spracherkennung eine Stimme hinzu. Mit der Windows-Sprachausgabe verwende --plain.
        [macos] Schalte VoiceOver ein und erlaube im VoiceOver-Dienstprogramm die Steuerung mit AppleScript.
       *[linux] Führe unter Debian oder Ubuntu aus: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng python3-speechd
    }
doctor-output-not-installed = { $output } ist nicht installiert.
doctor-output-not-running = { $output } läuft nicht: Starte es.
doctor-output-no-module = Für { $output } fehlt das Python-Modul.
doctor-output-no-answer = { $output } antwortet nicht: Beende es und starte es neu.
doctor-output-no-audio = { $output } hat kein Audiogerät.
doctor-output-not-allowed = { $output } verweigert den Zugriff: Erlaube im VoiceOver-Dienstprogramm die Steuerung mit AppleScript.
doctor-output-refuses = { $output } verweigert die Ausgabe: Schalte seinen Schlafmodus aus.
doctor-output-broken = { $output } startet nicht: Installiere es neu.
doctor-same-fault = Dasselbe gilt für { $outputs }.
cure-install = Installiere das Spiel neu.
doctor-voiceover-library = Das Senden an VoiceOver über accessible-output2 ist fehlgeschlagen: { $error }
doctor-voiceover-event = Das Senden an VoiceOver als direktes Apple-Event ist fehlgeschlagen: { $error }
doctor-speech-off = Die Sprachausgabe ist in den Optionen ausgeschaltet. Zum Einschalten entferne die Zeile „speech“ aus settings.toml im Datenordner.
doctor-braille = Braille wird über { $output } ausgegeben.
doctor-no-braille =
    { $system ->
        [windows] Für Braille muss NVDA oder JAWS laufen. Mit einem anderen Screenreader verwende --plain.
       *[other] Für Braille verwende --plain: Dein Screenreader zeigt dann jede Zeile.
    }
doctor-sound = Der Ton funktioniert.
doctor-no-sound = Der Ton funktioniert nicht, das Spiel läuft ohne ihn.
cure-sound =
    { $system ->
        [windows] Wähle ein Ausgabegerät unter Einstellungen, System, Sound.
        [macos] Wähle ein Ausgabegerät unter Systemeinstellungen, Ton.
       *[linux] Schließe ein Audiogerät an und prüfe, ob PipeWire oder PulseAudio läuft.
    }
doctor-terminal = Das Terminal funktioniert, mit { $columns } mal { $rows } Zeichen.
doctor-no-terminal = Dies ist kein vollwertiges Terminal, darum gibt das Spiel einfache Zeilen aus. Für Menüs mit Sprachausgabe starte es direkt in einem Terminal.
doctor-no-unicode = Das Terminal verwendet { $encoding }, dem viele Buchstaben fehlen.
cure-unicode =
    { $system ->
        [windows] Entferne die Umgebungsvariablen PYTHONIOENCODING und PYTHONLEGACYWINDOWSSTDIO.
        [macos] Setze LANG auf en_US.UTF-8.
       *[linux] Setze LANG auf C.UTF-8.
    }
doctor-folder = Der Datenordner ist { $folder }
doctor-games = Spiele können gespeichert werden.
cure-folder = Schaffe Platz, erlaube dort das Schreiben oder setze LUDO_AUDIO_HOME auf einen anderen Ordner.
doctor-broken-message = { $file }, Zeile { $line }: Diese Meldung enthält einen Tippfehler, einen unbekannten Namen oder eine unbekannte Variable und wird nicht verwendet.
doctor-missing-message = Der Sprache { $language } fehlt die Meldung { $message }. Auf Englisch steht sie in { $file }, Zeile { $line }.
doctor-more-missing = Weitere Meldungen, die der Sprache { $language } fehlen: { $count }.
doctor-report = Der Bericht enthält keine Namen. Sende den Entwicklern die Datei { $file }
doctor-summary =
    { $count ->
        [0] Es ist nichts zu beheben.
        [one] Ein Problem ist zu beheben.
       *[other] Es sind { $count } Probleme zu beheben.
    }

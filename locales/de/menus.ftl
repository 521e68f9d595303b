### German, model-translated. locales/en explains the variables.

language-name = Deutsch
game-title = Ludo Audio

list-comma = { $first }, { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }, { $place } von { $count }
menu-item-after-number = { $item }, Zeile { $place } von { $count }
place-in-list = Zeile { $place } von { $count }
no-item-starts-so = Nichts beginnt mit { $letter }.
key-has-no-use = Diese Taste bewirkt hier nichts. Hilfe gibt es mit { $help_key }.
answer-is-coming = Einen Moment.
command-not-here = { $command }: Das geht an diesem Tisch nicht.
paste-ignored = Eingefügter Text wird hier ignoriert.
yes = Ja
no = Nein
help-menu = Pfeil hoch und runter blättern, Enter wählt, Escape geht zurück.
help-setting = Pfeil links und rechts ändern den Wert. Hoch und runter blättern, Escape geht zurück.
help-letters = Ein Buchstabe springt zum Eintrag, der damit beginnt.
help-page = Pfeil hoch und runter lesen Zeile für Zeile. Escape schließt.
keys-in-menu = Pfeile blättern   Enter wählt   Escape zurück   { $help_key } Hilfe   Strg+C beendet
keys-at-table = { $roll_key } Wurf   1-4 Figur   { $status_key } Brett   { $danger_key } Gefahr   { $hint_key } Tipp   Escape Aktionen   { $help_key } Hilfe

name-entry = { $title }. Gib einen Namen ein, oder drücke Enter für { $offered }.
nothing-typed = Nichts eingegeben.
deleted-character = { $character } gelöscht
typed-symbol = Zeichen { $symbol }
name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-not-printable = Ein Name darf keine Steuerzeichen enthalten: Verwende Buchstaben, Ziffern und Satzzeichen.
name-empty = Ein Name darf nicht leer sein: Verwende Buchstaben, Ziffern und Satzzeichen.
name-taken = Zwei Personen können nicht beide { $name } heißen: Gib jeder einen eigenen Namen.

main-menu = Hauptmenü
continue = Fortsetzen
new-game = Neues Spiel
load-game = Gespeicherte Spiele
options = Optionen
statistics = Statistik
how-to-play = Anleitung
quit = Beenden
main-menu-is-first = Dies ist das Hauptmenü. „Beenden“ ist der letzte Eintrag.
tutorial-offer = Neu hier? Enter startet ein Spiel. { $key } startet eine dreiminütige Einführung, und Escape lehnt sie ab.
goodbye = Bis bald.
goodbye-game-kept = Spiel gespeichert. Bis bald.
no-speech = Keine Sprachausgabe gefunden, darum erscheinen Meldungen als Text. Hilfe zur Sprachausgabe gibt der Befehl: ludo-audio doctor
unexpected-error = Etwas ist schiefgegangen und steht im Protokoll. Dein Spiel bleibt erhalten. Weiter mit einer beliebigen Taste.
unexpected-error-no-game = Etwas ist schiefgegangen und steht im Protokoll. Weiter mit einer beliebigen Taste.

start = Starten
number-of-players = Spieler
seat = Sitz { $number }
seat-help = Eine Person an dieser Tastatur oder ein Computer. Von schwach bis stark spielen die Computer planlos, einfach, vorsichtig und meisterhaft.
person = Person
seat-name = Name für Sitz { $number }
seat-colour = Farbe für Sitz { $number }
seat-colour-help = Rot beginnt, wenn es mitspielt, dann geht es im Uhrzeigersinn weiter.
seat-swapped = Sitz { $number } ist jetzt { $colour }.
default-name = Spieler { $number }

part-rolls-made =
    { $rolls ->
        [one] ein Wurf
       *[other] { $rolls } Würfe
    }
    .dative =
        { $rolls ->
            [one] einem Wurf
           *[other] { $rolls } Würfen
        }
finished-games = Beendete Spiele
older-games = Ältere Spiele
no-games = Keine Spiele
game-progress =
    { part-rolls-made }, { $finished ->
        [one] eine Figur
       *[other] { $finished }
    } im Ziel
game-won = Sieg nach { part-rolls-made.dative }: { $name }
game-won-by-you = du hast nach { part-rolls-made.dative } gewonnen
game-given-up = aufgegeben nach { part-rolls-made.dative }
just-now = gerade eben
minutes-ago =
    { $count ->
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
hours-ago =
    { $count ->
        [one] vor einer Stunde
       *[other] vor { $count } Stunden
    }
days-ago =
    { $count ->
        [one] vor einem Tag
       *[other] vor { $count } Tagen
    }
play = Spielen
rename = Umbenennen
renamed = Umbenannt.
export = Exportieren
exported = Exportiert nach { $file }
export-folder-unwritable = Der Ordner { $folder } lässt sich nicht anlegen.
delete = Löschen
delete-question = Das Spiel { $game } endgültig löschen?
deleted = Gelöscht.

speech-lost = Die Sprachausgabe ist ausgefallen. Bis sie zurück ist, erscheinen Meldungen als Text.
speech-is-back = Die Sprachausgabe ist zurück.
rolls-missed =
    { $count ->
        [one] Ein früherer Wurf, kurz gefasst:
       *[other] { $count } frühere Würfe, kurz gefasst:
    }
help-typing = Tippe bis zu { $limit } Zeichen, dann Enter. Links und Rechts gehen zeichenweise, mit Steuerung wortweise. Hoch liest alles vor. Escape geht zurück.
end-of-text = Ende
text-too-long = Das ist länger als { $limit } Zeichen.
text-not-printable = Steuerzeichen gehen nicht: Tippe Buchstaben, Ziffern und Satzzeichen.

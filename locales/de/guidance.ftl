### German, model-translated. locales/en explains the variables.

press-to-roll = Drücke { $roll_key } zum Würfeln.
press-for-first-roll = Drücke { $roll_key } oder Enter zum Würfeln.
the-track = Der Rundweg ist ein Ring aus 52 nummerierten Feldern.
the-starts = Jede Farbe startet auf einem anderen.
press-to-choose = Drücke die Nummer der Figur: { $tokens }. Enter zieht Figur { $token }, und die Pfeiltasten sagen mehr.
press-meanwhile = Escape zeigt, was du inzwischen tun kannst.
press-in-menu = Benutze die Pfeiltasten und Enter.
press-when-typing = Schreibe etwas und drücke Enter, oder geh mit Escape zurück.
press-to-correct = Lösche mit der Rücktaste, oder geh mit Escape zurück.
press-in-explorer = Benutze die Pfeiltasten, oder schließe mit Escape.

help-main-menu = Pfeil hoch und runter blättern, Enter wählt. Um gleich zu spielen, wähle „Neues Spiel“ und drücke nochmal Enter.
help-roll = Drücke { $roll_key }. Können mehrere Figuren ziehen, fragt das Spiel, welche.
help-waiting = Eine Glocke klingt, wenn du dran bist.
help-game-over = Im Menü findest du „Nochmal spielen“ und die „Auswertung“, die auf das Spiel zurückblickt.
help-hosting = Gib deinen Freunden die Einladung; { $invitation_key } sagt sie nochmal an. Wenn alle da sind, wähle „Starten“.
help-goes-on = Pfeil runter nennt die Tasten, Escape schließt die Hilfe.
help-actions = Escape: Ein Menü mit allem, was du am Tisch tun kannst.

tip-danger = Übrigens: Drücke { $danger_key }, und du hörst, wer dich schlagen kann.
tip-captures = Übrigens: Du hast eine Chance zu schlagen. Drücke { $captures_key }, und du hörst, welchen Wurf du brauchst.
tip-hint = Übrigens: Wenn du unsicher bist, drücke { $hint_key } für einen Tipp.
tip-auto-roll = Übrigens: Drücke { $auto_roll_key }, und das Spiel würfelt für dich, bis eine Figur aus dem Haus ist.
tip-bot-turns = Übrigens: Mit { $bot_turns_key } geht das Spiel schneller. Du hörst dann nur die wichtigen Züge der Computer.
hint-is-unrated = Mit einem Tipp zählt dieses Spiel nicht für deine Stufe.
hint-anyway = Drücke nochmal { $hint_key }, wenn du einen möchtest.
tutorial-declined = Gut, keine Einführung. Du findest sie jederzeit unter „Anleitung“.

full-menu = Ganzes Menü
all-options = Alle Optionen
all-commands = Alle Befehle
seats-and-colours = Sitze und Farben
option-menus = Menüs
option-menus-help = Kurze Menüs haben die üblichen Zeilen und eine, die den Rest öffnet. Vollständige Menüs haben gleich alle Zeilen.
value-short = kurz
value-whole = vollständig
choose-a-token = Figur wählen

play-with-people = Mit anderen spielen
at-this-keyboard = Zusammen an dieser Tastatur
about-hosting = und Freunde einladen, die woanders sind
about-joining = mit der Einladung von Freunden
name-question = Wie sollen dich die anderen nennen? Gib deinen Namen ein und drücke Enter.
pass-invitation-on = Gib deinen Freunden diese Ziffern. Sie wählen „Mit anderen spielen“, dann „Einem Spiel beitreten“.
names-below = Pfeil runter nennt die bisherigen Namen.

people = Personen
people-help = Enter fragt, wie viele Personen an dieser Tastatur spielen und wie sie heißen.
people-question = Wie viele Personen spielen an dieser Tastatur?
people-count =
    { $count ->
        [one] Eine Person
       *[other] { $count } Personen
    }
person-name = Name von Person { $number }
bots = Computer
bots-help = Wie viele Mitspieler der Computer übernimmt. An einem Tisch spielen insgesamt 2 bis 4.
bots-level = Stärke der Computer
levels-help = Von schwach nach stark spielen die Computer planlos, einfach, vorsichtig und meisterhaft.
about-standard = nur nach einer Sechs wird nochmal gewürfelt
about-classic = mit Extrawurf fürs Schlagen und fürs Ziel
about-family = wie Klassisch, aber ein Paar kann nicht geschlagen werden
about-quick = ein kurzes Spiel: Eine Figur ist schon draußen, und zwei im Ziel reichen zum Sieg

game-speed = Spielablauf
game-speed-help = Stellt drei Dinge auf einmal ein: wie viel angesagt wird, ob das Spiel für dich würfelt und wie viel du von den Computern hörst.
speed-slow = langsam
speed-normal = normal
speed-fast = schnell
speed-fastest = am schnellsten
speed-own-mix = selbst eingestellt
about-slow = mit allen Einzelheiten
about-normal = mit jedem Wurf und jedem Zug
about-fast = im Haus wird für dich gewürfelt, und von den Computern hörst du nur Wichtiges
about-fastest = es wird immer für dich gewürfelt und nur das Nötigste gesagt

### German, model-translated. locales/en explains the variables.

actions = Aktionen
command-status = Brettübersicht
command-status-help = Wo jede Figur steht.
command-danger = Gefahr
command-danger-help = Wer dich mit welchem Wurf schlagen kann. Beim zweiten Mal auch Gefahren nach einer Sechs und das Risiko.
command-captures = Schlagen
command-captures-help = Wen du mit welchem Wurf schlagen kannst.
command-my-tokens = Meine Figuren
command-my-tokens-help = Deine Figuren, die vorderste zuerst.
command-one-token = Einzelne Figur
command-one-token-help = Zieht diese Figur, wenn du wählen musst. Sonst hörst du, wo sie steht und wer in der Nähe ist.
command-scores = Spielstand
command-scores-help = Wer führt, und die Figuren im Ziel.
command-turn = Wer ist dran
command-turn-help = Wer dran ist und was zu tun ist.
command-players = Wer spielt mit
command-players-help = Wer am Tisch sitzt.
command-explore = Brett erkunden
command-explore-help = Deinen Weg Feld für Feld abgehen.
command-last-round = Seit meinem letzten Zug
command-last-round-help = Was seit deinem letzten Zug geschah.
command-odds = Chancen
command-odds-help = Die Siegchancen aller Spieler.
command-hint = Tipp
command-hint-help = Der beste Zug, und warum. Beim zweiten Mal hörst du die Zahlen.
command-picture = Brettbild
command-picture-help = Brettbild an oder aus.
command-mute = Stumm
command-mute-help = Geräusche und Musik aus oder an.
command-roll = Würfeln
command-roll-help = Würfeln, oder die Züge der Computer vorspulen.
command-earlier = Vorige Meldung
command-earlier-help = Die Meldung davor.
command-later = Nächste Meldung
command-later-help = Die Meldung danach.
command-save = Spiel speichern
command-save-help = Unter einem Namen speichern.
command-rules = Geltende Regeln
command-rules-help = Die Regeln dieses Spiels.
command-options = Optionen
command-options-help = Sprachausgabe, Ton und die Regeln des nächsten Spiels.
command-help = Hilfe
command-help-help = Hilfe zur aktuellen Stelle.
command-new-game = Neues Spiel
command-new-game-help = Ein neues Spiel beginnen.
command-leave = Tisch verlassen
command-leave-help = Den Tisch verlassen und das Spiel speichern oder aufgeben.
command-quit = Beenden
command-quit-help = Beenden; das Spiel bleibt gespeichert.
command-next-player = Zum nächsten Spieler fragen
command-next-player-help = Die Fragen zu Figuren, Gefahr und Schlagen sowie das Erkunden gelten für den nächsten Spieler, bis du wieder würfelst.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Von selbst würfeln: nie, nur im Haus oder immer.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Alle Züge der Computer hören oder nur das Wichtige.
more-commands = Weitere Aktionen
command-repeat = Wiederholen
command-repeat-help = Die letzte Meldung noch einmal. Drückst du bei einem Namen zweimal, wird er buchstabiert.
command-silence = Ansage stoppen
command-silence-help = Bricht die laufende Ansage ab.
command-quieter = Musik leiser
command-quieter-help = Macht die Musik leiser.
command-louder = Musik lauter
command-louder-help = Macht die Musik lauter.

keys = Tasten
key-line = { $keys }: { $explanation }
key-space = Leertaste
key-digits = 1 bis 4
key-question-mark = Fragezeichen
key-left-bracket = Eckige Klammer auf
key-right-bracket = Eckige Klammer zu
key-pageup = Bild auf
key-pagedown = Bild ab
key-minus = Minus
key-plus = Plus
key-equals = Gleichheitszeichen
key-control = Steuerung { $letter }
key-by-menu = Escape, dann { $command }
help-choice = Drücke { $tokens }. Am Tisch kannst du auch jeden Zug mit den Pfeiltasten anhören und mit Enter ziehen.
help-explorer = Pfeil rechts oder runter geht ein Feld vor, links oder hoch zurück. Tabulator oder Enter findet die nächste Figur, Umschalt Tabulator die vorige, { $key } das nächste sichere Feld, 1 bis 4 deine eigenen Figuren. Pos 1 führt ins Haus, Ende ins Ziel. Escape schließt.

rules-goal = Bring deine vier Figuren vor allen anderen vom Haus ins Ziel, in die Mitte des Bretts.
rules-route = Eine Figur läuft einmal über den Rundweg mit 52 Feldern, dann über ihre eigene Zielbahn, wo niemand sie schlagen kann.
rules-entry = Mit einer { $rolls } kommt eine Figur aus dem Haus auf dein Startfeld.
rules-entry-any = Mit jedem Wurf kommt eine Figur aus dem Haus auf dein Startfeld.
rules-capture = Landest du auf einer gegnerischen Figur, schlägst du sie: Sie muss zurück in ihr Haus. Überholen schlägt nicht.
rules-safe-stars = Auf den vier Sternen wird nicht geschlagen: Feld 9, Feld 22, Feld 35 und Feld 48. Die Startfelder sind nicht sicher.
rules-safe-stars-and-starts = Auf den vier Sternen wird nicht geschlagen: Feld 9, Feld 22, Feld 35 und Feld 48. Auch das Startfeld jeder Farbe ist sicher.
rules-stacks =
    { $stacks ->
        [protected] Zwei oder mehr Figuren einer Farbe auf einem Feld können nicht geschlagen werden.
        [block] Zwei oder mehr Figuren einer Farbe blockieren ihr Feld: Keine andere Farbe darf vorbei oder dort landen.
       *[captured] Figuren auf demselben Feld werden alle auf einmal geschlagen.
    }
rules-six-always = Nach einer Sechs würfelst du nochmal, auch wenn keine Figur ziehen kann.
rules-six-if-moved = Nach einer Sechs würfelst du nochmal, wenn eine Figur gezogen hat.
rules-capture-bonus = Wer schlägt, würfelt nochmal.
rules-home-bonus = Wer eine Figur ins Ziel bringt, würfelt nochmal.
rules-sixes-limit =
    { $count ->
        [one] Aber schon eine Sechs beendet deine Runde
       *[other] Aber { $count } Sechsen in Folge beenden deine Runde
    }{ $penalty ->
        [rollback] , und alle ihre Züge werden ungültig, auch das Schlagen.
       *[forfeit] ; die bisherigen Züge gelten.
    }
rules-finish = Ins Ziel kommt eine Figur nur mit dem genau passenden Wurf.

tactics = Taktik
tactics-enter = Bring deine Figuren früh ins Spiel: Mehr Figuren bedeuten mehr Auswahl.
tactics-distance = Ein bis sechs Felder vor einem Gegner bist du in Gefahr. Dicht hinter ihm bist du auf der Jagd.
tactics-wait = Warte auf einem sicheren Feld, lass Gegner vorbei und verfolge sie.
tactics-leader = Je weiter eine Figur ist, desto teurer ihr Verlust. Bring deine vorderste auf die Zielbahn.
tactics-sixes = Auf der Zielbahn ist eine Figur sicher, also nutze deine Würfe für die anderen.
tactics-ask = Frag nach, bevor du ziehst: { $danger_key } sagt, wer dich schlagen kann. { $captures_key } sagt, wen du schlagen kannst. { $hint_key } sagt, was der meisterhafte Computer täte.

learn-the-sounds = Geräusche kennenlernen
learn-the-sounds-how = Jede Zeile spielt ihr Geräusch, Enter wiederholt es.
sound-roll = Der Würfel rollt
sound-move = Eine Figur zieht
sound-home = Eine Figur erreicht die Zielbahn oder das Ziel
sound-capture = Eine Figur wird geschlagen
sound-captured = Deine Figur wird geschlagen
sound-safe = Ein sicheres Feld
sound-penalty = Zu oft sechs
sound-your-turn = Du bist dran
sound-victory = Du gewinnst
sound-menu-move = Ein Schritt im Menü
sound-menu-edge = Der Rand eines Menüs
sound-refusal = Eine Taste ohne Wirkung
sound-danger = Deine Figur gerät in Gefahr
sound-chat = Eine Chatnachricht
sound-choice = Du sollst eine Figur wählen

tutorial = Einführung
tutorial-welcome = Willkommen. Du spielst Rot, gegen Grün, und das Spiel ist weit fortgeschritten. Wer zuerst vier Figuren ums Brett herum ins Ziel bringt, gewinnt. { $help_key } wiederholt eine Lektion, { $leave_key } beendet die Einführung.
lesson-roll = Deine Figur 1 ist noch im Haus und braucht eine Sechs. Drücke { $roll_key } zum Würfeln.
lesson-enter = Zwei Figuren können diese Sechs nutzen. Pfeil hoch und runter nennen jeden Zug; Enter oder die Nummer der Figur führt ihn aus. Lass Figur 1 starten: Drücke 1.
lesson-six = Nach einer Sechs würfelst du nochmal. Drücke { $roll_key }.
lesson-safe = Sterne und Startfelder sind sicher: Dort kann dich niemand schlagen. Figur 2 kann einen Stern erreichen. Drücke 2.
lesson-status = Grün spielt von selbst. Um zu hören, wo jede Figur steht, drücke { $status_key }.
lesson-close = Escape schließt die Liste.
lesson-chase = Grün ist deiner Figur 2 jetzt drei Felder voraus. { $captures_key } nennt solche Chancen. Drücke { $roll_key } und hoffe auf eine Drei.
lesson-capture = Landest du auf einem Gegner, muss er zurück in sein Haus. Drücke 2, um Grün zu schlagen.
lesson-danger = Du hast den Stern verlassen, und Grün hat noch eine Figur. Um zu hören, wer dich schlagen kann, drücke { $danger_key }.
lesson-run = Grün braucht nur eine Vier, also lauf. Drücke { $roll_key }.
lesson-escape = Bei jedem möglichen Zug hörst du, ob die Figur flieht oder in Gefahr gerät. Figur 2 kann fliehen: Drücke 2.
lesson-exact = Figur 4 steht auf deiner Zielbahn, zwei Schritte vor dem Ziel. Die Fünf konnte sie nicht nutzen: Ins Ziel geht es nur mit dem genau passenden Wurf. Drücke { $roll_key }.
lesson-finish = Genau zwei. Drücke 4, um diese Figur ins Ziel zu bringen.
tutorial-end = Mehr brauchst du nicht. Im Spiel listet Escape alle Befehle auf, und { $roll_key } spult die Züge der Computer vor.
tutorial-listen = Einen Moment: Die Lektion geht von selbst weiter.
help-tutorial = { $leave_key } beendet die Einführung.
not-in-tutorial = Das geht nur in einem echten Spiel. { $leave_key } beendet die Einführung.

command-chat = Chat
command-chat-help = Mit Freunden: eine Nachricht tippen oder einen fertigen Satz wählen.
command-invitation = Einladung ansagen
command-invitation-help = Mit Freunden: die Einladung noch einmal ansagen und kopieren.
command-admit = Hereinlassen
command-admit-help = Als Gastgeber: die Person hereinlassen, die anklopft.
command-nudge = Anstupsen
command-nudge-help = Bei der Person klingeln, die dran ist.
command-people = Personen
command-people-help = Den Chat einer Person stummschalten. Der Gastgeber kann sie auch entfernen oder einen Computer spielen lassen, solange sie weg ist.
command-take-over = Dieses Spiel selbst ausrichten
command-take-over-help = Wenn der Gastgeber endgültig weg ist, geht dasselbe Spiel mit einer neuen Einladung weiter.

host-a-game = Ein Spiel ausrichten
public-relay-question = Freunde an anderen Orten erreichst du über einen öffentlichen Vermittler des Projekts Magic Wormhole. Er sieht deine Internetadresse, aber nicht das Spiel. Verwenden?
public-relay = Öffentlicher Vermittler
public-relay-help = Der Vermittler des Projekts Magic Wormhole verbindet Freunde an anderen Orten. Er sieht deine Internetadresse, aber nicht das Spiel.
holds-from-next-table = Das gilt ab dem nächsten Tisch.
no-relay-in-use = Ohne Vermittler müssen Freunde im selben Netzwerk sein oder deine Adresse kennen.
lobby = Warteraum
invitation = Einladung: { $digits }.
copied = Kopiert.
ask-host-for-invitation = Die Einladung hat jetzt nur der Gastgeber.
open-seat = Frei für einen Gast
guest-seat-help = Eine Person an dieser Tastatur, ein Gast an einem anderen Rechner oder ein Computer.
open-seat-count =
    { $count ->
        [one] ein Gast fehlt noch
       *[other] { $count } Gäste fehlen noch
    }
seats-still-open =
    { $count ->
        [one] Ein Sitz ist noch frei: Warte auf einen Gast oder gib den Sitz einem Computer.
       *[other] { $count } Sitze sind noch frei: Warte auf Gäste oder besetze die Sitze mit Computern.
    }
seat-is-taken = Dort sitzt { $name }. Um den Sitz freizugeben, entferne die Person unter „Personen“.
rules-and-options = Regeln und Optionen
coaching = Tipps, Chancen und Warnungen
coaching-help = Ist das eingeschaltet, dürfen alle am Tisch sie nutzen. Das wird allen angesagt.
open-to-network = Tisch in diesem Netzwerk zeigen
open-to-network-help = Spieler im selben Netzwerk können den Tisch dann aus einer Liste wählen. Windows fragt vielleicht nach deiner Erlaubnis.
opened-to-network = Der Tisch ist für dieses Netzwerk offen.
port = Port
port-help = Wer diesen Rechner erreicht, kann mit --address, deiner Adresse, einem Doppelpunkt und dieser Zahl beitreten.
port-taken = Port { $port } ist belegt, darum nutzt der Tisch einen anderen.
cannot-listen = Der Tisch kann unter { $address } keine Verbindungen annehmen, darum führt nur ein Vermittler hierher. Prüfe LUDO_AUDIO_LISTEN.
relay-is-down = Der Vermittler { $relay } antwortet nicht, darum erreichen dich Freunde an anderen Orten nicht. Prüfe deine Internetverbindung. Das Spiel versucht es weiter.
relay-is-back = Der Vermittler { $relay } antwortet wieder.
invitation-closed = Nach zehn Fehlversuchen ist die Einladung für neue Gäste gesperrt. Unter „Personen“ gibt es „Neue Einladung“.
new-invitation = Neue Einladung
new-invitation-help = Die alte gilt dann nicht mehr. Wer am Tisch ist, bleibt.
knocks = { $name } klopft an. Hereinlassen mit { $admit_key }.
nobody-is-knocking = Niemand klopft an.
let-in = Hereingelassen.
turn-away = Abweisen
turned-away = Abgewiesen.
found-no-room = { $name } wollte beitreten, aber der Tisch ist voll.
guest-dropped = Die Verbindung zu { $name } wurde getrennt. { $reason }
leave-lobby-question = Diesen Tisch verlassen?

join-a-game = Einem Spiel beitreten
type-invitation = Einladung eingeben
type-invitation-help = Der Gastgeber hat zwölf Ziffern für dich. Du kannst sie auch gleich hier eingeben oder einfügen.
invitation-entry = Gib die zwölf Ziffern ein, dann Enter.
invitation-other-characters = Eine Einladung besteht nur aus Ziffern: Gib alle zwölf ein, mit oder ohne Leerzeichen.
invitation-wrong-length = Eine Einladung hat 12 Ziffern, nicht { $count }: Bitte den Gastgeber, sie zu wiederholen.
invitation-failed-check = Eine Ziffer ist falsch, oder zwei sind vertauscht: Bitte den Gastgeber, die Einladung zu wiederholen.
table-nearby = Tisch von { $name }
tables-nearby = Tische in diesem Netzwerk: { $names }.
no-tables-nearby = Kein Tisch in diesem Netzwerk.
cannot-look-nearby = In diesem Netzwerk lässt sich nicht nach Tischen suchen. Eine Einladung kann trotzdem funktionieren.
look-again = Nochmal suchen
looking = Suche läuft.
your-name = Dein Name
only-watch = Nur zuschauen
calling-table = Der Tisch wird angewählt.
waiting-to-be-let-in = Wir warten, bis der Gastgeber dich hereinlässt.
table-of = Tisch von { $name }. Im Spiel: { $players }.
open-seats =
    { $count ->
        [one] Ein Sitz ist frei.
       *[other] { $count } Sitze sind frei.
    }
watchers = Im Publikum: { $names }.
table-rules = Regeln: { $rules }.
coaching-is-on = Tipps, Chancen und Warnungen sind erlaubt.
coaching-is-off = Tipps, Chancen und Warnungen sind an diesem Tisch aus.
dice-are-set = Der Gastgeber hat die Würfe vorgegeben, darum zählt dieses Spiel nicht.
host-will-start = Wir warten, bis { $name } das Spiel startet. { $chat_key } öffnet den Chat.
you-are-watching = Du schaust zu.

failure-wrong-invitation = Diese Einladung ist falsch oder veraltet. Bitte den Gastgeber, sie zu wiederholen.
failure-closed-invitation = Diese Einladung ist nach zu vielen Fehlversuchen gesperrt. Bitte den Gastgeber um eine neue.
failure-nobody-there = Dort ist niemand. Prüfe die Einladung, und ob der Gastgeber den Tisch geöffnet hat.
lost-before-joining = Die Verbindung brach ab, bevor du eingelassen wurdest. Versuche es noch einmal.
failure-too-many-connections = Der Tisch hat zu viele Verbindungen. Versuche es gleich noch einmal.
failure-unknown-ticket = Der Tisch kennt dich nicht mehr. Verlasse ihn und tritt mit einer neuen Einladung bei.
failure-relay-down = Der Vermittler antwortet nicht. Versuche es später oder vereinbare mit dem Gastgeber einen anderen.
failure-no-network = Dieser Rechner hat kein Netzwerk. Prüfe seine Internetverbindung.
failure-no-way-to-look = Kein Vermittler ist aktiv, und dieses Netzwerk lässt sich nicht durchsuchen. Erlaube den öffentlichen Vermittler, setze LUDO_AUDIO_RELAYS oder gib --address an.
failure-host-must-update = Der Gastgeber hat eine ältere Version von Ludo Audio und muss sie aktualisieren.
failure-guest-must-update = Der Gastgeber hat eine neuere Version von Ludo Audio. Aktualisiere deine, um beizutreten.
refused-name-taken = An diesem Tisch heißt schon jemand so. Wähle einen anderen Namen.
refused-table-full = Der Tisch ist voll. Bitte den Gastgeber um einen weiteren Sitz oder schalte „Nur zuschauen“ ein.
refused-not-admitted = Der Gastgeber hat dich nicht hereingelassen. Bitte um eine Einladung.
refused-removed = Der Gastgeber hat dich vom Tisch entfernt.

has-joined = { $name } ist dabei.
is-watching = { $name } schaut zu.
has-left = { $name } ist gegangen.
is-away = { $name } ist abwesend.
is-back = { $name } ist zurück.
bot-plays-for = Ein Computer spielt für { $name }.
table-waits-for = Der Tisch wartet auf { $name }.
has-given-up = { $name } hat aufgegeben.
was-removed = { $name } wurde vom Tisch entfernt.
host-gave-up = { $name } hat aufgegeben. Zum Weiterspielen wählt jemand von euch im Menü „Aktionen“ den Eintrag „Dieses Spiel selbst ausrichten“.
give-up-among-friends-help = Das zählt für dich als Niederlage. Die anderen können weiterspielen.
nobody-here = Sonst ist niemand hier
asks-to-join = klopft an
person-host = Gastgeber
person-watching = schaut zu
person-away = abwesend
person-muted = stummgeschaltet
let-bot-play = Bis zur Rückkehr einen Computer spielen lassen
wait-for-them = Computer anhalten und auf die Person warten
remove = Vom Tisch entfernen
remove-question = { $name } vom Tisch entfernen?
nudge = { $name } wartet auf dich.
nudged = Du stupst { $name } an.
nobody-to-nudge = Der Tisch wartet auf niemand anderen.
asked-to-play-again = Du bittest um ein neues Spiel. Der Gastgeber startet es.

waiting-for-host = Wir warten auf den Gastgeber.
connection-lost = Die Verbindung ist weg. Das Spiel bleibt erhalten und verbindet sich von selbst neu.
not-connected = Du bist nicht verbunden. Das Spiel versucht es weiter.
connected-again = Verbunden.
host-left = Der Gastgeber ist gegangen. Das Spiel bleibt erhalten und geht nach seiner Rückkehr weiter.
table-not-open = Der Tisch ist nicht offen. Das Spiel versucht es erneut und geht weiter, wenn der Gastgeber zurück ist.
table-closed = Der Gastgeber hat den Tisch geschlossen.
seat-taken-over = Du bist diesem Tisch in einem anderen Fenster beigetreten, darum ist hier Schluss.
host-broke-rules = Der Gastgeber hat etwas Regelwidriges gesendet, darum hast du den Tisch verlassen.
dropped-by-table = Deine Verbindung wurde getrennt. { $reason }
reason-junk = Eine Nachricht verstieß gegen die Regeln.
reason-too-large = Eine Nachricht war zu groß.
reason-too-deep = Eine Nachricht war zu tief verschachtelt.
reason-too-fast = Zu viele Nachrichten kamen zu schnell.
reason-not-reading = Die Verbindung war zu langsam.
host-is-here = Der Gastgeber ist noch da.
take-over-question = Dieses Spiel selbst ausrichten? Die anderen brauchen dann deine neue Einladung.
others-must-join = Du bist jetzt Gastgeber. Die anderen treten unter denselben Namen bei, mit dieser Einladung.

chat = { $name } sagt: { $text }
chat-with-end = { $name } sagt: { $text } (Ende der Nachricht)
chat-how = Chat. Tippe eine Nachricht oder drücke Pfeil runter für fertige Sätze. Enter sendet.
chat-sent = Gesendet.
chat-too-fast = Das sind zu viele Nachrichten auf einmal. Versuche es gleich noch einmal.
mute-chat = Chat dieser Person stummschalten
unmute-chat = Chat dieser Person wieder hören
chat-muted = Der Chat von { $name } ist stumm.
chat-unmuted = Der Chat von { $name } ist an.
phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-well-played = Gut gespielt!
phrase-ouch = Autsch!
phrase-one-moment = Einen Moment, bitte.
phrase-thanks = Danke!
phrase-again = Spielen wir noch einmal?
phrase-bye = Ich muss los. Tschüss!

person-called = Person { $name }

usage-host = ludo-audio host: öffnet einen Tisch für Freunde. Es gelten die Parameter von play, und in --players ist guest ein freier Sitz.
usage-join = ludo-audio join EINLADUNG: tritt dem Tisch von Freunden bei. Ohne Einladung listet es die Tische in diesem Netzwerk auf.
flag-port = --port N: der Port, auf dem host Verbindungen annimmt.
flag-name = --name NAME: dein Name, für join.
flag-watch = --watch: tritt bei, ohne einen Sitz zu belegen.
flag-address = --address RECHNER:PORT: die Adresse des Tisches, wenn du den Gastgeber direkt erreichst.
flag-relays = --relays: lässt doctor die Vermittler testen.
bad-address = --address kann nicht „{ $value }“ sein: Verwende RECHNER:PORT, etwa 192.168.1.20:4321.
bad-relays = „{ $value }“ geht bei { $option } nicht: Verwende tcp:RECHNER:PORT, mehrere durch Kommas getrennt, oder none.
bad-listen-address = { $option } kann nicht „{ $value }“ sein: Verwende eine Adresse dieses Rechners, etwa 127.0.0.1.
doctor-relays = Verwendete Vermittler: { $relays }. Zum Testen dient der Befehl: ludo-audio doctor --relays
doctor-relay-unasked = Noch wird kein Vermittler verwendet. Bevor das Spiel den öffentlichen nutzt, fragt es nach.
doctor-relay-works = Der Vermittler { $relay } funktioniert.
doctor-relay-fails = Der Vermittler { $relay } antwortet nicht.
cure-relay = Versuche es später oder nenne in LUDO_AUDIO_RELAYS einen anderen.

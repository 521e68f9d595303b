### German, model-translated. locales/en explains the variables.

cause-disk-full = Der Datenträger ist voll.
cause-not-allowed = Die Datei oder ihr Ordner ist schreibgeschützt oder gesperrt.
cause-no-such-path = Diese Datei oder diesen Ordner gibt es nicht.
cause-not-a-file = Das ist ein Ordner oder ein Gerät, keine Datei.
cause-disk-error = Der Datenträger ist voll oder defekt.
cause-busy = Ein anderes Programm verwendet die Datei mit den Spielen.
cause-newer = Die Datei mit den Spielen stammt von einer neueren Version von Ludo Audio und bleibt unverändert.
cause-damaged = Die Datei mit den Spielen ist beschädigt.

backup-used = Die letzte intakte Sicherung wird verwendet.
backup-missing = Es gibt keine intakte Sicherung, darum wird eine neue Datei angelegt.

settings-bad-value = Einstellungen, Zeile { $line }: { $problem } Es gilt der Standardwert.
settings-bad-line = Einstellungen, Zeile { $line } wird übersprungen: Sie braucht einen Namen, ein Gleichheitszeichen und einen Wert.
settings-under-heading = Einstellungen, Zeile { $line } wird übersprungen: Verschiebe sie vor die erste Zeile in eckigen Klammern.
settings-bad-table = Ein Tisch braucht 2 bis 4 Spieler, jeden in einer eigenen Ecke.
settings-damaged = Die Einstellungsdatei ist beschädigt. Sie bleibt als { $file } erhalten. { $outcome }
settings-newer = Die Einstellungsdatei stammt von einer neueren Version von Ludo Audio und bleibt unverändert. Einstellungen gelten nur bis zum Beenden.
settings-not-read = Die Einstellungen sind nicht lesbar, darum gelten die Standardwerte. { $cause }
settings-not-saved = Die Einstellungen lassen sich nicht speichern, darum gelten Änderungen nur bis zum Beenden. { $cause }

games-not-saved = Spiele lassen sich gerade nicht speichern, aber du kannst weiterspielen. { $cause }
games-unavailable = Gespeicherte Spiele sind gerade nicht verfügbar. { $cause }
games-damaged = Die Datei mit den Spielen ist beschädigt. Sie bleibt als { $file } erhalten. { $outcome }
games-missing = Die Datei mit den Spielen fehlt. { $outcome }
games-broken = Beschädigte Spiele, die sich nicht öffnen lassen: { $count }.
game-will-not-replay = Dieses Spiel ist beschädigt und lässt sich nicht öffnen.
game-skipped = Ein offenes Spiel ist beschädigt, darum überspringt „Fortsetzen“ es.
game-gone = Dieses Spiel gibt es nicht mehr.
game-has-ended = Dieses Spiel ist beendet.
game-conflict = Dieses Spiel wurde in einem anderen Fenster weitergespielt, beendet oder gelöscht, darum endet es hier.

export-exists = { $file } gibt es schon. Wähle einen anderen Namen.
export-failed = { $file } lässt sich nicht schreiben. { $cause }
import-failed = { $file } lässt sich nicht importieren. { $cause }
game-file-not-a-game = Die Datei ist kein Spiel von Ludo Audio.
game-file-newer = Die Datei stammt von einer neueren Version von Ludo Audio.
game-file-too-big = Die Datei ist größer als { $limit } Kilobyte.
game-file-too-deep = Ihre Klammern sind mehr als { $limit } Ebenen tief verschachtelt.
game-file-bad-line = Die Datei bricht in Zeile { $line } ab oder enthält dort einen Tippfehler.
game-too-long = Das Spiel hat mehr als { $limit } Würfe.
game-bad-field = Die Angabe „{ $field }“ fehlt oder ist falsch.
game-illegal-play = Der Zug bei Wurf Nummer { $number } verstößt gegen die Regeln.
output-failed = Die Ausgabe kann nicht geschrieben werden. { $cause }
settings-misspelt = Einstellungen, Zeile { $line }: Die Einstellung { $option } gibt es nicht. Meintest du { $nearest }?
settings-unknown = Einstellungen, Zeile { $line }: Die Einstellung { $option } gibt es nicht, die Zeile bewirkt nichts.
cause-not-mended = Die Datei mit den Spielen ist beschädigt und lässt sich noch nicht reparieren. { $cause }

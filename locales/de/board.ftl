### German, model-translated. locales/en explains the variables.

board-status = Brettübersicht
status-player = { $player }: { $finished }/4 im Ziel
    .spoken =
        { $player }: { $finished ->
            [1] eine
           *[other] { $finished }
        } von 4 im Ziel
status-token =
    Figur { $token } ({ $place ->
        [yard] Haus
        [column] Zielbahn { $number }/6
        [finished] im Ziel
       *[track] Feld { $number }
    })
    .spoken =
        Figur { $token } ({ $place ->
            [yard] Haus
            [column] Zielbahn { $number } von 6
            [finished] im Ziel
           *[track] Feld { $number }
        })
status-last-roll = Letzter Wurf: { $roll }

where =
    { part-tokens } { $place ->
        [yard] im Haus
        [column] auf Zielbahn { $number }, noch { part-steps }
        [finished] im Ziel
       *[track] auf { $number }, noch { part-steps }
    }.
all-in-yard = Alle Figuren im Haus.
token-safe = Sicher.
token-in-danger = Gefahr durch { $threats }.
token-company = Auch hier: { $tokens }.
neighbour-behind = { $who_name } { part-stake } dahinter.
neighbour-ahead = { $who_name } { part-stake } voraus.

danger = { part-tokens } in Gefahr durch { $threats }.
threat = { player-as-object } mit einer { $rolls }
threat-after-six = { player-as-object } mit 6 und dann { $rolls }
danger-none = Keine Gefahr.
danger-none-further = Keine Gefahr, auch nicht nach einer Sechs.
part-percent =
    { $percent ->
        [one] ein Prozent
       *[other] { $percent } Prozent
    }
danger-chance = Risiko etwa { part-percent }.
if-token-moves = Wenn Figur { $token } zieht: { $answer }

can-capture = Figur { $token } kann schlagen: { $targets }.
target = { player-as-object } mit einer { $rolls }
can-capture-none = Nichts zu schlagen.
beyond-reach = Außer Reichweite: { $targets }.
far-target = { $who_name } { part-stake } vor Figur { $token }
answer-for = Für { $who_name }: { $answer }
since-turn-of = Seit { $who_name } zuletzt dran war:
questions-about = Fragen gelten für { player-as-object }.

score-lead =
    { $who ->
        [you] Du führst
       *[other] { $who_name } führt
    } mit { $steps ->
        [one] einem Schritt
       *[other] { $steps } Schritten
    }.
score-all-level = Alle gleichauf.
score-shared = Gleichauf vorn: { $players }.
score-behind =
    { $who ->
        [you] Du liegst
       *[other] { $who_name } liegt
    } { part-stake } zurück.
score-none-finished = Keine Figur im Ziel.
score-finished = Im Ziel: { $counts }.
score-count = { $who_name } { $count }

turn-to-roll =
    { $who ->
        [you] Du bist mit Würfeln dran.
       *[other] { $who_name } ist mit Würfeln dran.
    }
turn-to-choose =
    { $who ->
        [you] Du wählst
       *[other] { $who_name } wählt
    } eine Figur für die { part-roll }.
turn-of-bot = { $who_name } ist dran. { $roll_key } spult vor.
turn-game-over = Das Spiel ist aus. { $result }
players = { $players }.

square =
    { $place ->
        [yard] Haus
        [column] Zielbahn { $number }
        [finished] Ziel
       *[track] { $number }
    }
square-star = Stern
square-start = Startfeld { $colour }
square-safe = sicher

messages = Meldungen
first-message = Erste Meldung:
latest-message = Neueste Meldung:

picture-on = Brettbild an.
picture-off = Brettbild aus.
letter-red = R
letter-blue = B
letter-green = G
letter-yellow = E
picture-legend = * sicherer Stern, ► Start, ○ Zug von, < Zug nach, [2] oder ! möglicher Zug, = im Ziel

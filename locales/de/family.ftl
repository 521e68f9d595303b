command-take-back = Zug zurücknehmen
command-take-back-help = Deine letzte Wahl zurücknehmen. Die Würfe bleiben gleich, und das Spiel gilt als mit Hilfe gespielt.
taken-back = Zurückgenommen.
nothing-to-take-back = Nur eine Wahl lässt sich zurücknehmen, und nur bis die nächste Person würfelt oder jemand gewinnt.
command-take-seat = Sitz eines Computers übernehmen
command-take-seat-help = Eine Person spielt anstelle eines Computers weiter. Für sie zählt das Spiel nicht in der Statistik.
no-bot-to-replace = Es spielt kein Computer mit.
plays-colour-now = { $name } spielt ab jetzt { $colour }.
who-gives-up = Wer gibt auf
everyone = Alle
hand-to-bot-help = Ein Computer übernimmt diesen Sitz, und die anderen spielen weiter. Nur diese Person verliert.
handed-to-bot = { $name } ist gegangen, und ein Computer spielt { $colour }.
play-on =
    { $place ->
        [3] Um Platz drei weiterspielen
       *[2] Um Platz zwei weiterspielen
    }
playing-on =
    { $place ->
        [3] Es geht um Platz drei.
       *[2] Es geht um Platz zwei.
    }
teams-need-four = Teams brauchen vier Spieler, nicht { $count }: Füge Spieler hinzu oder schalte Teams aus.
group-house-rules = Hausregeln
value-quick = schnell
option-preset-help = Setzt alle Regeln auf einmal. Beim Blättern hörst du, was an jedem Regelsatz besonders ist.
option-safe-stars = Sichere Sterne
option-safe-stars-help = Ist das ausgeschaltet, sind die vier Sterne gewöhnliche Felder.
option-tokens-to-win = Figuren zum Sieg
option-tokens-to-win-help = Wer so viele Figuren im Ziel hat, gewinnt. Alle spielen trotzdem mit vier. Ein Team braucht doppelt so viele.
option-head-start = Vorsprung
option-head-start-help = Figur 1 jeder Farbe beginnt auf ihrem Startfeld.
option-three-tries = Drei Versuche
option-three-tries-help = Ohne Figur im Spiel darfst du bis zu dreimal würfeln, um eine herauszubringen.
option-must-capture = Schlagpflicht
option-must-capture-help = Wenn du schlagen kannst, musst du es tun.
option-teams = Teams
option-teams-help = Vier Spieler bilden zwei Teams, die Partner sitzen sich gegenüber. Partner schlagen und blockieren einander nicht.
rules-short-goal =
    Bring { $count ->
        [1] eine
       *[other] { $count }
    } deiner vier Figuren vor allen anderen vom Haus ins Ziel.
rules-team-goal = Es gewinnt das Team, das zuerst { $count } seiner acht Figuren ins Ziel bringt.
rules-safe-starts-only = Nur die vier Startfelder sind sicher. Die Sterne sind gewöhnliche Felder.
rules-nothing-safe = Kein Feld des Rundwegs ist sicher.
cannot-but-capture = Figur { $token } darf nicht ziehen: Du musst schlagen.
odds-are-rough = An diesem Tisch ist das nur eine grobe Schätzung.
you-and-partner = du und dein Partner
your-partner = Dein Partner ist { $who_name }.
of-your-partner = { $tokens } (dein Partner)
teams-are = Auf der einen Seite: { $first }. Auf der anderen: { $second }.
your-team-won = Du und dein Partner, ihr gewinnt!
team-won = { $team } gewinnen.
team-leads =
    Vorn mit { $steps ->
        [one] einem Schritt
       *[other] { $steps } Schritten
    }: { $team }.
team-count = { $team } { $count }
team-standing = Platz 2: { $team }, noch { part-steps }.
took-place =
    { $who ->
        [you] Du holst
       *[other] { $who_name } holt
    } Platz { $place ->
        [3] drei
       *[2] zwei
    }.
games-won = Gewonnene Spiele: { $counts }.
close-menu-first = Schließe zuerst dieses Menü mit Escape.
host-decides-to-play-on = Der Gastgeber entscheidet, ob weitergespielt wird.

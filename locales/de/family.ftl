command-take-back = Zug zurücknehmen
command-take-back-help = Deine letzte Wahl zurücknehmen. Die Würfe bleiben gleich, und das Spiel gilt als mit Hilfe gespielt.
taken-back = Zurückgenommen.
nothing-to-take-back = Nur eine Wahl lässt sich zurücknehmen, und nur bis die nächste Person würfelt oder jemand gewinnt.
command-take-seat = Platz eines Computers übernehmen
command-take-seat-help = Eine Person spielt anstelle eines Computers weiter. Für sie zählt das Spiel nicht in der Statistik.
no-bot-to-replace = Es spielt kein Computer mit.
plays-colour-now = { $name } spielt ab jetzt { $colour }.
who-gives-up = Wer gibt auf
everyone = Alle
hand-to-bot-help = Ein Computer übernimmt diesen Platz, und die anderen spielen weiter. Nur diese Person verliert.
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

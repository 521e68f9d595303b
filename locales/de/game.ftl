### German, model-translated. locales/en explains the variables.

you = Du
colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb
bot-random =
    { $count ->
        [1] Planloser Computer
       *[other] { $count } planlose Computer
    }
bot-simple =
    { $count ->
        [1] Einfacher Computer
       *[other] { $count } einfache Computer
    }
bot-careful =
    { $count ->
        [1] Vorsichtiger Computer
       *[other] { $count } vorsichtige Computer
    }
bot-expert =
    { $count ->
        [1] Meisterhafter Computer
       *[other] { $count } meisterhafte Computer
    }
player-with-colour = { $name } ({ $colour })
bots-by-colour = { $colours } ({ $bots })
player-as-object =
    { $who ->
        [you] dich
       *[other] { $who_name }
    }
one-through-four = 1 bis einschließlich 4
part-tokens =
    { $count ->
        [one] Figur { $tokens }
       *[other] Figuren { $tokens }
    }
part-owned =
    { $who ->
        [you] deine { part-tokens }
       *[other] { part-tokens } von { $who_name }
    }
part-whose-token =
    { $who ->
        [you] Deine Figur { $token }
       *[other] Figur { $token } von { $who_name }
    }
part-steps =
    { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    }
owned-tokens = { part-owned }
captured-tokens = { part-owned }
    .brief =
        { $who ->
            [you] deine { $tokens }
           *[other] { $who_name }
        }

part-roll =
    { $roll ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
       *[other] { $roll }
    }
part-rolls =
    { $who ->
        [you] Du würfelst { part-roll }
       *[other] { $who_name } würfelt { part-roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
part-landing =
    { $place ->
        [start] startet
        [column] auf Zielbahn { $number }
        [finished] im Ziel
       *[track] auf { $number }
    }
    .after-roll =
        { $place ->
            [start] startet
            [column] Zielbahn { $number }
            [finished] Figur { $token } im Ziel
           *[track] Feld { $number }
        }
    .brief =
        { $place ->
            [start] startet
            [column] Zielbahn { $number }
            [finished] im Ziel
           *[track] Feld { $number }
        }
part-bot-move =
    { $captures ->
        [0] { part-landing.after-roll }
       *[other] Figur { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , schlägt { $victims }
    }
part-safe =
    { $safe ->
        [yes] , sicher
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] , noch { $steps }
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }:
no-move = { part-rolls }, kein Zug.
    .brief = { part-rolls.brief }, kein Zug.
no-move-blocked = { part-rolls }, Blockade durch { $blocker } auf { $number }.
    .brief = { part-rolls.brief }, Blockade durch { $blocker }.
moved = Figur { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Startet
            [column] Zielbahn { $number }
            [finished] Im Ziel
           *[track] Feld { $number }
        }{ part-capture }.
    .full = Figur { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } würfelt { part-roll }, { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.brief }{ part-capture }.
    .full = { $who_name } würfelt { part-roll }, Figur { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
part-is =
    { $count ->
        [one] ist
       *[other] sind
    }
landed-in-danger = Dort ist sie in Gefahr.
    .brief = In Gefahr.
alert = { part-tokens } { part-is } in Gefahr.
    .brief = { $tokens } in Gefahr.
    .full = { part-tokens } { part-is } in Gefahr durch { $chasers }.
alert-for = { $tokens } { part-is } in Gefahr.
    .full = { $tokens } { part-is } in Gefahr durch { $chasers }.
roll-again = Nochmal würfeln.
    .brief = Nochmal.
roll-again-last-six = Nochmal würfeln, aber bei einer Sechs verfällt die Runde.
    .brief = Nochmal, aber keine Sechs.
auto-roll-paused = Automatisches Würfeln wartet auf { $roll_key }.
rolls-again = Nochmal.
    .full = Würfelt nochmal.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn =
    { $who ->
        [you] Du bist dran.
       *[other] { $who_name } ist dran.
    }
won =
    { $who ->
        [you] Du gewinnst!
       *[other] { $who_name } gewinnt.
    }
part-times =
    { $count ->
        [1] Einmal
        [2] Zweimal
        [3] Dreimal
        [4] Viermal
        [5] Fünfmal
       *[other] { $count } Mal
    }
penalty =
    { $count ->
        [one] Eine Sechs beendet die Runde.
       *[other] { part-times } sechs, Runde verfällt.
    }
put-back =
    { part-whose-token } ist wieder { $place ->
        [yard] im Haus
        [column] auf Zielbahn { $number }
       *[track] auf { $number }
    }.

summary-capture =
    { $who ->
        [you] Du schlägst { $victims }.
       *[other] { $who_name } schlägt { $victims }.
    }
summary-move = { part-whose-token } { part-landing }.
summary-no-move = { $who_name }, kein Zug.
summary-penalty = { $who_name }, zu oft sechs.
summary-nothing = Noch ist nichts passiert.
recap-nothing = Nichts Wichtiges.

choose = Welche Figur? { $choices }; oder { $last }?
    .brief = Welche Figur? { $choices }; oder { $last }?
choose-only = Welche Figur? Es gibt nur eine Wahl. { $choices }?
choice-list = { $first }; { $last }
choice-gist = Figur { $token }, { $effects }
    .brief = { $token } { $effects }
choice-first-gist = { choice-gist }
    .brief = { choice-gist.brief }
choice-order =
    { $order ->
        [first] die vorderste
        [second] die zweite von vorn
        [third] die dritte von vorn
       *[last] die hinterste
    }
    .brief =
        { $order ->
            [first] vorn
            [second] an zweiter Stelle
            [third] an dritter Stelle
           *[last] hinten
        }
choice-moves-on = weiterziehen
choice = Figur { $token }, { $effects }
choice-captures = { $victims } schlagen
choice-finishes = ins Ziel ziehen
choice-enters = herauskommen
choice-column = auf Zielbahn { $number } ziehen
    .brief = auf Zielbahn { $number } ziehen
choice-reaches-column = die Zielbahn erreichen
    .brief = Zielbahn erreichen
choice-in-column = auf der Zielbahn vorrücken
    .brief = auf Zielbahn vorrücken
choice-safe = in Sicherheit bringen
    .brief = in Sicherheit
choice-leaves-safety = ein sicheres Feld verlassen
choice-forms-pair = ein Paar bilden
    .brief = Paar bilden
choice-joins = zu Figur { $token } stellen
choice-twin = genau wie Figur { $token }
choice-parts = von Figur { $token } trennen
choice-gets-away = fliehen
choice-escapes = vor { $chasers } fliehen
    .brief = fliehen
choice-into-danger = in Gefahr geraten
    .brief = in Gefahr geraten
choice-still-in-danger = in Gefahr bleiben
    .brief = in Gefahr bleiben
choice-risk = { $verdict } durch { $threats }, Risiko { part-percent }
choice-exposes = { part-tokens } gefährden
choice-route = von Feld { $origin } auf Feld { $target }
    .full = von Feld { $origin } auf Feld { $target }, noch { $steps }
choose-first = Wähle erst eine Figur für die { part-roll }.
cannot-finished = Figur { $token } ist schon im Ziel.
cannot-enter = Figur { $token } braucht eine { $rolls } zum Starten.
cannot-pass = Figur { $token } wird auf { $number } von { $who_name } blockiert.
cannot-overshoot =
    { $steps ->
        [1] Figur { $token } braucht eine Eins.
       *[other] Figur { $token } braucht { $steps } oder weniger.
    }

table = Tisch
you-play = Du spielst { $colour }, gegen { $rivals }.
plays-colour = { $name } spielt { $colour }
colour-is-a-bot = { $colour } ist ein Computer
resumed = Spiel fortgesetzt.
nothing-to-resume = Es gibt kein offenes Spiel.
game-over = Spiel vorbei
game-is-over = Das Spiel ist aus.
standing =
    { $rank ->
        [2] Platz 2
        [3] Platz 3
       *[4] Platz 4
    }: { $who_name }, { part-stake } vor dem Sieg.
standing-played-on =
    { $rank ->
        [3] Platz 3
       *[4] Platz 4
    }: { $who_name }, { part-stake } vor dem Ziel.
play-again = Nochmal spielen
new-game-question = Neues Spiel beginnen? Dieses bleibt unter „Gespeicherte Spiele“.
new-game-question-unkept = Neues Spiel beginnen?
keep-game = Spiel für später speichern
give-up = Aufgeben
give-up-help = Das Spiel endet und zählt als Niederlage.
stay = Bleiben
game-kept = Spiel gespeichert.
game-kept-until-exit = Das Spiel lässt sich nicht speichern und bleibt nur bis zum Beenden erhalten.
given-up = Spiel aufgegeben.
save-name = Wurf { $number }
saved = Gespeichert als { $name }.
finished-game-is-kept = Dieses Spiel ist aus. Es steht in „Gespeicherte Spiele“ unter „Beendete Spiele“.
left-table = Du hast den Tisch verlassen. { $reason }
not-your-seat = Das ist nicht dein Sitz.
not-your-turn = Du bist nicht dran.
request-too-late = Das Spiel ist schon weiter.
move-not-allowed = Dieser Zug verstößt gegen die Regeln.

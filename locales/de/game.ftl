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
player-as-object =
    { $who ->
        [you] dich
       *[other] { $who_name }
    }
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
    .brief =
        { $place ->
            [start] startet
            [column] Zielbahn { $number }
            [finished] im Ziel
           *[track] auf { $number }
        }
part-mover =
    { $captures ->
        [0]
            { $place ->
                [finished] Figur { $token }{ " " }
               *[other] { "" }
            }
       *[other] Figur { $token }{ " " }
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
    .brief = { part-rolls.brief }, passt.
moved = Figur { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Startet
            [column] Zielbahn { $number }
            [finished] Im Ziel
           *[track] Auf { $number }
        }{ part-capture }.
    .full = Figur { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
bot-moved = { $who_name } würfelt { part-roll }, { part-mover }{ part-landing }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.brief }{ part-capture }.
    .full = { $who_name } würfelt { part-roll }, Figur { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
roll-again = Nochmal würfeln.
    .brief = Nochmal.
bot-rolls-again = Nochmal.
    .full = Würfelt nochmal.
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
recap-nothing = Niemand geschlagen.

choose = Wähle: { $item }
    .brief = { $item }
choice-item = { $item }, { $place } von { $count }
    .brief = { $item }
choice = Figur { $token }, { $effects }
    .brief = { $token }, { $effects }
choice-captures = schlägt { $victims }
choice-finishes = ins Ziel
choice-enters = startet
choice-column = auf Zielbahn { $number }
    .brief = Zielbahn { $number }
choice-safe = sicher
choice-forms-pair = bildet Paar
    .brief = Paar
choice-breaks-pair = trennt Paar
    .brief = trennt
choice-escapes = flieht vor { $chasers }
    .brief = flieht
choice-into-danger = in Gefahr
    .brief = Gefahr
choice-still-in-danger = weiter in Gefahr
    .brief = Gefahr
choice-exposes = gefährdet { part-tokens }
choice-route = { $origin } auf { $target }
    .brief = auf { $target }
    .full = { $origin } auf { $target }, noch { $steps }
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
resumed = Spiel fortgesetzt.
nothing-to-resume = Es gibt kein offenes Spiel.
game-over = Spiel vorbei
game-is-over = Das Spiel ist aus.
standing =
    { $rank ->
        [2] Platz 2
        [3] Platz 3
       *[4] Platz 4
    }: { $who_name }, noch { part-steps }.
play-again = Nochmal spielen
new-game-question = Neues Spiel beginnen? Dieses bleibt unter „Gespeicherte Spiele“.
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
not-your-seat = Das ist nicht dein Platz.
not-your-turn = Du bist nicht dran.
request-too-late = Das Spiel ist schon weiter.
move-not-allowed = Dieser Zug verstößt gegen die Regeln.

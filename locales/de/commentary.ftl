### German, model-translated. locales/en explains the variables.

option-commentary = Kommentare
option-commentary-help = Ist das eingeschaltet, hörst du seltene Bemerkungen zu Wendungen, spannende Musik gegen Ende und die Geschichte des Spiels.

finish-count =
    { $count ->
        [1] Das ist die erste von { $goal }.
       *[other] Das sind { $count } von { $goal }.
    }
    .brief =
        { $count ->
            [1] Eine von { $goal }.
           *[other] { $count } von { $goal }.
        }
part-needs =
    { $who ->
        [you] Du brauchst eine { $rolls }
       *[other] { $who_name } braucht eine { $rolls }
    }
needs-to-win = { part-needs } zum Sieg.
needs-for-place =
    { part-needs } für den { $place ->
        [3] dritten
       *[2] zweiten
    } Platz.

fortune-nearly-home =
    { $wording ->
        [1] Erwischt, so kurz vor dem Ziel!
        [2] Der ganze Weg umsonst.
       *[3] Die hatte es fast geschafft.
    }
fortune-revenge =
    { $wording ->
        [1] Rache!
        [2] Das ist die Quittung.
       *[3] Wie du mir, so ich dir!
    }
fortune-escape =
    { $wording ->
        [1] Das war eine lange Jagd!
        [2] Noch einmal davongekommen.
       *[3] Die Jagd ist vorbei.
    }
fortune-out-at-last =
    { $wording ->
        [1] Endlich draußen!
        [2] Das waren { $tries } Versuche.
       *[3] Das lange Warten hat ein Ende.
    }
fortune-lead =
    { $wording ->
        [1] { part-has } die Führung übernommen.
        [2] { part-has } alle überholt.
       *[3] { part-has } jetzt die Nase vorn.
    }
part-has =
    { $who ->
        [you] Du hast
       *[other] { $who_name } hat
    }
fortune-team-lead =
    { $wording ->
        [1] Jetzt in Führung: { $team }.
        [2] Führungswechsel! Vorn: { $team }.
       *[3] Neu an der Spitze: { $team }.
    }

rival-says = { $who_name } sagt: { $line }
squirrel-floods = Alle raus!
squirrel-is-captured = Ach, du dicke Nuss!
squirrel-wins = Ich? Wirklich? Ich!
penguin-pairs = Wieder vereint.
penguin-is-captured = He, das war mein Freund!
penguin-wins = Gemeinsam geschafft.
hare-finishes = Zu schnell für dich?
hare-is-captured = Ich schaue nie zurück.
hare-wins = Wo bleibst du denn?
wolf-stalks = Ich bin dicht hinter dir.
wolf-captures = Köstlich.
wolf-wins = Eine gute Jagd.
elephant-takes-revenge = Ich vergesse nie.
elephant-is-captured = Das merke ich mir.
elephant-wins = Ein unvergesslicher Tag.
tortoise-hides = Gemütlich in meinem Panzer.
tortoise-is-captured = Wäre ich nur drinnen geblieben.
tortoise-wins = Eile mit Weile.
tiger-ambushes = Überraschung.
tiger-is-captured = Du hast also auch Krallen.
tiger-wins = Geduld zahlt sich aus.
eagle-captures = Mir entgeht nichts.
eagle-is-captured = Ganz schön mutig.
eagle-wins = Genau wie geplant.

story-comeback = { part-has } { $steps } Schritte Rückstand aufgeholt.
story-team-comeback = Die Sieger haben { $steps } Schritte Rückstand aufgeholt.
story-led = { part-has } die meiste Zeit geführt.
story-team-led = Die Sieger haben die meiste Zeit geführt.
story-late-lead = Noch in den letzten zehn Würfen wechselte die Führung.
story-lead-changed = Die Führung wechselte { $count } Mal.
story-length = Das Spiel war nach { part-rolls-made.dative } vorbei.
story-turning-point = Die Wende: { part-has } eine Figur { $steps } Schritte vor dem Ziel verloren.
story-most-captures = { part-has } am besten gejagt und { $count } Figuren zurückgeschickt.
story-misses = { part-has } den Siegwurf { $count } Mal verpasst.

command-dice = Die Würfel
command-dice-help = Wie oft jeder welche Zahl gewürfelt hat, und ob das normal ist.
dice-ordinary = Nichts Ungewöhnliches: Faire Würfel fallen oft so.
dice-too-few = Für ein Urteil über die Würfel ist es zu früh.
dice-often = { part-has } ungewöhnlich oft eine { $face } gewürfelt.
dice-seldom = { part-has } ungewöhnlich selten eine { $face } gewürfelt.
dice-unusual = Auch faire Würfel tun so etwas, aber in weniger als einem von { $games } Spielen.
dice-of-player = { $who_name }, nach { part-rolls-made.dative }: { $counts }.

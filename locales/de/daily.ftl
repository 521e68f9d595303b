todays-game = Spiel des Tages
daily-help = Heute würfeln alle dasselbe, und wer gut wählt, gewinnt. Nur dein erster Versuch zählt.
daily-game-of = Spiel vom { $date }
# eSpeak NG reads "3. Mai" as "drei", a pause and "Mai". A date always follows "vom" or "den".
daily-date = { $day }. { part-month }
    .spoken =
        { $day ->
            [1] ersten
            [2] zweiten
            [3] dritten
            [4] vierten
            [5] fünften
            [6] sechsten
            [7] siebten
            [8] achten
            [9] neunten
            [10] zehnten
            [11] elften
            [12] zwölften
            [13] dreizehnten
            [14] vierzehnten
            [15] fünfzehnten
            [16] sechzehnten
            [17] siebzehnten
            [18] achtzehnten
            [19] neunzehnten
            [20] zwanzigsten
            [21] einundzwanzigsten
            [22] zweiundzwanzigsten
            [23] dreiundzwanzigsten
            [24] vierundzwanzigsten
            [25] fünfundzwanzigsten
            [26] sechsundzwanzigsten
            [27] siebenundzwanzigsten
            [28] achtundzwanzigsten
            [29] neunundzwanzigsten
            [30] dreißigsten
           *[31] einunddreißigsten
        } { part-month }
daily-date-in-year = { $date } { $year }
part-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
daily-first-try = { $game }: der Versuch, der zählt.
daily-welcome = Heute würfeln alle dasselbe, und wer gut wählt, gewinnt. Du musst zwei Figuren ins Ziel bringen.
daily-practice = { $game }: zur Übung.
daily-hint-shows = Mit einem Tipp steht in deinem Ergebnis „mit Hilfe“.
daily-streak = { $count } Tage in Folge gewonnen.
daily-streak-begins = Gewinne auch am nächsten Tag, dann beginnt eine Serie.
daily-practise = Zur Übung spielen
daily-earlier = Frühere Tage
daily-unfinished = noch offen
daily-player = Spieler
daily-player-help = Jede Person hat ihren eigenen ersten Versuch und ihre eigene Serie. Enter wechselt, wer spielt.
daily-record = Gewonnene Tage: { $won } von { $played }
daily-record-help = Die Serie zählt die Tage, die du nacheinander im ersten Versuch gewonnen hast. Diese Spiele stehen nicht in der Statistik.
daily-won = gewonnen nach { part-rolls-made.dative }
daily-lost = verloren, { part-stake } vor dem Sieg
daily-given-up = aufgegeben
daily-helped = mit Hilfe
daily-for-friends = Ludo Audio, Spiel vom { $date }: { $result }.
daily-copy = Mein Ergebnis kopieren
daily-copy-help = Eine Zeile für deine Freunde. Sie verrät nichts.
daily-copied = Kopiert.
daily-no-clipboard = Das Kopieren hat nicht geklappt.
daily-line = Ein Weg zum Sieg
daily-line-help = Spielt einen Sieg mit diesen Würfen nach, ab der Stelle, an der dein Spiel anders lief.
daily-left-line = Bei Wurf { $number } hast du Figur { $token } gewählt. Dieser Weg nimmt Figur { $better }.
daily-stopped-on-line = Du warst auf dem Weg zum Sieg, als du aufgehört hast.
usage-daily = ludo-audio daily: geht direkt an den Tisch mit dem Spiel des Tages.
flag-date = --date 2026-12-01: das Spiel eines früheren Tages, für daily.
daily-bad-date = --date kann nicht „{ $value }“ sein: Gib Jahr, Monat und Tag an, etwa { $example }.
daily-not-yet = Das Spiel vom { $date } gibt es noch nicht: Heute haben wir den { $today }.
daily-finish-first = Das ist der Versuch, der zählt. Spiele ihn erst zu Ende.
daily-file-would-spoil = Die Datei zeigt die Würfe eines Tages, den du noch nicht beendet hast. Spiele erst das Spiel des Tages.

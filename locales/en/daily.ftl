### Today's game: one game for everyone on a date. The first try counts, and all others are practice.

todays-game = Today's game
daily-help = The same dice for everyone today, and good choices win. Only your first try counts.
# $date: a daily-date, or a daily-date-in-year.
daily-game-of = Game of { $date }
# $day: 1 to 31. $month: 1 to 12. $year: such as 2026.
daily-date = { $day } { part-month }
daily-date-in-year = { $date } { $year }
part-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## At the table. $game: todays-game or daily-game-of, and the player's name if they have given one.

daily-first-try = { $game }: the try that counts.
# Said only before a person's very first one.
daily-welcome = Everyone gets the same dice, and good choices win. You need to finish two tokens.
daily-practice = { $game }: practice.
daily-hint-shows = With a hint, your result will say "with help".
# $count: 2 or more.
daily-streak = { $count } days won in a row.
daily-streak-begins = Win the next day's game too, for a streak.

## Its menu

daily-practise = Play for practice
daily-earlier = Earlier days
daily-unfinished = unfinished
daily-player = Player
daily-player-help = Each person has a first try and a streak of their own. Enter changes who plays.
# $won of $played: numbers of days.
daily-record = Days won: { $won } of { $played }
daily-record-help = The streak is the days won in a row at the first try. These games are not in Statistics.

## The result. $rolls: all rolls of the game. $steps: how far the player was from winning.

daily-won = won in { part-rolls-made }
daily-lost =
    lost, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } short
daily-given-up = given up
daily-helped = with help
# It is pasted into a message, and read by other screen readers: words only. $result: the messages above.
daily-for-friends = Ludo Audio, game of { $date }: { $result }.
daily-copy = Copy my result
daily-copy-help = One line for your friends. It gives nothing away.
daily-copied = Copied.
daily-no-clipboard = It could not be copied.

## The way to win

daily-line = One way to win
daily-line-help = Replays a win with these dice, from where your game went another way.
# $number: the roll's place in the game. $token: the player's choice. $better: the choice that leads to the win.
daily-left-line = Back at roll { $number }, you chose token { $token }. This way takes token { $better }.
daily-stopped-on-line = You were on the way to a win when you stopped.

## The command, and refusals

usage-daily = ludo-audio daily: goes straight to the table of today's game.
flag-date = --date 2026-12-01: the game of an earlier day, for daily.
# $value: what was typed. $example: today, as it must be typed.
daily-bad-date = --date cannot be "{ $value }": give the year, month and day, such as { $example }.
# $today: like $date.
daily-not-yet = The game of { $date } has not come yet: today is { $today }.
daily-finish-first = This is the try that counts, so finish it first.
# Why a file cannot be imported.
daily-file-would-spoil = It shows the dice of a day that you have yet to finish. Play Today's game first.

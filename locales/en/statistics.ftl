### Statistics. A record's row is a list of the record messages.

no-statistics = No games counted yet
statistics-help = A game counts once, when it is won or given up. Giving up is a loss. Games with set dice do not count.
# $name: a person's name, or the message "you" for one who gave none. $opponents: 1 to 3. $won of $played: numbers of games.
record =
    { $name } against { $opponents ->
        [one] { $opponents } opponent
       *[other] { $opponents } opponents
    }: won { $won } of { $played }
# $streak: wins in a row now. $best: the most there have been.
record-streak = streak { $streak }, best streak { $best }
# $made, $suffered: numbers of captured tokens.
record-captures = captures made { $made }, suffered { $suffered }
# $minutes and $seconds: the quickest win.
record-time =
    best time { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
# $rolls: the person's own rolls in their shortest win.
record-rolls = fewest rolls { $rolls }
# $count: a number of games.
record-assisted = { $count } with hints or warnings
# The same, where help is a hint, a warning or a choice taken back.
record-helped = { $count } with help
# $rolls: all rolls. $counts: a list of face-count.
die-faces = The die, in { part-rolls-made }: { $counts }
# $face: 1 to 6. $count: how often it came up.
face-count =
    { $face } came { $count ->
        [one] once
       *[other] { $count } times
    }
# A person's row, which their level follows. Enter opens person-details.
person-games =
    { $name }: won { $won } of { $played ->
        [one] { $played } game
       *[other] { $played } games
    }
person-help = Enter opens this person's level, records and practice.
person-details = Details
reset-statistics = Reset statistics
reset-question = Reset all statistics for good?
statistics-were-reset = Statistics reset.

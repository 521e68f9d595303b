### Badges. $badge: a badge's name. $feat: what earns it. $name: a person's name. $count: a number of badges.

badges = Badges
badges-of = { $name }'s badges
badges-earned = { $count } earned
badge-held = { $badge }, earned: { $feat }
badge-not-held = { $badge }, not yet: { $feat }
badges-waiting = Your earlier games are still being checked for badges.
new-badge = New badge: { $badge }, for { $feat }.
# $badges: a list of three or more badges' names.
new-badges = New badges: { $badges }.
old-badges =
    Your earlier games have earned { $count ->
        [one] a badge
       *[other] { $count } badges
    }.
where-badges-are = Badges are listed in Rivals and in Statistics.
# Where several people share the keyboard. $news: one of the three messages before the last.
badges-for = For { $name }: { $news }

## Each badge's name, and its feat. A full-length game is one in which all four tokens must finish.

badge-first-win = Off the mark
feat-first-win = a first win
badge-full-table = Full table
feat-full-table = a win against three opponents
badge-doorstep = On the doorstep
feat-doorstep = a capture within six squares of the victim's home column
badge-double = Double blow
feat-double = two captures in one turn
badge-hunter = Hunter
feat-hunter = five captures in one game
badge-photo-finish = Photo finish
feat-photo-finish = a win with an opponent six steps or fewer from winning
badge-comeback = Comeback
feat-comeback = a win from 60 steps behind
badge-untouched = Untouched
feat-untouched = a win against three opponents without being captured
badge-peaceful = Peacemaker
feat-peaceful = a full-length win without capturing
badge-shutout = Clean sweep
feat-shutout = a full-length win before any opponent finishes a token
badge-streak = On a roll
feat-streak = five wins in a row
badge-giant = Giant killer
feat-giant = a win against the expert bot or Eagle, with no help
badge-summit = Top of the ladder
feat-summit = a match won against Eagle

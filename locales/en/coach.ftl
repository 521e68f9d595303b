### The coach. game.ftl explains $who, $token and $roll.
### $points is a number of points: one point is one percent of the chance to win.
### $reason is one of the reason messages.

part-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## H, the hint

hint =
    Token { $token }: { $reason }. { $points ->
        [0] A close call.
       *[other] { part-points } better.
    }
hint-only-move = Token { $token }: it is the only move.
hint-needs-choice = Hints come when you have a token to choose.
# $token: the better token.
warning = That costs { part-points }. Token { $token } is better: { $reason }. Choose again.

## O, the odds

# $shares: a list of odds-share.
odds = Chance to win: { $shares }.
# $percent: 0 to 100.
odds-share = { $who_name } { $percent } percent

## Review

review = Review
reviewing = Reviewing.
whose-review = Whose game
nothing-to-review = Nothing has happened in this game yet.
# $number: the roll's place in the game. $token: the token that moved. $better: the one that should have.
review-mistake = Roll { $number }, a { $roll }: token { $token } cost { part-points }. Token { $better } was better: { $reason }.
review-no-mistakes = No choice cost a whole point.
# $number: the roll's place in the game. $event: its announcement. $before, $after: the chance to win, in percent.
review-turning-point = Turning point, roll { $number }: { $event } Your chance went from { $before } to { $after } percent.
# $effect: "gain" or "loss".
review-luck =
    { $effect ->
        [gain] Luck gave you { part-points }.
       *[loss] Luck cost you { part-points }.
    }
review-own-play = Your choices cost { part-points }.
# $effect: "gain" or "loss".
review-others-play =
    { $effect ->
        [gain] The others' choices gave you { part-points }.
       *[loss] The others' choices cost you { part-points }.
    }
review-help = Enter goes to that moment of the game.
review-points-help = A point is one percent of your chance to win, as the expert judges it.
step-through = Step through the game
start-of-game = Start of the game.
help-step-through = Down goes on one roll, Up goes back. Page Down and Page Up go 20. Home and End go to the ends. Enter lists the questions. Escape goes back.

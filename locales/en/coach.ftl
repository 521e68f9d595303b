### The coach. game.ftl explains $who, $token and $roll.
### $reason is one of the reason messages. $percent: a chance, 0 to 100.

part-stake =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
part-a-percent =
    { $percent ->
        [80] an
        [81] an
        [83] an
        [85] an
        [86] an
        [87] an
        [88] an
        [89] an
       *[other] a
    } { $percent } percent
part-risk = { part-a-percent } risk of losing { part-stake }

## H, the hint. It is advice, and must not sound like a move that was made.

hint = Try token { $token }: { $reason }.
hint-is-close = It is a close call.
hint-only-move = Token { $token }: it is the only move.
hint-needs-choice = Hints come when you have a token to choose.
# In the review of an unfinished game, at its last roll.
hint-in-the-game = This choice is still to be made. Go on with the game, and ask for a hint there.
# $token: the better token. $chosen: the one that the player chose.
warning = Are you sure? Token { $token } would be better: { $reason }. Choose it, or choose token { $chosen } again to move it anyway.

## A second H: figures-win for each of the two best moves, and after it what else that move would bring.

figures-win = If you move token { $token }, your chance to win is { $percent } percent.
# $steps: the steps that the token has made, and would lose.
figures-risk = Token { $token } would run { part-risk }.
figures-captures = The capture would undo { part-stake }.
figures-later-risk = The risk to token { $token } within two rolls would be { $percent } percent.
figures-chase = Your chance to capture with your next roll would be { $percent } percent.
figures-later-chase = Your chance to capture within two rolls would be { $percent } percent.
figures-wasted-rolls = The risk that your next roll moves nothing would be { $percent } percent.

## O, the odds

# $shares: a list of odds-share.
odds = Chance to win: { $shares }.
odds-share = { $who_name } { $percent } percent

## Review

review = Review
reviewing = Reviewing.
whose-review = Whose game
nothing-to-review = Nothing has happened in this game yet.
# $number: the roll's place in the game. $token: the token that moved. $better: the one that should have.
review-mistake = Roll { $number } was a { $roll }, and you chose token { $token }. Better was token { $better }: { $reason }.
review-no-mistakes = No choice was a real mistake.
# $number: the roll's place in the game. $event: its announcement. $before, $after: the chance to win, in percent.
review-turning-point = Turning point, back at roll { $number }: { $event } Your chance to win was { $before } percent before, and { $after } percent after.
# $effect: "gain" or "loss".
review-luck =
    { $effect ->
        [gain] Luck was on your side.
       *[loss] Luck was against you.
    }
review-luck-even = Luck was about even.
review-play-sound = Your choices did little harm.
review-play-decided = Your own mistakes made the bigger difference.
review-dice-decided = Your mistakes mattered less than the dice.
# Said together. $percent: what was added to the chance to win over the whole game, or taken from it.
figures-luck =
    { $effect ->
        [gain] Over the whole game, the dice raised your chance to win by { $percent } percent.
       *[loss] Over the whole game, the dice lowered your chance to win by { $percent } percent.
    }
figures-own-play = Your choices lowered it by { $percent } percent.
figures-others-play =
    { $effect ->
        [gain] The others' choices raised it by { $percent } percent.
       *[loss] The others' choices lowered it by { $percent } percent.
    }
review-help = Enter goes to that moment of the game.
review-figures-help = Enter gives the figures.
step-through = Step through the game
start-of-game = Start of the game.
step-through-how = Down goes on one roll.
help-step-through = Down goes on one roll, Up goes back. Page Down and Page Up go 20. Home and End go to the ends. Enter lists the questions. Escape goes back.

### The coach's reasons, the rating and practice. game.ftl explains $who, $token and $roll, and coach.ftl $points.
### $steps: the steps that a token has made, and would lose. $percent: a chance, 0 to 100. $name: a person.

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
part-pursuers =
    { $count ->
        [one] { $count } opposing token
       *[other] { $count } opposing tokens
    }

## Why one move is better than another. Each follows "Token 2:", and "it" is that token's move.
## $other: the token of the worse move. $other_percent: the chance after the worse move.
## $count: a number of opposing tokens.

reason-wins = it wins
# $victims: a list of player-as-object. $steps: all that they lose.
reason-captures = it captures { $victims }, taking { part-stake }
reason-finishes = it finishes
reason-column = it brings { part-stake } to safety in the home column
reason-enters = it brings a token into play
reason-escapes = it escapes { part-risk }
reason-avoids-risk = it spares token { $other } { part-risk }
# $own: a risk-own.
reason-smaller-risk = it runs { $own }, where token { $other } would run { part-risk }
# $token: a third token, which the worse move would leave open.
reason-shields = it shields token { $token } from { part-risk }
reason-later-risk = it leaves token { $token } less likely to be hit within two rolls: { $percent } against { $other_percent } percent
reason-chase = it makes a capture more likely next roll: { $percent } against { $other_percent } percent
reason-later-chase = it makes a capture more likely within two rolls: { $percent } against { $other_percent } percent
reason-wasted-rolls = it makes a wasted roll less likely: { $percent } against { $other_percent } percent
reason-refuge = it makes a safe landing more likely next roll: { $percent } against { $other_percent } percent
reason-safe =
    it reaches a safe square{ $count ->
        [0] { "" }
       *[other] , with { part-pursuers } close behind
    }
reason-ambush = it lets token { $other } wait in safety for { part-pursuers } to pass
reason-stays-safe = it saves token { $other } from giving up its safe square
reason-already-home = it wastes no steps on token { $other }, already safe in the home column
reason-pair = it forms a pair
reason-keeps-pair = it keeps token { $other } in its pair
reason-runs = it runs with { part-stake } at stake, and { part-pursuers } behind
reason-stays-behind = it keeps token { $other } from getting in front of { part-pursuers }
reason-can-wait = token { $other } can wait, as two rolls cannot hit it, and this one has further to go
reason-expert = the expert prefers it
# $reason: one of the above. $risks: a list of risk-own and risk-other.
reason-despite = { $reason }, despite { $risks }
risk-own = { part-risk }
risk-other = { part-a-percent } risk that token { $token } loses { part-stake }

## Where the tokens stand. $squares: the numbers of $count squares. $layout: the player's own tokens, then these.

on-squares =
    { $who_name } on { $count ->
        [one] square
       *[other] squares
    } { $squares }.
nobody-else-on-track = Nobody else is on the track.
review-position = The position: { $layout }

## The rating. $rating: points lost in 100 choices. $level: one of the level messages. $games: a number of games.

rating = { $name }: rating { $rating }, level { $level }.
rating-meaning = The rating is the points lost in 100 choices, so lower is better.
# $effect: "gain" or "loss". $change: by how much the rating has changed.
rating-change =
    { $effect ->
        [gain] Better
       *[loss] Worse
    } by { $change }.
rating-same = No change.
rating-game = This game alone: { $rating }.
rating-games =
    From { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
rating-helped = { $name }: this game had help, so it is not rated.
rating-waiting = { $name }: the rating is being worked out.
rating-none = { $name }: no rating yet.
# $simple and $careful: the ratings of those bots.
rating-help = Your last { $games } games without help count, and the dice do not. The simple bot rates about { $simple }, the careful bot { $careful }, and the expert zero.
# $levels: a list of level-bound.
levels = The levels above beginner: { $levels }.
level-bound = { $level } below { $rating }
level-master = master
level-strong = strong
level-skilled = skilled
level-casual = casual
level-beginner = beginner

## Statistics by the strongest opponent. $opponents: 1 to 3. $won of $played: numbers of games.

# $strongest: one of the next three messages.
rivalry =
    { $name } against { $opponents ->
        [one] { $opponents } opponent
       *[other] { $opponents } opponents
    }, { $strongest }: won { $won } of { $played ->
        [one] { $played } game
       *[other] { $played } games
    }
# $bot: a bot's name.
rivalry-bot =
    { $opponents ->
        [1] { $bot }
       *[other] the strongest { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] a person
       *[other] with people among them
    }
rivalry-unknown = strength not recorded
rivalry-help = Your games, by the strongest opponent at the table. Games against people are counted apart.

## Practice

practice = Practice
practice-help = Choose again in the positions that cost you most, or in new ones, and hear why.
practise-these = Practise these choices
who-practises = Who practises
# $count: a number of positions.
practice-due =
    { $count ->
        [0] Enter practises new positions
        [one] Enter practises { $count } position that is due
       *[other] Enter practises { $count } positions that are due
    }
practice-finding = Finding a position.
practice-new = A new position.
practice-own = A position that you have met before.
practice-again = Another try at one that you missed.
practice-other-rules = Its rules differ from your options.
practice-roll = The roll is { $roll }.
# $count: 2 or more.
practice-sixes = The roll is a six, which makes { $count } in a row.
# $hint: the message "hint".
practice-right = Right. { $hint }
# $token: the best token.
practice-close = Good enough. Token { $token } is a shade better: { $reason }.
practice-wrong = That costs { part-points }. Token { $token } is better: { $reason }.
practice-comes-back = This one will come back.
practice-next = Next position
practice-why = Hear why again
practice-end = End practice
# $right of $tried: numbers of positions.
practice-score =
    Solved { $right } of { $tried ->
        [one] { $tried } position
       *[other] { $tried } positions
    }.
help-practice = Every question works here, and Escape lists them. A position with a hint comes back. { $leave_key } ends practice.
help-practice-answer = The position is as before your move. A token's number tells what that move is worth. Escape ends practice.

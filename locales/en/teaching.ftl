### The coach's reasons, the rating and practice. game.ftl explains $who, $token and $roll.
### $name: a person's name, or the message "you" for one who gave none.

## Why one move would be better than another. Each follows "Try token 2:", and "it" is that token.
## $other: the token of the worse move.

reason-wins = it would win the game
# $victims: a list of player-as-object.
reason-captures = it would capture { $victims }
reason-captures-more = it would make the bigger capture, on { $victims }
reason-finishes = it would finish
reason-column = it would be safe in the home column
reason-enters = it would come out of the yard
reason-escapes = it would get out of danger
reason-less-danger = that would put it in less danger
reason-avoids-risk = token { $other } would land in danger if it moved
reason-smaller-risk = moving token { $other } would risk more
# $token: any of the player's tokens.
reason-shields = that would make token { $token } safer
reason-later-risk = that would make token { $token } harder to catch later
reason-chase = you would have a better chance to capture with your next roll
reason-later-chase = you would have a better chance to capture soon
reason-wasted-rolls = your next roll would be less likely to go to waste
reason-safe = it would reach a safe square
reason-ambush = token { $other } would stay on its safe square while opponents go past
reason-stays-safe = token { $other } would keep its safe square
reason-already-home = token { $other } is already safe in the home column
reason-pair = it would form a pair
reason-keeps-pair = token { $other } would stay in its pair
reason-runs = it has more to lose, and is being chased
reason-stays-behind = token { $other } would have more opponents behind it if it moved
reason-expert = the expert prefers it
reason-close = it is close, and token { $other } is about as good
# $reason: one of the above. $exposed: a list of exposed-token, joined by "or".
reason-despite = { $reason }, though { $exposed } could then be captured
exposed-token = token { $token }

## Where the tokens stand. $squares: a list of one-square, each with its $number. $layout: the player's own tokens, then these.

on-squares = { $who_name } on { $squares }.
one-square = square { $number }
nobody-else-on-track = Nobody else is on the track.
review-position = The position: { $layout }

## The level

level-master = master
level-strong = strong
level-skilled = skilled
level-casual = casual
level-beginner = beginner
# Part of a line or a row. $level: one of the five above.
level-sure = level { $level }
level-unsure = level { $level } so far
level-not-yet = too few choices for a level
# $level: one of the three above.
level-line = { $name }: { $level }.
level-early = { $name }: { $level }, but it is early days.
level-rising = { $name }: { $level }, and improving.
level-steady = { $name }: { $level }, and steady.
level-falling = { $name }: { $level }, but slipping.
# Each follows level-line.
level-master-meaning = You choose almost as well as the expert bot.
level-strong-meaning = You choose better than the careful bot.
level-skilled-meaning = You choose more like the careful bot than the simple one.
level-casual-meaning = You choose about as well as the simple bot.
level-beginner-meaning = Your choices are not yet much better than guessing.
level-needs-more = It takes more games to be sure.
level-needs-games = Play a whole game to get one.

## The rating: the number behind the level. $games: a number of games.

# $rating: the number.
rating =
    Rating { $rating }, from { $games ->
        [one] one game
       *[other] { $games } games
    }.
# $simple and $careful: the ratings of those bots.
rating-meaning = The rating measures mistakes, so lower is better. The expert bot rates zero, the careful bot about { $careful }, and the simple bot about { $simple }.
rating-help = Only your choices count, not the dice or who won. The level comes from your last { $games } games without help.
rating-helped = { $name }: this game had help, so it is not rated.
your-game-had-help = This game had help, so it is not rated.
rating-waiting = { $name }: the level is being worked out.
rating-none = { $name }: no level yet.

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
# $token: the best token.
practice-right = Right, token { $token } is best: { $reason }.
practice-close = Good enough. Token { $token } would be a shade better: { $reason }.
practice-wrong = Not the best. Token { $token } would be better: { $reason }.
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
help-practice = Choose the best token: Down goes through them, and Enter picks one. Escape lists the questions. { $leave_key } ends practice. After a hint, the position comes back later.
help-practice-answer = Up and Down move, Enter chooses. The position is as before your move, and a token's number tells how good that move would be. Escape ends practice.

### What is said as a game is played. These are heard hundreds of times: every syllable counts.
###
### A player comes as two variables. $who is "you" (the only person at the table), "person" (one of several
### people), or a bot's colour: "red", "blue", "green" or "yellow". $who_name is the name or the colour's name.
### A place comes as two variables. $place is "yard", "track", "column" (the home column) or "finished", and
### for the end of a move also "start" (the token leaves the yard). $number is the square, 1 to 52, or the
### step of the home column, 1 to 5.
### $token is a token's number, 1 to 4. $roll is what the die shows. $steps is a number of steps.
### .brief and .full replace a message at that level of detail.

## Names

# The only person at the table, in lists such as "You 2, Blue 1".
you = You
colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
# $count: how many bots of this level play, 1 to 4, in this message and the next three.
bot-random =
    { $count ->
        [1] Random bot
       *[other] { $count } random bots
    }
bot-simple =
    { $count ->
        [1] Simple bot
       *[other] { $count } simple bots
    }
bot-careful =
    { $count ->
        [1] Careful bot
       *[other] { $count } careful bots
    }
bot-expert =
    { $count ->
        [1] Expert bot
       *[other] { $count } expert bots
    }
# $name: a person's name or a bot's level. $colour: a colour's name.
player-with-colour = { $name } ({ $colour })
# Bots go by their colours. $colours: a list of colours' names. $bots: one of the four messages above.
bots-by-colour = { $colours } ({ $bots })
# A player after "captures" or "escapes".
player-as-object =
    { $who ->
        [you] you
       *[other] { $who_name }
    }
# $tokens: a list of token numbers. $count: how many there are.
part-tokens =
    { $count ->
        [one] token { $tokens }
       *[other] tokens { $tokens }
    }
part-Tokens =
    { $count ->
        [one] Token { $tokens }
       *[other] Tokens { $tokens }
    }
part-whose =
    { $who ->
        [you] your
       *[other] { $who_name }'s
    }
part-is =
    { $count ->
        [one] is
       *[other] are
    }
# In place of the list of all four tokens' numbers, which would run together. Avoid a word that sounds like a number.
one-through-four = 1 through 4
# Tokens that stand on a square. $tokens: a list of their numbers. $count: how many.
owned-tokens = { part-whose } { part-tokens }
# The same after "captures". $tokens: a list of their numbers. $count: how many.
captured-tokens = { part-whose } { part-tokens }
    .brief =
        { $who ->
            [you] your { $tokens }
           *[other] { $who_name }
        }

## Rolls and moves

part-rolls =
    { $who ->
        [you] You roll { $roll }
       *[other] { $who_name } rolls { $roll }
    }
    .brief =
        { $who ->
            [you] { $roll }
           *[other] { $who_name } { $roll }
        }
# Three pairs of numbers must each sound different: a token and its square ("token 4 to 7"), a roll and a square
# ("4, at 7"), and the two squares of a choice ("from square 4 to square 7").
part-landing =
    { $place ->
        [start] enters
        [column] to home column { $number }
        [finished] finishes
       *[track] to { $number }
    }
    .after-roll =
        { $place ->
            [start] enters
            [column] home column { $number }
            [finished] token { $token } finishes
           *[track] at { $number }
        }
    .brief =
        { $place ->
            [start] enters
            [column] home { $number }
            [finished] finishes
           *[track] at { $number }
        }
# Which of a bot's tokens moved is a quarter of the sentence, so it is said only for a capture or a finish.
part-bot-move =
    { $captures ->
        [0] { part-landing.after-roll }
       *[other] token { $token } { part-landing }
    }
part-capture =
    { $captures ->
        [0] { "" }
       *[other] , captures { $victims }
    }
part-safe =
    { $safe ->
        [yes] , safe
       *[no] { "" }
    }
part-to-go =
    { $steps ->
        [0] { "" }
       *[other] , with { $steps } to go
    }
rolled = { part-rolls }.
    .brief = { part-rolls.brief }.
no-move = { part-rolls }, no move.
    .brief = { part-rolls.brief }, stuck.
# $blocker: a player-as-object, whose pair stands on square $number.
no-move-blocked = { part-rolls }, blocked by { $blocker } on { $number }.
    .brief = { part-rolls.brief }, blocked by { $blocker }.
# A person's move, after "rolled". $captures: how many tokens it captures. $victims: a list of captured-tokens.
# $safe: "yes" or "no". $steps: how far the token still has to go.
moved = Token { $token } { part-landing }{ part-capture }.
    .brief =
        { $place ->
            [start] Enters
            [column] Home { $number }
            [finished] Finishes
           *[track] At { $number }
        }{ part-capture }.
    .full = Token { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
# A bot's roll and move. $who is always a colour; the other variables are those of "moved".
bot-moved = { $who_name } rolls { $roll }, { part-bot-move }{ part-capture }.
    .brief = { $who_name } { $roll } { part-landing.brief }{ part-capture }.
    .full = { $who_name } rolls { $roll }, token { $token } { part-landing }{ part-capture }{ part-safe }{ part-to-go }.
# After a move that was made for the player.
landed-in-danger = It is in danger there.
    .brief = In danger.
# These tokens have come into danger. $chasers: a list of player-as-object.
alert = { part-Tokens } { part-is } in danger.
    .brief = { $tokens } in danger.
    .full = { part-Tokens } { part-is } in danger from { $chasers }.
# The same where several people share the keyboard. Here $tokens is an owned-tokens, with the name of a person.
alert-for = { $tokens } { part-is } in danger.
    .full = { $tokens } { part-is } in danger from { $chasers }.
# To a person.
roll-again = Roll again.
    .brief = Again.
# One more six would bring the penalty.
roll-again-last-six = Roll again, but a six loses the turn.
    .brief = Again, but no six.
auto-roll-paused = Automatic rolling waits for { $roll_key }.
# Of a person on another machine.
rolls-again = Again.
    .full = Rolls again.
# $told: the bot's roll and move. Its next roll follows at once, and so needs no announcing.
bot-rolls-again = { $told }
    .full = { $told } { rolls-again.full }
turn =
    { $who ->
        [you] Your turn.
       *[other] { $who_name }'s turn.
    }
won =
    { $who ->
        [you] You win!
       *[other] { $who_name } wins.
    }
# $count: the sixes in a row, 1 to 5.
penalty =
    { $count ->
        [one] A six ends the turn.
       *[other] { $count } sixes, turn lost.
    }
# The penalty has put a token back where it stood when the turn began.
put-back =
    { $who ->
        [you] Your
       *[other] { $who_name }'s
    } token { $token } is back { $place ->
        [yard] in the yard
        [column] on home column { $number }
       *[track] on { $number }
    }.

## Summaries, for L and after hurrying the bots

# $victims: a list of captured-tokens.
summary-capture =
    { $who ->
        [you] You capture { $victims }.
       *[other] { $who_name } captures { $victims }.
    }
summary-move =
    { $who ->
        [you] Your
       *[other] { $who_name }'s
    } token { $token } { part-landing }.
summary-no-move = { $who_name }, no move.
summary-penalty = { $who_name }, too many sixes.
summary-nothing = Nothing has happened yet.
recap-nothing = No news.

## The choice of a token
## It is a question, and none of its phrases may have the words of a move that has been made: "capturing", not "captures".

# $choices: every choice-gist but the $last, joined by choice-list.
choose = Which token? { $choices }; or { $last }?
    .brief = Which? { $choices }; or { $last }?
# A single choice. $choices: its choice-first-gist.
choose-only = Which token? There is only one. { $choices }?
# $first: the choices so far. $last: one more.
choice-list = { $first }; { $last }
# One choice among all the others. $effects: a list of the phrases below.
choice-gist = token { $token }, { $effects }
    .brief = { $token } { $effects }
# The same at the start of the sentence.
choice-first-gist = Token { $token }, { $effects }
    .brief = { $token } { $effects }
# Where a token stands among the player's own. $order: "first", "second", "third" or "last".
choice-order =
    { $order ->
        [first] in front
        [second] second from the front
        [third] third from the front
       *[last] at the back
    }
    .brief =
        { $order ->
            [first] in front
            [second] is second
            [third] is third
           *[last] at the back
        }
# The only token in play, with nothing else to tell.
choice-moves-on = moving on
# One choice in full, for the arrows.
choice = Token { $token }, { $effects }
# $victims: a list of player-as-object.
choice-captures = capturing { $victims }
choice-finishes = finishing
choice-enters = coming out
# $number: the step of the home column.
choice-column = going to home column { $number }
    .brief = going to home { $number }
choice-reaches-column = reaching the home column
    .brief = reaching home
choice-in-column = in the home column
    .brief = at home
choice-safe = reaching a safe square
    .brief = safety
choice-leaves-safety = leaving a safe square
choice-forms-pair = forming a pair
    .brief = pairing
# $token: the other token of the pair, in this message and the next.
choice-joins = joining token { $token }
# $token: another on the same square, which is not offered because its move is the same.
choice-twin = just like token { $token }
choice-parts = parting from token { $token }
choice-gets-away = escaping
# $chasers: a list of player-as-object.
choice-escapes = escaping { $chasers }
    .brief = escaping
choice-into-danger = going into danger
    .brief = into danger
choice-still-in-danger = moving but still in danger
    .brief = still in danger
# $verdict: one of the two above. $threats: a list of "threat". $percent: the chance that one of those rolls comes.
choice-risk = { $verdict } from { $threats }, risk { $percent } percent
# The move leaves other tokens of the player open to capture. $tokens: their numbers. $count: how many.
choice-exposes = exposing { part-tokens }
# $origin and $target: squares. $steps: how far the token then has to go.
choice-route = from square { $origin } to square { $target }
    .full = from square { $origin } to square { $target }{ part-to-go }
choose-first = The roll is { $roll }. First choose a token.
cannot-finished = Token { $token } has finished.
# $rolls: the rolls that bring a token out, such as "1 or 6".
cannot-enter = Token { $token } needs a { $rolls } to enter.
# $number: the square of the block.
cannot-pass = Token { $token } is blocked by { $who_name } on { $number }.
cannot-overshoot =
    { $steps ->
        [1] Token { $token } needs a 1.
       *[other] Token { $token } needs { $steps } or less.
    }

## Sitting down and leaving

table = Table
# $colour: a colour's name. $rivals: a list of colours' names.
you-play = You are { $colour }, against { $rivals }.
# $name: a person's name. $colour: a colour's name.
plays-colour = { $name } is { $colour }
colour-is-a-bot = { $colour } is a bot
resumed = Game resumed.
nothing-to-resume = There is no unfinished game.
game-over = Game over
game-is-over = Game over.
# $rank: the place, 2 to 4. $steps: all the steps that the player still had to go.
standing =
    { $rank ->
        [2] Second
        [3] Third
       *[4] Fourth
    }: { $who_name }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } from a win.
# The same after playing on for places, when no win is left.
standing-played-on =
    { $rank ->
        [3] Third
       *[4] Fourth
    }: { $who_name }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } to go.
play-again = Play again
new-game-question = Start a new game? This one stays in Load game.
new-game-question-unkept = Start a new game?
keep-game = Keep the game for later
give-up = Give up
give-up-help = The game ends, and counts as a loss.
stay = Stay
game-kept = Game kept.
game-kept-until-exit = The game cannot be saved, so it is kept only until you quit.
given-up = Game given up.
# The name that is offered for a save. $number: the rolls so far. 30 characters at most.
save-name = Roll { $number }
# $name: the save's name.
saved = Saved as { $name }.
finished-game-is-kept = This game is over. It is kept in Load game, under Finished games.
# $reason: a whole sentence.
left-table = You have left the table. { $reason }

## Requests that the host refuses

not-your-seat = That seat is not yours.
not-your-turn = It is not your turn.
request-too-late = The game has already moved on.
move-not-allowed = That move is against the rules.

### Answers to questions about the board. game.ftl explains $who, $place, $number, $token, $roll and $steps.
### $tokens is a list of token numbers, and $count is how many there are.
### $rolls is a list of rolls, such as "3 or 5".

## V, the board status. .spoken is what the voice gets, because synthesizers misread "3/6".

board-status = Board status
# $player: a player-with-colour. $finished: 0 to 4.
status-player = { $player }: { $finished }/4 finished
    .spoken = { $player }: { $finished } of 4 finished
status-token =
    Token { $token } ({ $place ->
        [yard] yard
        [column] home column { $number }/6
        [finished] finished
       *[track] position { $number }
    })
    .spoken =
        Token { $token } ({ $place ->
            [yard] yard
            [column] home column { $number } of 6
            [finished] finished
           *[track] position { $number }
        })
status-last-roll = Last roll: { $roll }

## P and the digits

where =
    { part-Tokens } { $place ->
        [yard] in the yard
        [column] on home column { $number }, { $steps } to go
        [finished] finished
       *[track] on { $number }, { $steps } to go
    }.
all-in-yard = All tokens in the yard.
token-safe = Safe.
# $threats: a list of "threat".
token-in-danger = In danger from { $threats }.
# $tokens: a list of owned-tokens on the same square.
token-company = Also here: { $tokens }.
neighbour-behind = { $who_name } { $steps } behind.
neighbour-ahead = { $who_name } { $steps } ahead.

## D, danger

# $threats: a list of the next two messages.
danger = { part-Tokens } in danger from { $threats }.
threat = { player-as-object } with a { $rolls }
threat-after-six = { player-as-object } with a 6 then a { $rolls }
danger-none = No danger.
danger-none-further = No danger, even after a 6.
# $percent: 0 to 100.
danger-chance = About { $percent } percent to be hit.
# $answer: the danger after that move, in whole sentences.
if-token-moves = If token { $token } moves: { $answer }

## C, captures

# $targets: a list of "target".
can-capture = Token { $token } can capture { $targets }.
# The player who can be captured.
target = { player-as-object } with a { $rolls }
can-capture-none = Nothing to capture.
# $targets: a list of far-target.
beyond-reach = Out of reach: { $targets }.
far-target = { $who_name } { $steps } ahead of token { $token }

## Whose answer it is, at a shared keyboard and after F

# $who is never "you" here and in the next message.
answer-for = For { $who_name }: { $answer }
since-turn-of = Since { $who_name } last played:
questions-about = Asking about { player-as-object }.

## S, scores

score-lead =
    { $who ->
        [you] You lead
       *[other] { $who_name } leads
    } by { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
score-all-level = All level.
# $players: a list of names.
score-shared = Level in the lead: { $players }.
score-behind =
    { $who ->
        [you] You are
       *[other] { $who_name } is
    } { $steps } behind.
score-none-finished = None finished.
# $counts: a list of score-count.
score-finished = Finished: { $counts }.
# $count: finished tokens.
score-count = { $who_name } { $count }

## T and W

turn-to-roll =
    { $who ->
        [you] Your turn to roll.
       *[other] { $who_name }'s turn to roll.
    }
turn-to-choose =
    { $who ->
        [you] Your turn
       *[other] { $who_name }'s turn
    } to choose a token. The roll is { $roll }.
turn-of-bot = { $who_name }'s turn. { $roll_key } hurries the bots.
# $result: the message "won".
turn-game-over = The game is over. { $result }
# $players: a list of players with their colours.
players = { $players }.

## E, the explorer. A square is a list of these, then of the tokens on it.

square =
    { $place ->
        [yard] Yard
        [column] Home column { $number }
        [finished] Centre
       *[track] { $number }
    }
square-star = star
# $colour: a colour's name.
square-start = { $colour } start
square-safe = safe

## [ and ]

messages = Messages
first-message = First message:
latest-message = Latest message:

## The picture

picture-on = Board picture on.
picture-off = Board picture off.
# The four letters must differ. Letters that are wide, combining or right-to-left are replaced by the English ones.
letter-red = R
letter-blue = B
letter-green = G
letter-yellow = Y
# Two lines of 45 characters at most. Keep the signs.
picture-legend = * safe star, ► start, = finished, ○ from, < moved to, [2] or ! possible move

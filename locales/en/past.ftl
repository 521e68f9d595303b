### Rolls that a player missed, told in the past tense. game.ftl explains $who, $token, $roll, $place and $number.
### $victims: a list of captured-tokens. These must not sound like a roll that is being made now.

missed-heading = You missed this:
# It takes the place of a person's name in the messages below.
stand-in = The bot in your seat
part-missed-roll =
    { $who ->
        [you] You rolled { $roll }
       *[other] { $who_name } rolled { $roll }
    }
missed-no-move = { part-missed-roll }, and had no move.
missed-move =
    { part-missed-roll }, and token { $token } { $place ->
        [start] entered
        [column] went to home column { $number }
        [finished] finished
       *[track] went to { $number }
    }.
missed-capture =
    { $who ->
        [you] You
       *[other] { $who_name }
    } captured { $victims }.
missed-finish =
    { $who ->
        [you] You
       *[other] { $who_name }
    } finished token { $token }.
missed-penalty =
    { $who ->
        [you] You
       *[other] { $who_name }
    } lost the turn for too many sixes.
missed-undone = Its moves were undone.

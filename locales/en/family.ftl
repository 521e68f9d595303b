## Taking back, changing seats and playing on

command-take-back = Take back
command-take-back-help = Take back your last choice. The dice stay the same, and the game is marked as helped.
taken-back = Taken back.
nothing-to-take-back = Only a choice can be taken back, and only until the next person rolls or someone wins.
command-take-seat = Take over a bot's seat
command-take-seat-help = A person plays on in place of a bot. For them the game does not count in the statistics.
no-bot-to-replace = No bot is playing.
# $name: a person. $colour: a colour's name. So too in handed-to-bot.
plays-colour-now = { $name } plays { $colour } from now on.
who-gives-up = Who gives up
everyone = Everyone
hand-to-bot-help = A bot takes this seat, and the others play on. It is a loss for this person alone.
handed-to-bot = { $name } has left, and a bot plays { $colour }.
# $place: 2 or 3, here and below.
play-on =
    { $place ->
        [3] Play on for third place
       *[2] Play on for second place
    }
playing-on =
    { $place ->
        [3] Playing on for third place.
       *[2] Playing on for second place.
    }
# $count: the number of players.
teams-need-four = Teams need four players, not { $count }: add players, or turn Teams off.

## House rules. The help of each rule that is on is also a line of Rules in force.

group-house-rules = House rules
value-quick = quick
option-preset-help = Sets all the rules at once. Each preset tells what is special about it as you come to it.
option-safe-stars = Safe stars
option-safe-stars-help = When off, the four stars are ordinary squares.
option-tokens-to-win = Tokens to win
option-tokens-to-win-help = This many finished tokens win. Everyone still has four. A team needs twice as many.
option-head-start = Head start
option-head-start-help = Token 1 of each colour begins on its start square.
option-three-tries = Three tries
option-three-tries-help = With no token in play, you get up to three rolls to bring one out.
option-must-capture = Must capture
option-must-capture-help = If any move captures, you must make one that does.
option-teams = Teams
option-teams-help = Four players form two teams, with partners in opposite corners. Partners neither capture nor block each other.
# $count: a number of tokens, in this message and the next.
rules-short-goal = Bring { $count } of your four tokens from the yard to the centre before anyone else does.
rules-team-goal = The first team to bring { $count } of its eight tokens to the centre wins.
rules-safe-starts-only = Only the four start squares are safe from capture. The stars are ordinary squares.
rules-nothing-safe = No square of the track is safe from capture.
# $token: a token's number.
cannot-but-capture = Token { $token } cannot move: you must capture.
odds-are-rough = At this table that is only a rough guess.

## Teams and places. $team, $first and $second: you-and-partner, or two names. $who: see game.ftl. $steps: steps.

you-and-partner = you and your partner
your-partner = Your partner is { $who_name }.
# $tokens: owned-tokens or captured-tokens.
of-your-partner = { $tokens }, your partner's
teams-are = { $first } play against { $second }.
your-team-won = You and your partner win!
team-won = { $team } win.
team-leads =
    In the lead by { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }: { $team }.
team-count = { $team } { $count }
team-standing = Second: { $team }, { $steps } to go.
took-place =
    { $who ->
        [you] You take
       *[other] { $who_name } takes
    } { $place ->
        [3] third
       *[2] second
    } place.
# $counts: a list of score-count or team-count.
games-won = Games won: { $counts }.

## The mouse

close-menu-first = Close this menu first, with Escape.

## With friends

host-decides-to-play-on = The host decides whether to play on.

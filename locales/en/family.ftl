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

### What helps somebody who has read nothing: short menus, what to press, help and tips.
### Any message can name the key of a command, as help.ftl explains.

## What to press. One of these ends every refusal. $tokens: the numbers of the tokens that can move, such as "1 or 3".
## $token: the one of them that Enter would move.

press-to-roll = Press { $roll_key } to roll.
# For a new player, until each person has rolled, after the-track and the rules that matter first.
press-for-first-roll = Press { $roll_key } or Enter to roll.
the-track = The track is a ring of 52 numbered squares.
the-starts = Each colour starts on a different one.
press-to-choose = Press the token's number: { $tokens }. Enter takes token { $token }, and the arrows tell more.
press-meanwhile = Escape lists what you can do meanwhile.
press-in-menu = Use the arrows and Enter.
press-when-typing = Type and press Enter, or go back with Escape.
press-to-correct = Delete with Backspace, or go back with Escape.
press-in-explorer = Use the arrows, or close with Escape.

## The first line of help. At the table it follows whose turn it is. With help-goes-on, 50 words at most.

help-main-menu = Up and Down move, and Enter chooses. To play at once, choose New game, and press Enter again.
help-roll = Press { $roll_key }. If several tokens can move, the game asks which.
help-waiting = A bell rings when it is your turn.
help-game-over = The menu has Play again, and Review, which looks back on the game.
help-hosting = Give your friends the invitation; { $invitation_key } says it again. When everyone has come, choose Start.
help-goes-on = Down lists the keys, and Escape closes the help.
help-actions = Escape: A menu of all that you can do at the table.

## Tips. Each is said once in a player's life, after "Your turn" or the choice of a token.

tip-danger = Tip: press { $danger_key } to hear who can capture you.
tip-captures = Tip: you have a chance to capture. Press { $captures_key } to hear which roll you need.
tip-hint = Tip: if you are unsure, press { $hint_key } for a hint.
tip-auto-roll = Tip: press { $auto_roll_key }, and the game rolls for you until a token is out.
tip-bot-turns = Tip: for a quicker game, press { $bot_turns_key }. You then hear only the bots' important moves.
hint-is-unrated = With a hint, this game will not be rated.
hint-anyway = Press { $hint_key } again if you want one.
tutorial-declined = No tutorial, then. It stays under How to play.

## The row that opens the whole list, in each long menu. It is also that list's title.

full-menu = Full menu
all-options = All options
all-commands = All commands
seats-and-colours = Seats and colours
option-menus = Menus
option-menus-help = Short menus have the usual rows, and one that opens the rest. Whole menus have every row at once.
value-short = short
value-whole = whole
# The first row of the actions menu during a choice.
choose-a-token = Choose a token

## Playing with people. Each about message follows the name of its row.

play-with-people = Play with people
at-this-keyboard = Together at this keyboard
about-hosting = and invite friends who are elsewhere
about-joining = with a friend's invitation
name-question = What should the others call you? Type your name, then press Enter.
pass-invitation-on = Give your friends these digits. They choose Play with people, then Join a game.
names-below = Down lists the names used before.

## New game

people = People
people-help = Enter asks how many people play at this keyboard, and their names.
people-question = How many people play at this keyboard?
# $count: 1 to 4.
people-count =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
# $number: 1 to 4.
person-name = Name of person { $number }
bots = Bots
bots-help = How many players the computer plays. A table has 2 to 4 players in all.
bots-level = Strength of the bots
levels-help = From weak to strong the bots are random, simple, careful and expert.
# Each follows the name of its preset.
about-standard = where only a six gives another roll
about-classic = with another roll for a capture or a finish
about-family = like classic, but a pair cannot be captured
about-quick = a short game: one token starts on the track, and two finished tokens win

## Game speed. Each about message follows the name of its speed.

game-speed = Game speed
game-speed-help = Sets three things at once: how much is said, whether the game rolls for you, and how much you hear of the bots.
speed-slow = slow
speed-normal = normal
speed-fast = fast
speed-fastest = fastest
# The three options are set in some other way.
speed-own-mix = your own mix
about-slow = with every detail
about-normal = with every roll and move
about-fast = rolling for you in the yard, with only the bots' important moves
about-fastest = always rolling for you, in the fewest words

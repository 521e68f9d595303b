### Commands, help and the tutorial. Keys are the same in every language.
###
### Any message can name the key of a command as $NAME_key: $roll_key is the key of command-roll.

## Commands: the row in the actions menu, and what the key does.

actions = Actions
command-status = View board status
command-status-help = Where every token is.
command-danger = Danger
command-danger-help = Who can hit you, with what roll. Again adds threats after a six, and the chance.
command-captures = Captures
command-captures-help = Whom you can hit, with what roll.
command-my-tokens = My tokens
command-my-tokens-help = Your tokens, the leader first.
command-one-token = Each token
command-one-token-help = Move that token when choosing; else where it is, and who is near.
command-scores = Scores
command-scores-help = Who leads, and the finished tokens.
command-turn = Whose turn
command-turn-help = Whose turn it is, and what they have to do.
command-players = Who is playing
command-players-help = Who is at the table.
command-explore = Explore the board
command-explore-help = Walk your route square by square.
command-last-round = Since my last turn
command-last-round-help = What happened since your last turn.
command-odds = Odds
command-odds-help = Everyone's chance to win.
command-hint = Hint
command-hint-help = The best move, and why. Again gives the figures.
command-picture = Board picture
command-picture-help = Board picture on or off.
command-mute = Mute
command-mute-help = Sounds and music off or on.
command-roll = Roll die
command-roll-help = Roll, or hurry the bots.
command-earlier = Earlier message
command-earlier-help = The message before.
command-later = Later message
command-later-help = The message after.
command-save = Save game
command-save-help = Keep a named save.
command-rules = Rules in force
command-rules-help = The rules of this game.
command-options = Options
command-options-help = Speech, sound, and the rules of the next game.
command-help = Help
command-help-help = Help for where you are.
command-new-game = New game
command-new-game-help = Start a new game.
command-leave = Leave the table
command-leave-help = Leave the table, and keep the game or give it up.
command-quit = Quit
command-quit-help = Quit, with the game kept.
command-next-player = Ask about the next player
command-next-player-help = Turn the questions on tokens, danger and captures, and the explorer, to the next player, until your next roll.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Roll by itself: never, while in the yard, or always.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Hear all of the bots' turns, or only the news.
more-commands = More commands
command-repeat = Say again
command-repeat-help = The last message again. Twice on a name spells it.
command-silence = Stop the speech
command-silence-help = Stop what is being said.
command-quieter = Music quieter
command-quieter-help = Turn the music down.
command-louder = Music louder
command-louder-help = Turn the music up.

## Keys

keys = Keys
# $keys: the names of a command's keys. $explanation: what it does.
key-line = { $keys }: { $explanation }
key-space = Space
key-digits = 1 to 4
key-question-mark = Question mark
key-left-bracket = Left bracket
key-right-bracket = Right bracket
key-pageup = Page Up
key-pagedown = Page Down
key-minus = Minus
key-plus = Plus
key-equals = Equals
# $letter: a key-letter.
key-control = Control { $letter }
# In place of the key of a command that has none. $command: its row in the actions menu.
key-by-menu = Escape, then { $command }
# $tokens: the numbers of the tokens that can move, such as "1 or 3".
help-choice = Press { $tokens }. At the table you can also hear each choice with the arrows, and take it with Enter.
# $key: a key's name.
help-explorer = Right or Down goes on one square, Left or Up goes back. Tab or Enter finds the next token, Shift Tab the one before, { $key } the next safe square, 1 to 4 your own. Home is the yard, End the centre. Escape closes.

## The rules in force

rules-goal = Bring your four tokens from the yard to the centre before anyone else does.
rules-route = A token goes once round the track of 52 squares, then up its own home column, where nobody can hit it.
# $rolls: a list of rolls, such as "1 or 6".
rules-entry = A roll of { $rolls } brings a token out onto your start square.
rules-entry-any = Any roll brings a token out onto your start square.
rules-capture = Land on an opponent's token to capture it: it goes back to its yard. Passing does not capture.
rules-safe-stars = The four stars are safe from capture: square 9, square 22, square 35 and square 48. Start squares are not safe.
rules-safe-stars-and-starts = The four stars are safe from capture: square 9, square 22, square 35 and square 48. So is the start square of each colour.
# $stacks: "captured", "protected" or "block".
rules-stacks =
    { $stacks ->
        [protected] Two or more tokens of one colour on a square cannot be captured.
        [block] Two or more tokens of one colour on a square block it: no other colour can pass or land.
       *[captured] Tokens that share a square are captured together.
    }
rules-six-always = A six gives another roll, even if no token can move.
rules-six-if-moved = A six gives another roll if a token moved.
rules-capture-bonus = A capture gives another roll.
rules-home-bonus = Finishing a token gives another roll.
# $count: sixes in a row, 1 to 5. $penalty: "rollback" or "forfeit".
rules-sixes-limit =
    { $count ->
        [one] But a single six ends your turn
       *[other] But { $count } sixes in a row end your turn
    }{ $penalty ->
        [rollback] , and all its moves and captures are undone.
       *[forfeit] ; the moves already made stay.
    }
rules-finish = A token needs the exact roll to finish.

## Tactics

tactics = Tactics
tactics-enter = Bring tokens out early: more tokens give more choices.
tactics-distance = One to six squares in front of an opponent is danger. Just behind one, you are the hunter.
tactics-wait = Wait on a safe square, let opponents pass, and chase them.
tactics-leader = The further a token has come, the more a capture costs. Get your leader into the home column.
tactics-sixes = A token in the home column is safe, so use your rolls on those that are not.
tactics-ask = Before you choose, { $danger_key } tells who can hit you, { $captures_key } whom you can hit, and { $hint_key } what the expert would do.

## Learn the sounds

learn-the-sounds = Learn the sounds
learn-the-sounds-how = Each row plays its sound, and Enter plays it again.
sound-roll = The die rolls
sound-move = A token moves
sound-home = A token reaches the home column or finishes
sound-capture = A capture
sound-captured = Your token is captured
sound-safe = A safe square
sound-penalty = Too many sixes
sound-your-turn = Your turn
sound-victory = You win
sound-menu-move = A menu moves
sound-menu-edge = The edge of a menu
sound-refusal = A key cannot act
sound-danger = Your token comes into danger
sound-chat = A chat message
sound-choice = You are asked which token

## The tutorial. The dice are set, so the numbers are always these.

tutorial = Tutorial
tutorial-welcome = Welcome. You are Red, against Green, late in a game. A token finishes by going round the board to the centre, and the first to finish four wins. { $help_key } repeats a lesson, and { $leave_key } leaves.
lesson-roll = Your token 1 is still in the yard, and needs a 6. Press { $roll_key } to roll.
lesson-enter = Two tokens can use this 6. Up and Down tell each choice, and Enter takes it; so does the token's number. Bring token 1 out: press 1.
lesson-six = A 6 gives another roll. Press { $roll_key }.
lesson-safe = Stars and start squares are safe: nobody can capture you there. Token 2 can reach a star. Press 2.
lesson-status = Green plays by itself. To hear where every token is, press { $status_key }.
lesson-close = Escape closes the list.
lesson-chase = Green is now 3 squares ahead of your token 2. { $captures_key } tells such chances. Press { $roll_key }, and hope for a 3.
lesson-capture = Landing on an opponent sends it back to its yard. Press 2 to capture Green.
lesson-danger = You have left the star, and Green has another token. To hear who can hit you, press { $danger_key }.
lesson-run = Green needs only a 4, so run. Press { $roll_key }.
lesson-escape = Each choice tells you whether it escapes or walks into danger. Token 2 escapes: press 2.
lesson-exact = Token 4 is in your home column, 2 steps from the centre. It could not use that 5: finishing needs the exact roll. Press { $roll_key }.
lesson-finish = Exactly 2. Press 4 to finish that token.
tutorial-end = That is all you need. In a game, Escape lists every command, and { $roll_key } hurries the bots.
tutorial-listen = One moment: the lesson goes on by itself.
help-tutorial = { $leave_key } leaves the tutorial.
not-in-tutorial = That needs a real game. { $leave_key } leaves the tutorial.

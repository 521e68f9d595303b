### On a page, touch-NAME is said in place of NAME, with its variables. A message needs one if it names Enter, Escape
### or the arrows. $roll_key and the like are the names of buttons there.

## Menus. $title: a menu's title. $item: a row.

touch-menu-opening = { $title }.
touch-menu-item = { $item }
touch-menu-item-after-number = { $item }
touch-press-in-menu = Choose a button.
touch-help-menu = { touch-press-in-menu }
touch-help-setting = { touch-press-in-menu }
touch-help-main-menu = { touch-press-in-menu }
touch-help-practice-answer = { touch-press-in-menu }
touch-main-menu-is-first = { touch-press-in-menu }
touch-help-page = { page-back } closes this.
touch-help-goes-on = { touch-help-page }
touch-close-menu-first = { touch-help-page }
touch-unexpected-error = Something went wrong, and is noted in the log. Your game is kept. Press a button to go on.
touch-unexpected-error-no-game = Something went wrong, and is noted in the log. Press a button to go on.
touch-export = Download
touch-at-this-keyboard = Together on this device
touch-people-question = How many people play on this device?
touch-people-help = { touch-people-question }
touch-seat-help = { levels-help }
touch-person-help = Level, records and practice.
touch-learn-the-sounds-how = Each button plays its sound.
touch-sound-is-muted = { muted }

## Typing. $offered: the name that an empty field gives.

touch-press-when-typing = Type, then press { page-ok }.
touch-press-to-correct = { touch-press-when-typing }
touch-help-typing = { touch-press-when-typing }
touch-name-entry = Type a name, or leave it empty for { $offered }.
touch-name-question = What should the others call you?
touch-names-below = The buttons have the names used before.
touch-chat-how = Type a message, or choose a ready phrase.

## At the table. $name: the host's name.

touch-press-to-roll = Press { $roll_key }.
touch-press-for-first-roll = { touch-press-to-roll }
touch-press-to-choose = The choices come right after { $roll_key }.
touch-help-choice = { touch-press-to-choose }
touch-help-practice = { touch-press-to-choose }
touch-press-meanwhile = { page-more } lists all that you can do.
touch-help-actions = { touch-press-meanwhile }
touch-lesson-close = { touch-press-meanwhile }
touch-tip-auto-roll = Tip: { game-speed }, in { options }, can roll for you.
touch-tip-bot-turns = Tip: { $roll_key } also hurries the bots.
touch-host-will-start = Waiting for { $name } to start the game.
touch-lesson-enter = Two tokens can use this 6, and each has a button. Choose token 1, to bring it out.
touch-lesson-safe = Stars and start squares are safe: nobody can capture you there. Token 2 can reach a star. Choose token 2.
touch-lesson-capture = Landing on an opponent sends it back to its yard. Choose token 2 to capture Green.
touch-lesson-escape = Each choice tells you whether it escapes or walks into danger. Token 2 escapes: choose it.
touch-lesson-finish = Exactly 2. Choose token 4 to finish it.
touch-tutorial-end = That is all you need. Have a good game!

## At a club

touch-club-word-entry = { page-word-question }
touch-club-code-entry = Type the code
touch-club-find-entry = Type their name or number
touch-club-leave-question = { club-leave-question } All your games and statistics on this page are deleted too.
touch-club-looking = Looking for somebody to play with.
touch-club-opener-waits = { club-starts-when-full }
touch-club-bot-keeps-seat = The bot keeps your seat until you press { $roll_key }.

## The rivals and today's game. $rival: the next rival's name.

touch-climber-help = Each person climbs a ladder of their own.
touch-rung-is-closed = That rival is still locked. Your next is { $rival }.
touch-daily-player-help = Each person has a first try and a streak of their own.

## Looking back. $count: the positions that are due.

touch-step-through-how = Use { page-next } and { page-previous }.
touch-help-step-through = { touch-step-through-how }
touch-help-explorer = { touch-step-through-how }
touch-press-in-explorer = { touch-step-through-how }
touch-review-help = Goes to that moment of the game.
touch-review-figures-help = Gives the figures.
touch-practice-due = { practice }, positions due: { $count }

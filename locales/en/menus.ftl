### Menus. Outside a game a letter jumps to the item that starts with it.

# This language's name for itself.
language-name = English
game-title = Ludo Audio

## Lists. $first: all but the last item. $last: the last item.

list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Any menu

# $title: the menu's title. $item: a menu-item.
menu-opening = { $title }. { $item }
# $item: its label, value and key. $place of $count: where it is in the menu.
menu-item = { $item }, { $place } of { $count }
# The same for a row that ends in a number, which would run into its place.
menu-item-after-number = { $item }, row { $place } of { $count }
# $place of $count: where a row is in its menu.
place-in-list = Row { $place } of { $count }
# $letter: the letter that was typed.
no-item-starts-so = Nothing starts with { $letter }.
key-has-no-use = That key does nothing here. { $help_key } gives help.
# The answer to a key is slow to come. Keep it short: the answer cuts it off.
answer-is-coming = One moment.
# $command: the name of a command that another kind of table has, such as Chat.
command-not-here = { $command }: this table does not have that.
paste-ignored = Pasted text is ignored here.
yes = Yes
no = No
help-menu = Up and Down move, Enter chooses, Escape goes back.
help-setting = Left and Right change the value. Up and Down move, Escape goes back.
help-letters = A letter jumps to the item that starts with it.
help-page = Up and Down read line by line. Escape closes.
# The last line of the screen: 79 characters at most.
keys-in-menu = Arrows move   Enter chooses   Escape goes back   { $help_key } help   Ctrl+C quits
keys-at-table = { $roll_key } roll   1-4 token   { $status_key } status   { $danger_key } danger   { $hint_key } hint   Escape actions   { $help_key } help

## Typing a name

# $title: what the name is for. $offered: the name that Enter alone gives.
name-entry = { $title }. Type a name, or press Enter for { $offered }.
nothing-typed = Nothing typed.
# $character: the character that Backspace removed.
deleted-character = { $character } deleted
# $symbol: a typed character that is no letter or digit.
typed-symbol = symbol { $symbol }
# $limit: a number of characters.
name-too-long = A name can have { $limit } characters at most.
name-not-printable = A name cannot have control characters: use letters, digits and punctuation.
name-empty = A name cannot be empty: use letters, digits and punctuation.
# $name: a person's name.
name-taken = Two people cannot both be called { $name }: give each a name of their own.

## The main menu

main-menu = Main menu
continue = Continue
new-game = New game
load-game = Load game
options = Options
statistics = Statistics
how-to-play = How to play
quit = Quit
main-menu-is-first = This is the main menu. Quit is its last item.
# $key: the letter that starts it.
tutorial-offer = New here? Enter starts a game. { $key } starts a three-minute tutorial, and Escape turns that offer down.
goodbye = Goodbye.
goodbye-game-kept = Game kept. Goodbye.
no-speech = No speech was found, so messages are shown as text. To get speech, run: ludo-audio doctor
unexpected-error = Something went wrong, and is noted in the log. Your game is kept. Press a key to go on.
unexpected-error-no-game = Something went wrong, and is noted in the log. Press a key to go on.

## New game. $number: a seat, 1 to 4.

start = Start
number-of-players = Players
seat = Seat { $number }
seat-help = A person at this keyboard, or a bot. From weak to strong the bots are random, simple, careful and expert.
person = Person
seat-name = Name of seat { $number }
seat-colour = Colour of seat { $number }
seat-colour-help = Red begins if it plays, and play goes clockwise.
# $colour: a colour's name.
seat-swapped = Seat { $number } is now { $colour }.
# In words, or the name would run into a roll or a score that follows it.
default-name =
    Player { $number ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
       *[other] { $number }
    }

## Load game. $rolls: the rolls of a game so far.

part-rolls-made =
    { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }
finished-games = Finished games
older-games = Older games
no-games = No games
# $finished: the finished tokens of all players together.
game-progress = { part-rolls-made }, { $finished } finished
# $name: the winner's name or level.
game-won = won by { $name } in { part-rolls-made }
# The same, where the only person at the table won and gave no name.
game-won-by-you = you won in { part-rolls-made }
game-given-up = given up after { part-rolls-made }
just-now = just now
# $count: a number of minutes, hours or days, in this message and the next two.
minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
play = Play
rename = Rename
renamed = Renamed.
export = Export
# $file: the path of the file.
exported = Exported to { $file }
# $folder: the path of a folder.
export-folder-unwritable = The folder { $folder } cannot be made.
delete = Delete
# $game: the game's name, or its players.
delete-question = Delete the game { $game } for good?
deleted = Deleted.

## When the voice fails and returns

speech-lost = Speech has stopped, so messages are shown as text until it is back.
speech-is-back = Speech is back.
# $count: a number of rolls. Their captures and finishes follow.
rolls-missed =
    { $count ->
        [one] { $count } earlier roll, in short:
       *[other] { $count } earlier rolls, in short:
    }

## Typing

# $limit: a number of characters.
help-typing = Type up to { $limit } characters, then Enter. Left and Right move by character, and with Control by word. Up reads it all. Escape goes back.
end-of-text = End
text-too-long = That is longer than { $limit } characters.
text-not-printable = Control characters cannot be used: type letters, digits and punctuation.

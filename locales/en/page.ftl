### The page in a browser, and Play with a phone.

## In the console. about-phones follows the name of its row.

play-with-a-phone = Play with a phone
about-phones = for people nearby, with nothing to install
# $address: such as 192.168.1.20:8643. For a voice it is $host, made of address-part, and $port. $digits: the code.
phone-directions = On each phone, on the same Wi-Fi, open { $address } in the browser. The code is { $digits }.
    .spoken = On each phone, on the same Wi-Fi, open this in the browser: { $host }, colon, { $port }. The code is { $digits }.
# $part: a number of the address, with the dot that follows it.
address-part = { $part } dot
phone-other-address = If that does not open, try { $address }.
phone-qr-code = Address and QR code
qr-how = On the full screen, a phone's camera can read both from the QR code.
help-phones = { $invitation_key } says it again, and shows a QR code. When everyone has come, choose { start }.
no-phone-yet = No phone has come yet. { $invitation_key } says the address again.

## A friends' table at a club. $link: an address in a browser.

table-link = Link for a browser
table-link-is = Whoever opens this link can join the table: { $link }
page-link = Link to send to your friends
page-copy = Copy the link

## Buttons and headings. Keep the buttons short: five share a line on a phone.

page-roll = Roll
page-status = Status
page-more = More
page-back = Back
page-ok = OK
page-previous = Previous
page-next = Next
page-board = The board. { page-status } tells where every token is.
page-history = History
page-settings = Voice and keys
# $name: the host's name.
page-join = Play with { $name }
# Wherever a message names a key, a page names a button. $name: the button's name, or page-under-more.
page-button = { $name }
# $command: the name of a command that has no button of its own.
page-under-more = { $command } under { page-more }

## The two switches

page-own-voice = Read the game aloud
page-own-voice-help = In the browser's own voice. With a screen reader you do not need it.
page-no-voice = This browser has no voice to read with.
page-keys = Letter keys
page-keys-help = R rolls, 1 to 4 choose a token, V gives the status, N a new game, and M mutes. A screen reader passes these keys on only in focus mode.

## Coming and going

page-needs-script = This game needs JavaScript. Turn it on in your browser.
page-code-question = Type the table's code
page-word-question = Type the club's word
page-wrong-answer = That is not it. Ask whoever invited you, and try again.
page-code-has-changed = The table has a new code. Reload the page, and type it.
page-too-many-guesses = Too many wrong tries. Wait a minute.
page-offline = No connection. The page keeps trying.
page-online = The page is back.
# What the others did last follows.
page-missed = While you were away:
# The button under each of the messages that follow it.
page-play-here = Go on here
page-elsewhere = The game has moved to another tab.
page-resting = The page is resting.
page-table-closed = The host has closed the table.
page-is-full = There is no room for another player just now. Try again later.
page-too-fast = That was too much at once.
page-folder-is-full = Your games take more room than a visitor has here. Ask the owner for help.
coach-is-busy = The coach needs a short rest. Ask again in a minute.
only-in-console = A browser cannot do that. The installed game can.
# $days: how long a visitor's games are kept, 30. $games: how many, 50.
page-kept = For this browser, your last { $games } games wait here for { $days } days after each visit. You can download them under { load-game }.
# $file: a file's name.
page-downloaded = Downloading { $file }. The installed game can import it.

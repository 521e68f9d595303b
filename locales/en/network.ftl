### Playing with friends over a network. $name is a person's name: word these so that they suit any gender.

## Commands at a table over a network

command-chat = Chat
command-chat-help = With friends: type a message, or pick a ready phrase.
command-invitation = Say the invitation
command-invitation-help = With friends: say the invitation again, and copy it.
command-admit = Let in
command-admit-help = As the host: let in the person who is asking to join.
command-nudge = Nudge
command-nudge-help = Ring the bell of the person whose turn it is.
command-people = People
command-people-help = Mute someone's chat. The host can also remove them, or let a bot play while they are away.
command-take-over = Host this game myself
command-take-over-help = If the host is gone for good, go on with the same game under a new invitation.

## Hosting

host-a-game = Host a game
public-relay-question = Friends in other homes meet through a public relay, which the Magic Wormhole project runs. It sees your internet address, but not the game. Use it?
public-relay = Public relay
public-relay-help = The Magic Wormhole project's relay joins friends in other homes. It sees your internet address, but not the game.
holds-from-next-table = This holds from the next table.
no-relay-in-use = No relay is in use, so friends must be on the same network or know your address.
lobby = Lobby
# $digits: the twelve digits, in three groups. The message must have no other number.
invitation = Invitation: { $digits }.
copied = Copied.
ask-host-for-invitation = Only the host has the invitation now.
# A seat that waits for a guest.
open-seat = Open for a guest
guest-seat-help = A person at this keyboard, a guest at another computer, or a bot.
# After "Start". $count: 1 to 4.
open-seat-count =
    { $count ->
        [one] waiting for { $count } guest
       *[other] waiting for { $count } guests
    }
seats-still-open =
    { $count ->
        [one] A seat is still open: wait for a guest, or give it to a bot.
       *[other] { $count } seats are still open: wait for guests, or give them to bots.
    }
seat-is-taken = { $name } has that seat. To free it, remove them under People.
rules-and-options = Rules and options
coaching = Hints, odds and warnings
coaching-help = When on, everyone at the table may use them. Everyone is told.
open-to-network = Let this network find the table
open-to-network-help = Players on the same network can then pick the table from a list. Windows may ask whether to allow it.
opened-to-network = The table is open to this network.
port = Port
port-help = A guest who can reach this computer may join with --address, your address, a colon and this number.
# $port: a number.
port-taken = Port { $port } is taken, so the table uses another.
# $address: an address of this computer.
cannot-listen = The table cannot listen on { $address }, so only a relay leads here. Check LUDO_AUDIO_LISTEN.
# $relay: a computer's name, in this message and the next.
relay-is-down = The relay { $relay } does not answer, so friends in other homes cannot reach you. Check your internet connection. The game keeps trying.
relay-is-back = The relay { $relay } answers again.
invitation-closed = After ten wrong guesses, the invitation is closed to newcomers. People has New invitation.
new-invitation = New invitation
new-invitation-help = The old one stops working. Those who are at the table stay.
knocks = { $name } asks to join. { $admit_key } lets them in.
nobody-is-knocking = Nobody is asking to join.
let-in = Let in.
turn-away = Turn away
turned-away = Turned away.
found-no-room = { $name } tried to join, but the table is full.
# $reason: one of the reason messages, in this message and dropped-by-table.
guest-dropped = { $name } was disconnected. { $reason }
leave-lobby-question = Leave this table?

## Joining

join-a-game = Join a game
type-invitation = Type an invitation
type-invitation-help = The host has twelve digits for you. You can also just type or paste them here.
invitation-entry = Type the twelve digits, then Enter.
invitation-other-characters = An invitation has only digits: type its twelve, with or without spaces.
# $count: how many digits were typed.
invitation-wrong-length = An invitation has 12 digits, not { $count }: ask the host to say it again.
invitation-failed-check = One of the digits is wrong, or two are swapped: ask the host to say the invitation again.
table-nearby = Table of { $name }
# $names: a list of names.
tables-nearby = Tables on this network: { $names }.
no-tables-nearby = No table on this network.
cannot-look-nearby = This network cannot be searched for tables. An invitation may still work.
look-again = Look again
looking = Looking.
your-name = Your name
only-watch = Only watch
calling-table = Calling the table.
waiting-to-be-let-in = Waiting for the host to let you in.
# $players: a list of names and bots.
table-of = Table of { $name }. Playing: { $players }.
open-seats =
    { $count ->
        [one] { $count } seat is open.
       *[other] { $count } seats are open.
    }
watchers = Watching: { $names }.
# $rules: a preset, then each changed option and its value.
table-rules = Rules: { $rules }.
coaching-is-on = Hints, odds and warnings are allowed.
coaching-is-off = Hints, odds and warnings are off at this table.
dice-are-set = The host has set the dice, so this game does not count.
host-will-start = Waiting for { $name } to start the game. { $chat_key } chats.
you-are-watching = You are watching.

## Why a guest does not get in

failure-wrong-invitation = That invitation is wrong or out of date. Ask the host to say it again.
failure-closed-invitation = That invitation is closed, after too many wrong guesses. Ask the host for a new one.
failure-nobody-there = Nobody is there. Check the invitation, and that the host has the table open.
lost-before-joining = The connection broke before you were let in. Try again.
failure-too-many-connections = The table has too many connections. Try again in a moment.
failure-unknown-ticket = The table no longer knows you. Leave, and join with a new invitation.
failure-relay-down = The relay does not answer. Try again later, or agree on another relay with the host.
failure-no-network = This computer has no network. Check its internet connection.
failure-no-way-to-look = No relay is in use and this network cannot be searched. Allow the public relay, set LUDO_AUDIO_RELAYS, or give --address.
failure-host-must-update = The host has an older version of Ludo Audio, and must update it.
failure-guest-must-update = The host has a newer version of Ludo Audio. Update yours to join.
refused-name-taken = Someone at that table has your name. Choose another.
refused-table-full = The table is full. Ask the host for another seat, or turn on Only watch.
refused-not-admitted = The host did not let you in. Ask them for an invitation.
refused-removed = The host has removed you from the table.

## People coming and going

has-joined = { $name } has joined.
is-watching = { $name } is watching.
has-left = { $name } has left.
is-away = { $name } is away.
is-back = { $name } is back.
bot-plays-for = A bot plays for { $name }.
table-waits-for = The table waits for { $name }.
has-given-up = { $name } has given up.
was-removed = { $name } was removed from the table.
host-gave-up = { $name } has given up. To play on, one of you chooses Host this game myself, in the actions menu.
give-up-among-friends-help = It counts as a loss for you. The others can play on.
nobody-here = Nobody else is here
# These five follow a name in the list of people.
asks-to-join = asks to join
person-host = host
person-watching = watching
person-away = away
person-muted = muted
let-bot-play = Let a bot play until they are back
wait-for-them = Stop the bot, and wait for them
remove = Remove from the table
remove-question = Remove { $name } from the table?
nudge = { $name } is waiting for you.
nudged = You nudge { $name }.
nobody-to-nudge = The table is not waiting for anyone else.
asked-to-play-again = You ask to play again. The host starts the next game.

## A line that fails

waiting-for-host = Waiting for the host.
connection-lost = The connection is lost. The game is kept, and reconnects by itself.
not-connected = You are not connected. The game keeps trying.
connected-again = Connected.
host-left = The host has left. The game is kept, and goes on when they are back.
table-not-open = The table is not open. The game keeps calling, and goes on when the host is back.
table-closed = The host has closed the table.
seat-taken-over = You have joined this table from another window, so it stops here.
host-broke-rules = The host sent something that is against the rules, so you have left the table.
dropped-by-table = You were disconnected. { $reason }
reason-junk = A message was against the rules.
reason-too-large = A message was too large.
reason-too-deep = A message was nested too deeply.
reason-too-fast = Too many messages came too fast.
reason-not-reading = The connection was too slow to keep up.
host-is-here = The host is still here.
take-over-question = Host this game yourself? The others will need your new invitation.
others-must-join = You are the host now. The others join under the same names, with this invitation.

## Chat. $text: what was typed, or a ready phrase.

chat = { $name } says: { $text }
# For several sentences, so that none of them can pass for an announcement of the game's.
chat-with-end = { $name } says: { $text } (end of message)
chat-how = Chat. Type a message, or press Down for ready phrases. Enter sends.
chat-sent = Sent.
chat-too-fast = That is too many messages at once. Try again in a moment.
mute-chat = Mute their chat
unmute-chat = Hear their chat again
chat-muted = Chat from { $name } is muted.
chat-unmuted = Chat from { $name } is on.
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-ouch = Ouch!
phrase-one-moment = One moment, please.
phrase-thanks = Thank you!
phrase-again = Shall we play again?
phrase-bye = I have to go. Goodbye!

## A person whose name is a colour, or "You", is called so.

person-called = Player { $name }

## The command line. $option: a setting or a variable. $value: what was given.

usage-host = ludo-audio host: opens a table for friends. It takes the flags of play, and in --players, guest is an open seat.
usage-join = ludo-audio join INVITATION: joins a friend's table. With no invitation it lists the tables on this network.
flag-port = --port N: the port that host listens on.
flag-name = --name NAME: your name, for join.
flag-watch = --watch: joins without taking a seat.
flag-address = --address HOST:PORT: where to join, if you can reach the host directly.
flag-relays = --relays: lets doctor try the relays.
bad-address = --address cannot be "{ $value }": use HOST:PORT, such as 192.168.1.20:4321.
bad-relays = { $option } cannot have "{ $value }": use tcp:HOST:PORT, several with commas, or none.
bad-listen-address = { $option } cannot be "{ $value }": use an address of this computer, such as 127.0.0.1.
# $relays: a list of relays.
doctor-relays = Relays in use: { $relays }. To try them, run: ludo-audio doctor --relays
doctor-relay-unasked = No relay is in use yet. Before it uses the public one, the game asks.
doctor-relay-works = The relay { $relay } works.
doctor-relay-fails = The relay { $relay } does not answer.
cure-relay = Try again later, or name another in LUDO_AUDIO_RELAYS.

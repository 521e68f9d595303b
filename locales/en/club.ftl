### A club. $name is a member's name: word these so that they suit any gender.

## Entering a club

club-join = Join a club
club-join-about = with its address
# After a club's name.
club-a-club = your club
club-this-club = Meet people at this club
club-address-entry = Type the club's address, then Enter. Whoever runs the club has it for you.
club-bad-address = That is not a club's address. One looks like club.example.org.
club-plain-question = This address is not encrypted, so others on the way could read your chat and play as you. Use it anyway?
club-calling = Calling the club.
club-not-found = No club answers there. Check the address, and your internet connection.
failure-bad-certificate = The club's certificate cannot be trusted, so nothing was sent to it. Check this computer's date, and tell the club's owner.
club-keeps-calling = The club does not answer. The game keeps trying.
club-no-answer = The club has not answered.
club-waiting = Waiting for the club.
club-is-busy = The club has too many connections just now.
club-broke-rules = The club sent something that the game cannot read, so you were disconnected.
club-forget = Forget this club
club-forget-question = Forget this club? To be the same member again, you would need a code.
club-new-member = Become a member
club-have-code = I am a member already, and have a code
club-have-code-help = Your other device gives a code, under My membership. A recovery code works too, and the club's owner can make one.
club-word-entry = This club is closed. Type its word, then Enter.
club-name-entry = What should the other members call you?
club-code-entry = Type the code, then Enter.
club-code-length = A code has 12 digits, or 24.
club-confirm-there = Now answer Yes on your other device.
# $number: a member's short number.
club-you-are = You are { $name }, member number { $number }.
# $count: members, or further down seconds.
club-others-here =
    { $count ->
        [0] Nobody else is here just now.
        [one] One other member is here.
       *[other] { $count } other members are here.
    }
club-somebody-waits = Somebody is waiting for a game.

## Why a club says no

club-says-no = The club does not allow that now.
club-too-fast = That is too much at once for the club. Try again later.
club-cannot-store = The club cannot store anything just now. Try again later.
club-must-update = The club has another version of Ludo Audio. The older of the two must be updated.
club-banned = The club's owner has banned you.
club-not-a-member = This device no longer belongs to a member of that club.
club-name-taken = A member has that name, or one that looks like it. Choose another.
club-bad-name = A name needs a letter, and has at most 30 characters.
club-wrong-word = That is not the club's word.
club-wrong-code = That code is wrong, used or too old.
club-too-many-guesses = There have been too many wrong guesses from your network. Try again in a few minutes.
club-too-many-newcomers = Too many new members have come from your network today. Try again in an hour.
club-link-declined = The other device did not agree.
club-no-such-member = No other member has that name or number.
club-list-is-full = You already have as many of those as the club allows.
club-too-many-tables = You have a seat at too many tables. Finish or give up one of them, under Tables.
club-table-gone = That table has closed.
club-table-not-yours = That table is not open to you.
club-table-full = That table has no room left.
club-no-show = Somebody did not come to the table, so that game is off.

## Play now

club-play-now = Play now
club-now-help = Seats you with whoever else wants a game, under the standard rules.
club-now-players = Players for Play now
club-any-number = any number
club-looking = Looking for somebody to play with. Press Down to play at home meanwhile, or to start with bots.
club-keep-waiting = Keep waiting
club-wait-at-home = Play at home while I wait
club-will-ring = You will be rung when somebody comes.
club-start-with-bots = Start now, with bots in the open seats
club-stop-waiting = Stop waiting
# $names: a list of people.
club-found = The club has found you a game with { $names }.
club-go-question = Go to the table now?
club-starting = Starting.

## Tables

club-tables = Tables
# After a row that is a sentence. $place: its number, of $count.
club-no-tables = No table is open
club-your-table = Your table.
club-invites-you = { $name } invites you to a game.
club-see-tables = It is under Tables, in the club's menu.
# $players: a list of names and bots.
club-playing = At the table: { $players }.
club-under-way = The game has begun.
club-for-friends = For friends only.
club-sit-down = Take a seat
club-open-table = Open a table
club-open-it = Open it now
club-who-may-come = Who may come
club-everyone = every member
club-friends-only = only friends, with no clock
club-players = Players
club-clock = Clock
club-clock-is = { $count } seconds for each turn.
club-no-clock = No time limit.
club-starts-when-full = The game starts when every seat is taken.
club-opener-waits = The game starts when every seat is taken. Press Down to invite a friend, or to start with bots.
club-close-table = Close this table
club-close-question = Close this table for everyone?
club-clock-warning = You have { $count } seconds left to play.
club-time-is-up = Your time for this turn is up.
club-bot-keeps-seat = The bot keeps your seat until you press a key.
club-asked-again = You ask to play again. The game starts when the others ask too.
club-decides-to-play-on = { $name } decides whether to play on.
club-go-back = Back to the club
club-people-help = Add someone as a friend, mute their chat, or block or report them.
club-removed = You were removed from the table.
club-played-your-seat = The club played your seat without telling you, so you have left the table. Your copy of the game is kept.
club-game-differs = The club's copy of the game differs from yours, so you have left the table. Yours is kept. To play on from the club's, delete yours under Load game, and go back to the table.
club-dice-not-opened = The dice could not be checked: the club did not open them as promised, so this game does not count.
club-dice-unchecked = The dice could not be checked.
club-game-lost = The club no longer has the game that you were playing.

## People

club-friends = Friends
club-no-friends = No friends yet. Add one under People, at a table
club-who = Who is here
club-comings = Say who comes and goes
club-came = { $name } has come to the club.
club-friend-came = Your friend { $name } has come to the club.
club-went = { $name } has gone from the club.
club-find = Find a member
club-find-entry = Type their name or number, then Enter.
# These six follow a name in a list.
club-tie-friend = your friend
club-tie-asking = asks to be your friend
club-tie-asked = has not answered you yet
club-tie-blocked = blocked
club-is-here = here now
club-number = number { $number }
club-add-friend = Add as a friend
club-friend-asked = You ask { $name } to be your friend.
club-befriends = { $name } asks to be your friend. Answer under People at the table, or under Friends.
club-now-friends = You and { $name } are friends.
club-drop-friend = Do not be friends
club-not-friends = You and { $name } are not friends.
club-invite-friend = Invite a friend
club-invite-to-game = Invite to a game
club-invited = { $name } has your invitation.
club-invited-absent = { $name } is not here, and will find your invitation on coming.
club-things-wait = A game or an invitation waits for you under Tables.
club-somebody-asks = Somebody asks to be your friend, under Friends.
club-block = Block
club-block-question = Block { $name }? You will never be matched, and will hear no message from them.
club-blocked = { $name } is blocked.
club-unblock = Unblock
club-unblocked = { $name } is no longer blocked.
club-report-them = Report to the club's owner
club-report-question = Report { $name }? The club's owner gets the chat that you heard at your tables together.
club-reported = The club's owner has your report.
club-standings = This month's standings
club-no-standings = No game between people has ended this month.
# $rank: a place, from 1. $played, $won: numbers of games.
club-standing = Place { $rank }, { $name }: played { $played }, won { $won }.

## Membership. $digits: a code, in groups.

club-membership = My membership
club-link = Link another device
club-link-how = Within ten minutes, go to this club on the other device, and say that you have a code. Stay here meanwhile.
club-code-is = Code: { $digits }.
club-link-question = A device has given your code. Is it yours, and should it play as you?
club-linked = The device is linked.
club-recovery = Recovery code
club-recovery-question = Make a code that gets you back in if you lose this device? Any earlier one stops working.
club-recovery-how = Write it down, and keep it secret. It works once, and shuts out your other devices.
club-leave = Leave the club, and delete my data
club-leave-question = Leave for good? The club deletes your name, friends, chat and standings, and you give up your games there.
club-left = You have left the club, and it has deleted your data.
# The name on the seat of somebody who has left the club. At most 28 characters, with no punctuation.
club-former-member = Former member

## The command line. $address: a club's. $file: a path. $cause: a sentence. $allowed: a list of commands.

usage-club = ludo-audio club: runs a club. Its owner's tools follow the word club: members, ban, unban, rename, relink, reports, say, close, open, backup and restore.
flag-club = --club URL: lets join enter the club at that address.
flag-now = --now: with --club, Play now, for two.
flag-listen = --listen ADDRESS: where a club listens, if not on this computer alone. For club, --port is its port and --name its name.
flag-url = --url URL: the address that members use, for a club behind a proxy.
club-flags-clash = --now needs --club, and --club goes with no invitation, --address or --watch.
club-default-name = Ludo Club
club-is-open = The club is open at { $address }
club-cannot-listen = The club cannot listen on { $address }. Give another --port or --listen.
club-is-running = A club is running in this data folder. Stop it first.
club-is-not-running = The club is not running, so nobody would hear that.
club-not-here = There is no club in { $file }. Check LUDO_AUDIO_HOME.
club-file-unusable = { $file } cannot be used. { $cause }
club-file-newer = It is from a newer version of Ludo Audio, and is left as it is.
club-file-damaged = It is damaged or of another kind, and is left as it is.
club-tools = After club comes nothing, or one of these: { $allowed }.
club-member = { $name }, number { $number }
club-is-banned = banned
club-relinked = The recovery code for { $name } is { $digits }
# $day: a date and a time. $other: the member who is reported.
club-report = { $day }: { $name }, reports { $other }.
club-no-reports = There are no reports.
club-now-closed = The club is closed: joining needs its word.
club-now-open = Anyone who has the address may join.
club-backed-up = The backup is { $file }
club-backup-elsewhere = That is one of the club's own files. Give the backup another name.
club-restored = The backup is restored. Start the club again.

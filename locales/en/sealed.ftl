### Sealed dice, and what else a guest checks. $number: a roll, counted from 1. $name: a person. $names: a list of people.

dice-checked = The dice were checked, and were fair.
dice-false = The dice were false at roll { $number }, so this game does not count.
dice-seal-not-opened = The dice could not be checked: the host did not open them as promised, so this game does not count.
dice-were-set = The dice could not be checked, because the host set them.
dice-host-is-old = The dice could not be checked, because the host has an older version.
dice-host-changed = The dice could not be checked up to roll { $number }, because the host changed.
dice-not-sealed = The dice could not be checked, because not every roll was sealed.
dice-sealed-without-you = The dice could not be fully checked, because they were sealed without you.
host-is-old = The host has an older version, so the dice are unchecked.
guest-is-old = { $name } has an older version, so the dice are unchecked for them.
file-dice-match = Every roll matches the seal in the file.
file-dice-unproved = The dice could not be checked, because the file does not prove every roll.
bot-plays-for-you = A bot plays for you.
bot-played-for-you = A bot played for you while you were away.
seat-was-played-elsewhere = This game has turns of yours that were not played on this computer.
host-played-your-seat = The host played your seat without telling you, so you have left the table. Your copy of the game is kept.
game-differs = The host's copy of the game differs from yours, so you have left the table. Yours is kept. To play on from the host's, delete yours under Load game, and join again.
waiting-for-copies = The table waits for { $names }, who may have heard more rolls. To go on now, let a bot play for them, under People.
copy-was-longer = { $name } had heard more of the game. Play goes on from there.

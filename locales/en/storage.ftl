## Why a file cannot be read or written. Each is a whole sentence that follows another as its $cause.

cause-disk-full = The disk is full.
cause-not-allowed = The file or its folder is read-only or protected.
cause-no-such-path = There is no such file or folder.
cause-not-a-file = That is a folder or a device, not a file.
cause-disk-error = The disk is full or has a fault.
cause-busy = Another program is using the games file.
cause-newer = The games file is from a newer version of Ludo Audio, and is left as it is.
cause-damaged = The games file is damaged.

## What happened after a file was damaged. Each follows another sentence as its $outcome.

backup-used = The last good backup is used.
backup-missing = There is no good backup, so a new file is started.

## Settings. $line: a line number in the settings file.

# $problem: a sentence that names the value and says what is allowed.
settings-bad-value = Settings, line { $line }: { $problem } The default is used.
settings-bad-line = Settings, line { $line } is skipped: it needs a name, an equals sign and a value.
settings-under-heading = Settings, line { $line } is skipped: move it above the first line in square brackets.
settings-bad-table = A table needs 2 to 4 players, each in a corner of their own.
# $file: the name that the damaged file has now. $outcome: backup-used or backup-missing.
settings-damaged = The settings file is damaged. It is kept as { $file }. { $outcome }
settings-newer = The settings file is from a newer version of Ludo Audio, and is left as it is. Settings hold only until you quit.
# $cause: one of the cause messages.
settings-not-read = The settings cannot be read, so the defaults are used. { $cause }
# $cause: one of the cause messages.
settings-not-saved = The settings cannot be saved, so changes hold only until you quit. { $cause }

## Stored games

# $cause: one of the cause messages.
games-not-saved = Games cannot be saved for now, but you can play on. { $cause }
# The answer to saving, loading, renaming, deleting or resetting. $cause: one of the cause messages.
games-unavailable = Saved games cannot be used just now. { $cause }
# $file: the name that the damaged file has now. $outcome: backup-used or backup-missing.
games-damaged = The games file is damaged. It is kept as { $file }. { $outcome }
# $outcome: backup-used or backup-missing.
games-missing = The games file is missing. { $outcome }
# Said by the doctor. $count: a number of games.
games-broken = Damaged games that cannot be opened: { $count }.
game-will-not-replay = This game is damaged and cannot be opened.
game-skipped = An unfinished game is damaged, so Continue skips it.
game-gone = That game is no longer there.
game-has-ended = That game has ended.
game-conflict = This game was played on, ended or deleted in another window, so it stops here.

## Game files. $file: the file's name.

export-exists = { $file } already exists. Choose another name.
# $cause: one of the cause messages.
export-failed = { $file } cannot be written. { $cause }
# $cause: one of the cause messages, or one of those below.
import-failed = { $file } cannot be imported. { $cause }
game-file-not-a-game = It is not a Ludo Audio game.
game-file-newer = It is from a newer version of Ludo Audio.
# $limit: a number of kilobytes.
game-file-too-big = It is bigger than { $limit } kilobytes.
# $limit: a number of brackets within brackets.
game-file-too-deep = Its brackets are nested more than { $limit } deep.
# $line: a line number in the file.
game-file-bad-line = It is cut short or mistyped at line { $line }.
# $limit: a number of rolls.
game-too-long = The game has more than { $limit } rolls.
# $field: a name in the file, which is not translated.
game-bad-field = Its "{ $field }" is missing or wrong.
# $number: the roll's place in the game, from 1.
game-illegal-play = The move at roll number { $number } is against the rules.

## The command line cannot print. $cause: one of the cause messages.

output-failed = The output cannot be written. { $cause }

## More faults. $line: a line number. $option: a name as it was typed. $nearest: a setting. $cause: a cause message.

settings-misspelt = Settings, line { $line }: there is no setting { $option }. Did you mean { $nearest }?
settings-unknown = Settings, line { $line }: there is no setting { $option }, so the line has no effect.
cause-not-mended = The games file is damaged, and cannot be mended yet. { $cause }

## A file of the player's sound pack that cannot be used. Each is said once, at the start.
## $file: its path inside the pack, such as game_pig/roll.wav.

pack-empty = The sound pack file { $file } is empty, so it is not used.
pack-cut-short = The sound pack file { $file } is cut short, so it is not used.
pack-damaged = The sound pack file { $file } is damaged or is not a sound, so it is not used.
pack-unreadable = The sound pack file { $file } cannot be read, so it is not used.
# $megabytes: the largest size allowed.
pack-too-large = The sound pack file { $file } is larger than { $megabytes } megabytes, so it is not used.
# $seconds: the longest effect allowed.
pack-too-long = The sound pack file { $file } is longer than { $seconds } seconds, so it is not used.
pack-unknown = The sound pack file { $file } matches none of the game's sounds. Check its name and folder.

## Other faults.

# $count: how many unknown files there are besides those just named.
pack-more-unknown =
    { $count ->
        [one] One more file in the sound pack matches none of the game's sounds.
       *[other] { $count } more files in the sound pack match none of the game's sounds.
    }
# $folder: the name of the pack's folder, or of a folder inside it.
pack-folder-unreadable = The sound pack folder { $folder } cannot be opened.
# $file: the path of one of the game's own sounds, such as game_pig/roll.ogg.
sound-missing = The game's sound { $file } is missing or damaged. Install the game again to get it back.

## More faults of a sound pack file. $file: its path inside the pack.

# $formats: a list of endings, such as "ogg or wav".
pack-other-format = The sound pack file { $file } has a format that does not play. Save it as { $formats }.
# $least, $most: sample rates.
pack-odd-rate = The sound pack file { $file } is not used, since its sample rate is not between { $least } and { $most } hertz.

## Values that cannot be used. $option: the name as typed. $value: what was given.

# $allowed: the list of values that can be typed.
bad-value = { $option } cannot be "{ $value }": use { $allowed }.
# $least, $most: the lowest and highest number.
bad-number = { $option } cannot be "{ $value }": use a whole number from { $least } to { $most }.
bad-text = { $option } cannot be "{ $value }": use a short text in quotes.
# $code: what was given. $known: the list of language codes.
unknown-language = There is no language "{ $code }": the known ones are { $known }.
rules-unplayable = No token can ever leave the yard with Max consecutive sixes (max_sixes) 1 and Entry roll (entry) six: allow more sixes, or set the entry to one_or_six or any.

## The rows of the Options menu, each with what question mark says about it.

option-max-sixes = Max consecutive sixes
option-max-sixes-help = This many sixes in a row end your turn. Off means no limit.
option-safe-starts = Safe start squares
option-safe-starts-help = When on, no token can be captured on any of the four start squares.
option-preset = Rules preset
option-sixes-penalty = Sixes penalty
option-sixes-penalty-help = Too many sixes in a row can undo the whole turn, captures too, or only end the turn and keep its moves.
option-capture-bonus = Extra roll for a capture
option-capture-bonus-help = When on, you roll again after a capture.
option-home-bonus = Extra roll for a finish
option-home-bonus-help = When on, you roll again after finishing a token.
option-idle-six-bonus = Extra roll for an unused six
option-idle-six-bonus-help = When on, a six gives another roll even if no token can move.
option-stacks = Pairs
option-stacks-help = Two tokens of one colour on a square can be captured together, be protected from capture, or block the way.
option-entry = Entry roll
option-entry-help = The rolls that bring a token out of the yard.
option-automatic-moves = Automatic moves
option-automatic-moves-help = When a move is played for you. There is no real choice when all tokens that can move stand in one place.
option-warnings = Warn before a costly move
option-warnings-help = The coach asks again before a move that would clearly lower your chance to win. Such games are not rated.
option-detail = Detail
option-detail-help = How much is said. Every level tells each roll, move and capture. Full adds safe squares, steps to go and each turn.
option-pace = Pace
option-speech = Speech
option-speech-help = What speaks. Automatic prefers a running screen reader.
option-rate = Speech rate
option-rate-help = From 1, slow, to 10. A screen reader keeps its own rate.
option-voice = Voice
option-voice-help = Automatic follows the language. A screen reader keeps its own voice.
option-music-volume = Music volume
option-music-volume-help = The music dips by itself under speech.
option-effects-volume = Effects volume
option-effects-volume-help = The die, the moves and the menu sounds.
option-stereo = Stereo
option-stereo-help = When on, a move sounds from where it is on the board.
option-screen = Screen
option-screen-help = Full shows menus, messages and the board. Quiet keeps still, so that a screen reader says nothing twice. Automatic is quiet while one runs.
option-high-contrast = High contrast
option-high-contrast-help = Draws the board picture in bright colours on black.
option-language = Language
option-language-help = Automatic follows the system.
group-turns = Alerts and turns
option-alerts = Danger alerts
option-alerts-help = When on, a token of yours that comes into danger is named.
option-auto-roll = Automatic rolling
option-auto-roll-help = Rolls for you, always or while you have no token in play. Any key pauses it until you play on.
option-bot-turns = Bots' turns
option-bot-turns-help = With news only, the bots speak up for captures, finishes, undone turns and new danger. The rest is in the sounds and the history.

## Values

value-on = on
value-off = off
value-automatic = automatic
# $percent: 0 to 100.
value-percent = { $percent } percent
value-own-rate = the voice's own
value-standard = standard
value-classic = classic
value-family = family
# $preset: one of the three above.
value-changed-preset = { $preset }, with changes
value-rollback = undo the whole turn
value-forfeit = only end the turn
value-captured = captured together
value-protected = protected
value-block = block the way
value-six = six
value-one-or-six = one or six
value-any = any
value-no-choice = when there is no real choice
value-single = when a single token can move
value-never = never
value-in-yard = while in the yard
value-always = always
value-all = all spoken
value-news = news only
value-brief = brief
value-normal = normal
value-full = full
value-quiet = quiet
value-nvda = NVDA
value-jaws = JAWS
value-system-access = System Access
value-dolphin = Dolphin
value-pc-talker = PC-Talker
value-zdsr = ZDSR
value-window-eyes = Window-Eyes
value-voiceover = VoiceOver
value-speech-dispatcher = Speech Dispatcher
value-sapi5 = SAPI 5
value-onecore = OneCore
value-sapi4 = SAPI 4
value-spd-say = spd-say
value-espeak-ng = eSpeak NG
value-say = macOS say

## Remarks on a change

preset-undid-changes = Your changes to the rules are undone.
rule-holds-from-next-game = This holds from the next game.
speech-is-off = Right arrow on this row turns speech on again.
set-in-screen-reader = This speech output keeps its own setting.
sound-is-muted = Sound is muted: { $mute_key } at the table turns it on.
muted = Sound off.
unmuted = Sound on.

## The pace

option-pace-help = How soon the bots go on, from 1, slow, to 10. With a screen reader, use Fit the pace first.
option-voice-speed = Fit the pace
option-voice-speed-help = The speed of a voice that cannot tell the game when it has finished. Enter measures it in ten seconds.
# $count: 100 to 700.
value-words-a-minute = { $count } words a minute
# $key: the letter that starts the fitting.
fitting-offer = To fit the game to your screen reader's speed, press { $key }.
# $last: the message "turn", as a whole sentence.
fitting-how = Enter speaks two rolls, and then: { $last } Press Space the moment that it ends.
fitting-too-soon = That was too soon. Enter tries again.
fitting-too-late = That was too late. Enter tries again.
fitted = The pace now fits the speech.
hearing-twice = Are you hearing some sentences twice?

## Changing the keys. $command: a command's name. $key: a key's name.

change-keys = Change keys
change-keys-help = Enter asks for a new key.
# $token: 1 to 4. A second key beside its digit.
key-of-token = Extra key for token { $token }
key-none = no key
press-new-key = Press the new key for { $command }. Escape cancels.
key-is-reserved = That key cannot be given to a command. Press another, or Escape.
# $outcome: one of the next two messages, about the command that had the key.
key-was-taken = { $key } was in use. { $outcome }
key-now = { $command } now has { $key }.
key-lost = { $command } now has no key.
# $line: a line's number.
key-clash = Settings, line { $line }: two commands had the key { $key }. { $outcome }
bad-key = { $option } cannot be "{ $value }": use one character other than the tokens' digits, or a name such as space, f2, ctrl-d or none.
reset-keys = Reset all keys
reset-keys-question = Put every key back to its default?
keys-were-reset = Keys reset.

"""The rows and commands that a browser is given, in the menus that ask the grant."""

from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.settings.keys import label
from ludo_audio.text.spelling import option_name

_COMMANDS = (
    *("roll", "status", "danger", "captures", "my_tokens", "one_token", "scores", "turn", "players", "explore"),
    *("last_round", "odds", "hint", "next_player", "earlier", "later", "rules", "options", "help", "leave"),
    *("auto_roll", "bot_turns", "mute", "repeat", "silence", "quieter", "louder", "chat", "nudge", "people"),
    "dice",
)
_OPTIONS = (
    *("automatic_moves", "warnings", "detail", "pace", "rate", "music_volume", "effects_volume", "stereo"),
    *("language", "alerts", "auto_roll", "bot_turns", "menus", "commentary"),
)
_ROWS = ("options", "game-speed", "group-turns", "how-to-play", "tactics", "keys", "learn-the-sounds")

# A phone at somebody's home table is a guest, and has no games of its own on their computer.
GUEST = frozenset([*(label(c).id for c in _COMMANDS), *(option_name(name).id for name in _OPTIONS), *_ROWS])

VISITOR = GUEST | {
    *(label(command).id for command in ("save", "new_game", "take_back", "take_seat")),
    *(option_name(name).id for name in ("preset", *RULE_VALUES)),
    *("continue", "new-game", "load-game", "statistics", "play-with-people", "at-this-keyboard", "club-this-club"),
    *("rivals", "todays-game"),
    *("group-house-rules", "tutorial", "practice", "play", "review", "rename", "export", "delete"),
}

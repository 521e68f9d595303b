"""Where the rivals stand among the plain bots."""

from ludo_audio.bots import LEVELS, RIVALS

# The level that each is closest to. It also stands in for the rival where a release does not know rivals.
NEAREST_LEVEL = {
    "squirrel": "random",
    "penguin": "random",
    "hare": "simple",
    "wolf": "simple",
    "elephant": "careful",
    "tortoise": "careful",
    "tiger": "careful",
    "eagle": "expert",
}

WEAKEST_FIRST = tuple(bot for level in LEVELS for bot in (level, *(r for r in RIVALS if NEAREST_LEVEL[r] == level)))

"""Where the rivals stand among the plain bots. docs/developing/ladder.md has the figures."""

WEAKEST_FIRST = (
    *("squirrel", "random", "penguin", "hare", "simple", "wolf"),
    *("elephant", "careful", "tortoise", "tiger", "expert", "eagle"),
)

# It stands in for the rival where only a plain level will do.
NEAREST_LEVEL = {
    "squirrel": "random",
    **dict.fromkeys(("penguin", "hare", "wolf"), "simple"),
    **dict.fromkeys(("elephant", "tortoise", "tiger"), "careful"),
    "eagle": "expert",
}

"""What every screen owes a player who has read nothing."""

import re

from ludo_audio.narration.cues import Sound

_A_KEY = re.compile(r"\b(Enter|Escape|arrows|Down|Right|[Pp]ress [A-Z1-4])\b")


def check_guidance(player):
    """Of the open screen, on each of its rows."""
    rows = set()
    for _ in range(45):  # more than the longest menu has rows
        refusal = player.hear("f9")
        assert player.speakers.played[-1][0] == (Sound.REFUSAL,)
        assert _A_KEY.search(refusal), refusal
        first = player.press("f1")[0]
        assert len(first.split()) <= 50, first
        assert _A_KEY.search(first), first
        if "Escape closes the help" in first:
            player.press("escape")
        if (row := player.hear("down")) in rows:
            return
        rows.add(row)

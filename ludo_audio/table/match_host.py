"""The table of a match on the ladder."""

from ludo_audio.table.host import Host
from ludo_audio.table.requests import Choose, GiveUp, Roll, TakeHelp


class MatchHost(Host):
    # Taking back would show the dice to come, and whoever took the rival's seat could throw the game.
    role = frozenset({Roll, Choose, TakeHelp, GiveUp})

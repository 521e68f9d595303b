"""What a club allows, and how long it keeps things. A classroom of 40 behind one address stays well within these."""

from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86400


class Rate(NamedTuple):
    burst: int
    per_second: float


CONNECTIONS = 20_000
CONNECTIONS_OF_ADDRESS = 400
CONNECTIONS_OF_MEMBER = 20
CALLS_OF_ADDRESS = Rate(800, 20)
NEWCOMERS_OF_ADDRESS = Rate(100, 100 / DAY)
GUESSES_OF_ADDRESS = Rate(100, 1 / MINUTE)  # wrong words and codes
REQUESTS_OF_MEMBER = Rate(60, 2)  # in the lobby, and calls at tables
APPROACHES_OF_MEMBER = Rate(20, 1 / 30)  # what rings another member: invitations, and asking to be friends
NEW_TABLES_OF_MEMBER = Rate(20, 1 / 30)
REPORTS_OF_MEMBER = Rate(10, 10 / DAY)

TABLES_OF_MEMBER = 10  # seats in games that are not over
DEVICES = 10
FRIENDS = 200
BLOCKS = 500
LISTED = 50  # rows in a list of tables, of people or of the standings
REPORTED_LINES = 40

STRANGER_SECONDS = 10 * MINUTE  # to join, or to give a code
LINK_SECONDS = 10 * MINUTE
GATHERING_SECONDS = 5  # that Play now waits for a third and a fourth
NO_SHOW_SECONDS = MINUTE

UNATTENDED_SECONDS = 2 * MINUTE  # before a table is put away. A public one with no game is closed
PUBLIC_TABLE_KEPT = 7 * DAY  # since it last changed
FRIENDS_TABLE_KEPT = 60 * DAY
REMATCH_KEPT = DAY
CHAT_KEPT = 7 * DAY
REPORT_KEPT = 90 * DAY
GAME_KEPT = 400 * DAY

"""What browsers may ask of a server. docs/developing/page.md states them. A rate is a burst, and so many a second."""

from ludo_audio.club.limits import Rate

MESSAGE = 4 << 10  # bytes
MESSAGES = Rate(120, 20)  # from one page
BACKLOG = 500  # messages that may wait for a page to read them
PAGES = 4000  # open at once
PAGES_FROM_ADDRESS = 400
OPENINGS = Rate(400, 2)  # from one address
NEWCOMERS = Rate(400, 0.02)  # from one address
GUESSES = Rate(30, 0.05)  # at the code of a table at home. A club counts those at its word itself
HELLO_SECONDS = 10.0
WORD_SECONDS = 600.0
PING_SECONDS = 8.0

APPS = 1000
ABSENT_SECONDS = 120.0  # without a page, until the App is let go
IDLE_SECONDS = 1800.0  # with a page that does nothing, and hears nothing

KEPT_DAYS = 30
KEPT_GAMES = 50  # unfinished ones, and as many finished ones
FOLDER = 20 << 20  # bytes
FOLDERS = 10_000
FREE_DISK = 500 << 20  # bytes, below which no newcomer gets a folder

COACH_SECONDS, COACH_SHARE = 10.0, 0.05  # of processor time: at once, and in the long run
COACH_JOBS = 3

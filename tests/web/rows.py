"""The rows of the menus that ask no grant. A new one is listed here, once it is known to be fit for any visitor."""

from ludo_audio.ui.web import given

_ANSWERS = ("value-", "speed-", "colour-", "bot-", "rival-", "sound-")  # the beginnings of ids
_LISTED = {
    *("yes", "no", "page-next", "page-previous", "all-options", "finished-games"),
    # New game
    *("start", "people", "people-count", "person", "bots", "bots-by-colour", "bots-level", "number-of-players"),
    *("seats-and-colours", "seat", "seat-colour", "seat-name", "rules-and-options"),
    # Statistics, Rivals and today's game
    *("no-statistics", "reset-statistics", "badges", "climber"),
    *("daily-date", "daily-earlier", "daily-player", "daily-practise", "older-games"),
    # A table, its review, and practice
    *("all-commands", "more-commands", "choice", "choose-a-token", "player-with-colour"),
    *("keep-game", "give-up", "stay", "play-again", "main-menu"),
    *("review-turning-point", "step-through", "practise-these", "practice-next", "practice-why", "practice-end"),
    # The club
    *("club-play-now", "club-now-players", "club-any-number", "club-wait-at-home", "club-start-with-bots"),
    *("club-stop-waiting", "club-tables", "look-again", "club-open-table", "club-open-it", "club-who-may-come"),
    *("club-players", "club-clock", "club-clock-is", "club-no-clock", "coaching", "club-invite-friend"),
    *("club-friends", "club-no-friends", "club-find", "club-who", "club-comings", "nobody-here", "club-standings"),
    *("club-add-friend", "club-drop-friend", "club-block", "club-unblock", "club-report-them"),
    *("club-membership", "club-link", "club-recovery", "club-leave"),
}


def unlisted(rows):
    return {row for row in rows - _LISTED - given.VISITOR if not row.startswith(_ANSWERS)}

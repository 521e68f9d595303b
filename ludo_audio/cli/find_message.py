"""`doctor --find`: the id and the place of a message that a translator has heard."""

from ludo_audio.text.catalogue import Catalogue
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import one_line
from ludo_audio.text.search import likeliest
from ludo_audio.text.words import Refusal, say

_MOST_LISTED = 8


def find_message(heard: str, messages: Messages) -> int:
    """It searches the messages in force, so a player's corrections take the place of ours."""
    entries = Catalogue(messages.language, messages.folders[messages.language]).entries
    if not (found := likeliest(heard, entries.values(), _MOST_LISTED)):
        raise Refusal("no-message-found", language=messages.language)
    for entry in found:
        text, place = one_line(entry.source.partition("=")[2]), {"file": str(entry.file), "line": str(entry.line)}
        print(messages.text(say("message-found", message=entry.id, text=text, **place)))
    return 0

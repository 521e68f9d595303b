"""clubs.json: the clubs that this device belongs to, each with its token."""

import json
from pathlib import Path
from typing import NamedTuple

from ludo_audio.files.reading import read_start
from ludo_audio.files.writing import replacing
from ludo_audio.network.clubs import club_address, is_token
from ludo_audio.network.codec import Junk, field
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.names import table_name
from ludo_audio.text.words import Refusal, say

FILE, VERSION = "clubs.json", 1
_LARGEST = 1 << 20


class KeptClub(NamedTuple):
    address: str
    name: str
    token: str


def kept_clubs(folder: Path) -> dict[str, KeptClub]:
    """By address. A file that cannot be read is refused and left alone, since its tokens are the memberships."""
    try:
        stored = json.loads(read_start(folder / FILE, _LARGEST))
        if field(stored, "version", int) > VERSION:
            raise Refusal("club-file-unusable", file=FILE, cause=say("club-file-newer"))
        found = [
            KeptClub(*(field(one, name, str) for name in KeptClub._fields)) for one in field(stored, "clubs", list)
        ]
        if not all(is_token(club.token) for club in found):
            raise Junk
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError, Junk) as error:
        cause = file_cause(error) if isinstance(error, OSError) else say("club-file-damaged")
        raise Refusal("club-file-unusable", file=FILE, cause=cause) from None
    return {club_address(club.address): club._replace(name=table_name(club.name)) for club in found}


def keep(folder: Path, address: str, club: KeptClub | None) -> None:
    """With no `club`, the one at that address is forgotten."""
    if (before := kept_clubs(folder)).get(address) == club:
        return
    listed = [one._asdict() for one in {**before, address: club}.values() if one]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / FILE) as draft:
            draft.touch(0o600)
            draft.write_text(json.dumps({"version": VERSION, "clubs": listed}, indent=1), "utf-8")
    except OSError as error:
        raise Refusal("club-file-unusable", file=FILE, cause=file_cause(error)) from None

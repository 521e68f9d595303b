"""`ludo-audio club` and the owner's tools. They work on the club's files, so no connection can reach them."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ludo_audio.cli.arguments import Arguments
from ludo_audio.club.database import FILE, Database, club_runs_in
from ludo_audio.club.members import Member, Members
from ludo_audio.club.restoring import restore
from ludo_audio.files.places import data_folder
from ludo_audio.game.gathering import LONGEST_CHAT
from ludo_audio.narration.people import remark
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import one_line, printable
from ludo_audio.text.words import Refusal, Say, Words, commas, one_of, say

# What each takes. The last may be several words.
TOOLS = {
    **{"members": "", "ban": "MEMBER", "unban": "MEMBER", "rename": "MEMBER NAME", "relink": "MEMBER"},
    **{"reports": "", "say": "TEXT", "close": "WORD", "open": "", "backup": "[FILE]", "restore": "FILE"},
}


def club(arguments: Arguments, messages: Messages) -> int:
    folder = data_folder() / "club"
    if not arguments.operands:
        from ludo_audio.cli.club import run_club  # only this needs aiohttp

        return run_club(arguments, messages, folder)
    tool, *words = arguments.operands
    wanted = TOOLS.get(tool, "").split()
    too_few = len(list(filter(one_line, words))) < len(wanted) and tool != "backup"
    if tool not in TOOLS or too_few or (words and not wanted):
        raise Refusal("club-tools", allowed=one_of(f"{name} {takes}".strip() for name, takes in TOOLS.items()))
    if tool == "restore":
        restore(folder, Path(" ".join(words)))
        print(messages.text(say("club-restored")))
        return 0
    # A club may be closed before it first opens. For the other tools, a missing one means the wrong data folder.
    if tool != "close" and not (folder / FILE).exists():
        raise Refusal("club-not-here", file=str(folder))
    with closing(Database(folder)) as database:
        for line in _use(tool, words, database):
            print(messages.text(line))
    return 0


def _use(tool: str, words: list[str], database: Database) -> Iterator[Words]:
    members, text = Members(database), " ".join(words)
    match tool:
        case "members":
            yield from map(_described, members.everyone())
        case "ban" | "unban":
            members.ban((member := members.called(text)).number, tool == "ban")
            yield _described(members.numbered(member.number))
        case "rename":
            members.rename((member := members.called(words[0])).number, " ".join(words[1:]))
            yield _described(members.numbered(member.number))
        case "relink":
            code = members.new_recovery_code((member := members.called(text)).number)
            digits = " ".join(code[at : at + 4] for at in range(0, len(code), 4))
            yield say("club-relinked", name=member.name, digits=digits)
        case "reports":
            for report in (reports := members.reports()):
                day = time.strftime("%Y-%m-%d %H:%M", time.localtime(report.made))
                yield say("club-report", day=day, name=_named(report.by), other=_named(report.about))
                yield from (remark(name, said, "") for name, said in report.chat)
            if not reports:
                yield say("club-no-reports")
        case "say":
            if len(text := printable(one_line(text))) > LONGEST_CHAT:
                raise Refusal("text-too-long", limit=LONGEST_CHAT)
            if not club_runs_in(database.path.parent):
                raise Refusal("club-is-not-running")
            members.announce(text)
            yield say("chat-sent")
        case "close" | "open":
            members.set_word(text)
            yield say("club-now-closed" if text else "club-now-open")
        case "backup":
            target = Path(text) if text else database.path.with_name(time.strftime("backup-%Y-%m-%d-%H%M%S.sqlite3"))
            database.back_up(target)
            yield say("club-backed-up", file=str(target))


def _named(member: Member) -> Say:
    return say("club-member", name=member.name, number=member.number)


def _described(member: Member) -> Words:
    return commas(_named(member), say("club-is-banned") if member.banned else None)

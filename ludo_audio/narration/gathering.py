"""What is said of the people at a table over a network, and of what they say."""

from collections.abc import Iterator

from ludo_audio.game.gathering import Gathering, Remark
from ludo_audio.game.record import Seat
from ludo_audio.narration.view import colour_name, company
from ludo_audio.rules import PRESETS
from ludo_audio.rules.options import COLOURS, RULE_VALUES
from ludo_audio.text.names import SENTENCE_MARKS
from ludo_audio.text.words import Say, Words, all_of, commas, say, sentences


def welcome(gathering: Gathering) -> list[Words]:
    """For a guest who has just come in."""
    players = company((seat for seat in gathering.seats if seat.name or seat.bot), gathering.preset)
    here = say("table-of", name=gathering.host, players=players)
    return [sentences(here, _open_seats(gathering), *absences(gathering), watchers(gathering)), terms(gathering)]


def terms(gathering: Gathering) -> Words:
    return sentences(_rules(gathering), _coaching(gathering), None if gathering.fair else say("dice-are-set"))


def absences(gathering: Gathering) -> list[Say]:
    away = [say("is-away", name=name) for name in gathering.away if name not in gathering.stand_ins]
    return [*away, *(say("bot-plays-for", name=name) for name in gathering.stand_ins)]


def watchers(gathering: Gathering) -> Say | None:
    return say("watchers", names=all_of(gathering.watchers)) if gathering.watchers else None


def changes(before: Gathering, now: Gathering, me: str) -> Iterator[Say]:
    were, are = ([*gathering.players, *gathering.watchers] for gathering in (before, now))
    own = [me, *(seat.name for gathering in (before, now) for seat in gathering.seats if not seat.remote)]
    for name in dict.fromkeys(name for name in (*were, *are) if name not in own):
        if name not in are:
            yield say("has-left", name=name)
        elif name not in were:
            yield say("is-watching" if name in now.watchers else "has-joined", name=name)
        elif name in now.away and (name not in before.away or (now.playing and not before.playing)):
            yield say("is-away" if now.playing else "has-left", name=name)
        elif name in now.stand_ins and name not in before.stand_ins:
            yield say("bot-plays-for", name=name)
        elif name in before.away and name not in now.away:
            yield say("is-back", name=name)
        elif name in before.stand_ins and name not in now.stand_ins:
            yield say("table-waits-for", name=name)
    if me != now.host:
        if (before.rules, before.preset) != (now.rules, now.preset):
            yield _rules(now)
        if before.coaching != now.coaching:
            yield _coaching(now)


def remark(said: Remark) -> Say:
    if said.phrase:
        return say("chat", name=said.name, text=say(f"phrase-{said.phrase}"))
    # After a full stop, more words could pass for the game's own.
    several = SENTENCE_MARKS.search(said.text.rstrip(".!?…。؟।")) is not None
    return say("chat-with-end" if several else "chat", name=said.name, text=said.text)


def occupant(seat: Seat, preset: str) -> Words:
    if seat.bot:
        return company([seat], preset)
    return commas(seat.name or say("open-seat"), colour_name(COLOURS[preset][seat.corner]))


def _open_seats(gathering: Gathering) -> Say | None:
    return say("open-seats", count=gathering.open_seats) if gathering.open_seats else None


def _coaching(gathering: Gathering) -> Say:
    return say("coaching-is-on" if gathering.coaching else "coaching-is-off")


def _rules(gathering: Gathering) -> Say:
    """The preset, and each rule that differs from it."""
    told: list[Words] = [say(f"value-{gathering.preset}")]
    for name in RULE_VALUES:
        if (value := getattr(gathering.rules, name)) != getattr(PRESETS[gathering.preset], name):
            told += [say(f"option-{name.replace('_', '-')}"), _value(value)]
    return say("table-rules", rules=commas(*told))


def _value(value: bool | int | str) -> Words:
    if isinstance(value, str):
        return say(f"value-{value.replace('_', '-')}")
    if not value:
        return say("value-off")
    return say("value-on") if value is True else str(value)

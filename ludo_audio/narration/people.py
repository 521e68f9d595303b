"""What is said of the people at a table over a network, and of what they say."""

from collections.abc import Collection, Iterator

from ludo_audio.game.gathering import Gathering, Person
from ludo_audio.game.record import Seat
from ludo_audio.game.seating import in_turn
from ludo_audio.narration.view import beside_rivals, colour_name, company
from ludo_audio.rules import PRESETS, Rules
from ludo_audio.rules.options import COLOURS, RULE_VALUES
from ludo_audio.text.names import SENTENCE_MARKS
from ludo_audio.text.spelling import option_name, value_name
from ludo_audio.text.words import Say, Words, all_of, commas, say, sentences


def welcome(gathering: Gathering) -> list[Words]:
    """For a guest who has just come in."""
    players = company((seat for seat in in_turn(gathering.seats) if seat.name or seat.bot), gathering.preset)
    here = say("table-of", name=gathering.host.name, players=players)
    return [sentences(here, _open_seats(gathering), *absences(gathering), watchers(gathering)), terms(gathering)]


def terms(gathering: Gathering) -> Words:
    return sentences(_rules(gathering), _coaching(gathering), None if gathering.fair else say("dice-are-set"))


def absences(gathering: Gathering) -> list[Say]:
    away = [say("is-away", name=person.name) for person in gathering.people if person.away and not person.stand_in]
    return [*away, *(say("bot-plays-for", name=person.name) for person in gathering.people if person.stand_in)]


def on_return(gathering: Gathering) -> list[Say]:
    """For a guest who has resumed a game: who no longer plays for themselves."""
    others = [person for person in gathering.people if person.stand_in and person.id != gathering.me]
    return [
        say("has-given-up" if person.gave_up else "bot-plays-for", name=beside_rivals(person.name, gathering.seats))
        for person in others
    ]


def watchers(gathering: Gathering) -> Say | None:
    names = [person.name for person in gathering.people if person.watching]
    return say("watchers", names=all_of(names)) if names else None


def changes(before: Gathering, now: Gathering, excused: Collection[str]) -> Iterator[Say]:
    """Of those who are `excused`, it has been said why they no longer play."""
    were, are = ({person.id: person for person in gathering.people} for gathering in (before, now))
    # A seat that changes its name in one step was renamed by the host, and nobody has left it.
    named = {seat.corner for seat in now.seats if seat.name and all(seat.name != old.name for old in before.seats)}
    renamed = {seat.name for seat in before.seats if seat.corner in named}
    for person in (were | are).values():
        if person.name in renamed and person.id not in are and now.me != now.host.id:
            continue
        if person.stand_in and person.id in were and were[person.id].watching:
            continue  # they gave up and came back to watch, and now only their seat is left
        message = _change(were.get(person.id), are.get(person.id), playing=now.playing, was_playing=before.playing)
        explained = message in ("has-left", "is-back") and person.id in excused
        if person.gave_up and person.id in were and not were[person.id].gave_up and person.id not in excused:
            yield say("has-given-up", name=beside_rivals(person.name, now.seats))  # while this person's line was down
        if message and person.id != now.me and not explained and not (message == "is-back" and person.gave_up):
            yield say(message, name=beside_rivals(person.name, now.seats))
    if now.me != now.host.id:
        if (before.rules, before.preset) != (now.rules, now.preset):
            yield _rules(now)
        if before.coaching != now.coaching:
            yield _coaching(now)


def _change(old: Person | None, new: Person | None, *, playing: bool, was_playing: bool) -> str | None:
    if not new:
        return None if old and old.watching else "has-left"
    if not old or old.watching != new.watching:
        return "is-watching" if new.watching else "has-joined"
    if new.away and (not old.away or (playing and not was_playing)):
        return "is-away" if playing else "has-left"
    if new.stand_in and not old.stand_in:
        return "bot-plays-for"
    if old.away and not new.away:
        return "is-back"
    return "table-waits-for" if old.stand_in and not new.stand_in else None


def leaving(gathering: Gathering, person: Person, *, removed: bool, may_host: bool) -> Say:
    can_play_on = may_host and person.id == gathering.host.id and gathering.has_a_say(gathering.me)
    gave_up = "host-gave-up" if can_play_on else "has-given-up"
    return say("was-removed" if removed else gave_up, name=beside_rivals(person.name, gathering.seats))


def remark(name: Words, text: str, phrase: str) -> Say:
    if phrase:
        return say("chat", name=name, text=say(f"phrase-{phrase}"))
    # After a full stop, more words could pass for the game's own.
    several = SENTENCE_MARKS.search(text.rstrip(".!?…。؟।")) is not None
    return say("chat-with-end" if several else "chat", name=name, text=text)


def occupant(seat: Seat, preset: str) -> Words:
    if seat.bot:
        return company([seat], preset)
    return commas(seat.name or say("open-seat"), colour_name(COLOURS[preset][seat.corner]))


def _open_seats(gathering: Gathering) -> Say | None:
    return say("open-seats", count=gathering.open_seats) if gathering.open_seats else None


def _coaching(gathering: Gathering) -> Say:
    return say("coaching-is-on" if gathering.coaching else "coaching-is-off")


def _rules(gathering: Gathering) -> Say:
    return table_rules(gathering.rules, gathering.preset)


def table_rules(rules: Rules, preset: str) -> Say:
    """The preset, and each rule that differs from it."""
    told: list[Words] = [value_name(preset)]
    for name in RULE_VALUES:
        if (value := getattr(rules, name)) != getattr(PRESETS[preset], name):
            told += [option_name(name), value_name(value)]
    return say("table-rules", rules=commas(*told))

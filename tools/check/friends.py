"""Play whole games between processes while things go wrong: python -m tools.check.friends [PART ...]

All of it stays on loopback, or in network namespaces of its own, for which the last two parts need root.
"""

import random
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from ludo_audio.game.record import Game, replay
from ludo_audio.game.seal import false_roll, unproved
from tests.dispatcher import wait_for
from tests.namespaces import one_network, two_homes
from tests.processes import A_TURN, WON, Piped, Wire, stored
from tests.relay import Relay

NAMES = ("Ann", "Bob", "Cy", "Di")
TROUBLE = "differs|your seat|does not count|against the rules|disconnected|went wrong|Traceback"
Roll = tuple[str, int]


def folder(stack: ExitStack) -> Path:
    return Path(stack.enter_context(tempfile.TemporaryDirectory()))


def seat_four(stack: ExitStack, wires: Sequence[Wire]) -> list[Piped]:
    homes = folder(stack)
    host = stack.enter_context(Piped(homes / "Ann", "host", "--players", "Ann,guest,guest,guest", env=wires[0].env))
    invitation, people = host.invitation(), [host]
    for name, wire in zip(NAMES[1:], wires[1:], strict=True):
        people.append(stack.enter_context(Piped(homes / name, "join", invitation, "--name", name, env=wire.env)))
    for person in people:
        person.hear("^You are")
    return people


def finish(people: Sequence[Piped]) -> Game:
    """The host's copy, once all have heard the win and hold the same game, counted once."""
    for person in people:
        person.hear(WON, 180)
    for person in people:
        person.kill()
    copies, counts = zip(*(stored(person.home) for person in people), strict=True)
    assert len({(copy.id, copy.plays) for copy in copies}) == 1, "the logs differ"
    assert set(counts) == {1}, "a game is not counted exactly once"
    assert all(false_roll(c.seals, c.rolls) is None and not unproved(c.seals, len(c.plays)) for c in copies), "no proof"
    return copies[0]


def rolls_in(game: Game) -> list[Roll]:
    return [(game.seats[step.event.seat].name, step.die) for step in replay(game) if step.is_roll]


def check_heard(person: Piped, game: Game) -> int:
    """Between two summaries, the rolls that were heard must be an unbroken stretch of the game's, in order."""
    stretches: list[list[Roll]] = [[]]
    for before, line in pairwise(["", *person.lines]):
        assert not re.search(TROUBLE, line), line
        if before.endswith("in short:"):
            continue  # the summary itself, which may begin with the roll that lost a turn
        if heard := re.match(r"(\w+) rolls? (\d)", line):
            stretches[-1].append((person.home.name if heard[1] == "You" else heard[1], int(heard[2])))
        elif re.match(r"\d+ earlier roll|You missed", line):
            stretches.append([])
    rolls, at = rolls_in(game), 0
    for stretch in stretches:
        starts = (n for n in range(max(0, at - 1), len(rolls) + 1) if rolls[n : n + len(stretch)] == stretch)
        start = next(starts, None)
        assert start is not None, f"{person.home.name} heard rolls that are lost or changed: {person.lines}"
        at = start + len(stretch)
    return sum(map(len, stretches))


def troubled_game() -> tuple[Counter[str], int]:
    """One game, with a fault every few rolls. Gives the faults, and the number of heard rolls that were checked."""
    chance, faults = random.Random(), Counter[str]()
    with ExitStack() as stack:
        relay = stack.enter_context(Relay())
        wires = [stack.enter_context(Wire(relay)) for _ in NAMES]
        people = [person.play() for person in seat_four(stack, wires)]
        lives, remains = list(people), list[Game]()

        def won() -> bool:
            return any(person.won for person in people)

        while not won():
            kind, who = chance.choice(["killed player"] * 3 + ["cut line"] * 2 + ["killed relay"]), chance.randrange(4)
            if kind == "killed player":
                who = chance.choice([0, who])
                kind = "killed guest" if who else "killed host"
                people[who].kill()
                copy, counted = stored(people[who].home)
                check_heard(people[who], copy)
                remains.append(copy)
                if counted:  # the kill came just after the win, so there is nothing to resume
                    break
                people[who] = stack.enter_context(people[who].resumed()).play()
                lives.append(people[who])
            elif kind == "cut line":
                wires[who].dead = True
                time.sleep(chance.uniform(0, 0.3))
                wires[who].cut()
            else:
                relay.kill()
                relay.start()
            faults[kind] += 1
            if chance.random() < 0.8:  # or the next fault strikes before this one is over
                goal = people[0].rolls + chance.randint(1, 16)
                wait_for(lambda goal=goal: people[0].rolls >= goal or won(), 120)
            time.sleep(chance.uniform(0, 0.05))
        game = finish(people)
        for copy in remains:
            assert rolls_in(copy) == rolls_in(game)[: len(copy.plays)], "a stored roll has changed"
            assert copy.plays[:-1] == game.plays[: max(0, len(copy.plays) - 1)], "a stored move has changed"
        return faults, sum(check_heard(life, game) for life in lives)


def kills(wanted: int = 300, tables: int = 3) -> Iterator[str]:
    faults, games, checked = Counter[str](), 0, 0
    with ThreadPoolExecutor(tables) as pool:  # side by side, since a table mostly waits
        while faults.total() < wanted:
            for its_faults, rolls in pool.map(lambda _: troubled_game(), range(tables)):
                faults, games, checked = faults + its_faults, games + 1, checked + rolls
            yield f"{games} games, {dict(faults)}: identical, proved, counted once; {checked} heard rolls, none lost"


def reconnects(minutes: int = 3) -> Iterator[str]:
    with ExitStack() as stack:
        relay = stack.enter_context(Relay())
        wires = [stack.enter_context(Wire(relay, lifetime=60)) for _ in NAMES]
        people = seat_four(stack, wires)
        end = time.monotonic() + 60 * minutes + 10
        while time.monotonic() < end:
            for person in people:
                person.press(*A_TURN)
            time.sleep(4)
        game = finish([person.play() for person in people])
        for person in people:
            check_heard(person, game)
            told = [line for line in person.lines if re.search(r"onnect|is away|is back\.|relay", line)]
            assert not told, told
        cuts = sum(wire.cuts for wire in wires)
        assert cuts >= 3 * minutes
        slow = sum(person.lines.count("Waiting for the host.") for person in people)
        yield f"a cut every minute: {cuts} in a whole game, none told; {slow} keys got 'Waiting for the host.'"


def homes() -> Iterator[str]:
    with two_homes() as (first, second, _), ExitStack() as stack:
        data = folder(stack)
        ann = stack.enter_context(Piped(data / "Ann", "host", "--players", "Ann,guest", prefix=first.prefix))
        bob = stack.enter_context(Piped(data / "Bob", "join", ann.invitation(), "--name", "Bob", prefix=second.prefix))
        bob.hear("^You are")
        for name, machine in (("host", first), ("guest", second)):
            machine.cut_line()
            cut = time.monotonic()
            told = max(ann.when("Bob is away"), bob.when("connection is lost")) - cut
            machine.mend_line()
            mended = time.monotonic()
            back = max(ann.when("Bob is back"), bob.when("^Connected")) - mended
            yield f"the {name}'s line dead: both told after {told:.1f} s, and back {back:.1f} s after the line"
        yield f"two homes behind NAT: a whole game of {len(finish([ann.play(), bob.play()]).plays)} rolls"


def nearby() -> Iterator[str]:
    with one_network() as (first, second), ExitStack() as stack:
        data = folder(stack)
        ann = stack.enter_context(Piped(data / "Ann", "host", "--players", "Ann,guest", prefix=first.prefix))
        ann.invitation()
        bob = stack.enter_context(Piped(data / "Bob", "join", "--name", "Bob", prefix=second.prefix))
        bob.hear("^Tables on this network: Ann")
        bob.press("down", "enter")
        ann.hear("Bob asks to join")
        ann.press("y")
        bob.hear("^You are")
        ann.kill()
        ann = stack.enter_context(ann.resumed())
        ann.hear("Bob is back")
        yield f"found on one network: a whole game of {len(finish([ann.play(), bob.play()]).plays)} rolls"


PARTS = {"kills": kills, "reconnects": reconnects, "homes": homes, "nearby": nearby}

if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}: use {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        for result in PARTS[part]():
            print(result, flush=True)

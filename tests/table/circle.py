"""Friends' tables in one thread, each with a real database. Messages cross one by one, and anything can be killed."""

import json
from collections import Counter, deque
from contextlib import suppress

from ludo_audio.game.record import Seat
from ludo_audio.game.seating import rules_from
from ludo_audio.network import limits
from ludo_audio.network.connection import Reason, Ticket, Way
from ludo_audio.network.invitation import Invitation
from ludo_audio.storage.games import Games
from ludo_audio.table.loop import Loop
from ludo_audio.table.remote.hosted import HostedTable
from ludo_audio.table.remote.joined import JoinedTable
from ludo_audio.table.requests import AnswerKnock, Choose, LetBotPlay, Plan, PlayOn, Roll
from ludo_audio.table.store import GameStore
from ludo_audio.table.updates import Checked, Ended, Notice
from ludo_audio.table.way_back import AsHost, way_back_from
from ludo_audio.text.words import Refusal

SHORT = rules_from("quick", {"tokens_to_win": 1})


class End:
    def __init__(self, circle, table, credential):
        self._circle, self.table, self.open, self.cut = circle, table, True, False
        self.way = Way.TICKET if isinstance(credential, Ticket) else Way.INVITATION
        self.ticket = credential.id if self.way is Way.TICKET else None

    def send(self, message):
        from_host = isinstance(self.table, HostedTable)
        assert (
            len(json.dumps(message, separators=(",", ":"))) <= (limits.FROM_HOST if from_host else limits.FROM_GUEST)[0]
        )
        if self.open and (message := self._circle.tamper(json.loads(json.dumps(message)))):
            self._circle.under_way.append((self.other, message))

    def close(self, reason=Reason.CLOSED):
        if self.open:
            self.open = False
            self._circle.under_way += [(self, reason), (self.other, Reason.LEFT)]


class Computer:
    def __init__(self, circle, name):
        self.name, self.told, self.timers, self.thoughts, self.end = name, [], [], [], None
        self._circle, self.loop = circle, Loop(lambda: circle.now, self._later, lambda *job: self.thoughts.append(job))
        self.automatic, self.games = "no_choice", None
        self._switch_on()

    def _switch_on(self):
        if self.games:
            self.games._database.close()
        self.games = Games(self._circle.folder / self.name, self.told.append)
        self.games._database._connection.execute("PRAGMA synchronous = OFF")

    def _later(self, seconds, function):
        self.timers.append((self._circle.now + seconds, function))

    def sit(self, table):
        self.table, self.credential = table, None
        table.listeners.append(self._hear)
        return table

    def _hear(self, update):
        if isinstance(update, Notice | Checked | Ended):
            self.told.append(update.reason if isinstance(update, Ended) else update.words)

    def heard(self, start=""):
        return [words.id for words in self.told if words.id.startswith(start)]

    def counted(self):
        return sum(record.played for record in self.games.statistics())

    def host(self, way, seats, plan, kind=HostedTable):
        self._circle.host = self
        return self.sit(kind(GameStore(self.games), self.loop, way, seats, plan, None))

    def join(self, watch=False):
        self.stop()
        table = self.sit(JoinedTable(GameStore(self.games), self.loop, self.name, watch=watch))
        table.call(self._dial, self._circle.host.table.invitation, None)
        self._circle.wait(0.1)

    def _dial(self, number, credential, address, handler):
        self.credential = credential
        self.connect()
        return Caller(self)

    def connect(self):
        host = self._circle.host.table
        if self.credential and not (self.table.closed or host.closed or (self.end and self.end.open)):
            if isinstance(self.credential, Ticket) and self.credential not in [
                g.ticket for g in host.way_back().guests
            ]:
                return
            self.end, far = (End(self._circle, table, self.credential) for table in (self.table, host))
            self.end.other, far.other = far, self.end
            host.connected(far)
            self.table.connected(self.end)

    def cut(self):
        """What is on its way is lost."""
        if self.end and not self.end.cut:
            for end in (self.end, self.end.other):
                end.open, end.cut = False, True
                self._circle.under_way.append((end, Reason.LOST))

    def stop(self):
        """As a kill: nothing more is stored or sent."""
        if hasattr(self, "table"):
            self.table.closed = True
            for computer in self._circle.computers if self is self._circle.host else [self]:
                computer.cut()
            self.timers, self.thoughts = [], []

    def resume(self):
        self.stop()
        self._switch_on()
        slot = self.games.last_played()
        game, way = self.games.load(slot), way_back_from(self.games.way_back(slot))
        if isinstance(way, AsHost):
            self._host_again(game, way)
        else:
            self.sit(JoinedTable(GameStore(self.games), self.loop, way.name)).come_back(self._dial, game, way)

    def host_on(self):
        self.stop()
        self._host_again(self.table.game, self.table.way_on(Invitation.new()))

    def _host_again(self, game, way):
        table = self.host(way, game.seats, Plan(game.rules, game.preset))
        table.begin(game, resumed=True)
        table.open()

    def act(self):
        """Whatever is next for this computer: a bot's thought, or its person's turn."""
        table = self.table
        if self.thoughts:
            job, then = self.thoughts.pop(0)
            then(job())
        elif not table.closed and table.playing and table.ready and (seat := table.state.turn) in table.game.yours:
            moves, revision = table.state.moves, table.game.revision
            with suppress(Refusal):
                table.send(Choose(seat, revision, moves[-1].token) if moves else Roll(seat, revision, self.automatic))


class Caller:
    table = "12345"

    def __init__(self, computer):
        self._computer = computer

    def use_ticket(self, ticket):
        self._computer.credential = ticket

    def close(self):
        self._computer.end.close()


class Circle:
    """The first name hosts, and "bot" is a bot. `tamper` may change any message, or give None to lose it."""

    def __init__(self, folder, names=("Ann", "Bob"), kind=HostedTable, tamper=lambda m: m, rules=SHORT, dice=()):
        self.folder, self.tamper, self.under_way, self.now = folder, tamper, deque(), 0.0
        self.computers = [Computer(self, name) for name in names if name != "bot"]
        seats = [Seat(n, bot="simple") if name == "bot" else Seat(n, remote=True) for n, name in enumerate(names)]
        seats[0], way = Seat(0, names[0]), AsHost(names[0], Invitation.new())
        table = self.computers[0].host(way, seats, Plan(rules, "quick", dice), kind)
        table.starts_when_full = True
        table.open()
        for guest in self.computers[1:]:
            guest.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for computer in self.computers:
            computer.games._database.close()

    def add(self, name):
        self.computers.append(computer := Computer(self, name))
        return computer

    def carry(self, most=10**6):
        for _ in range(most):
            if not self.under_way:
                return
            end, what = self.under_way.popleft()
            if isinstance(what, Reason):
                end.open = False
            if not end.table.closed and isinstance(what, Reason):
                end.table.disconnected(end, what)
            elif not end.table.closed and not end.cut:
                end.table.received(end, what)

    def wait(self, seconds, most=10**6):
        self.now += seconds
        for computer in self.computers:
            due = [function for when, function in computer.timers if when <= self.now]
            computer.timers = [timer for timer in computer.timers if timer[0] > self.now]
            for function in due:
                function()
        self.carry(most)

    @property
    def game(self):
        return self.host.table.game

    def play(self, until=None):
        """To the win, unless `until` says to stop before."""
        for _ in range(5000):
            for computer in self.computers:
                self.carry()
                if until() if until else not self.host.table.playing:
                    return
                computer.act()
        raise AssertionError({computer.name: computer.heard() for computer in self.computers})

    def let_bot_play(self, name):
        self.carry()
        self.wait(4)
        self.host.table.send(LetBotPlay(self.host.table._list.named(name).id, plays=True))


def troubled_game(folder, chance):
    """An honest game of three people and a bot, with a fault every few messages, and played on. Gives the faults."""
    faults = Counter()
    with Circle(folder, ("Ann", "Bob", "Cy", "bot")) as circle:
        people, away = list(circle.computers), {}
        for turn in range(20_000):
            table = circle.host.table
            guests = [person for person in people if person is not circle.host]
            if not table.playing and not table.game.placed and chance.random() < 0.3:
                table.send(PlayOn())
            if not table.playing and table.game.placed:
                break
            if chance.random() < 0.08:
                faults[_strike(circle, people, away, turn, chance)] += 1
            for guest in guests:
                if away.get(guest, 0) <= turn:
                    guest.connect()
            for knocker in circle.host.table.knocking:
                circle.host.table.send(AnswerKnock(knocker.id, admit=True))
            chance.choice(people).act()
            circle.wait(0.02, most=chance.randrange(4))
        else:
            raise AssertionError("the game hangs")
        for guest in guests:
            circle.wait(0.1)
            guest.connect()
        circle.wait(0.1)
        verdicts = Counter(_judge(circle, person, hosted_on="hosting on" in faults) for person in people)
    return faults, verdicts


def _strike(circle, people, away, turn, chance):
    guest = chance.choice([person for person in people if person is not circle.host])
    kind = chance.choice(["killed host", "killed guest", "cut line"] * 25 + ["stand-in"] * 10 + ["hosting on"])
    if not guest.table.begun or not circle.host.table.playing or (kind == "hosting on" and len(people) < 3):
        kind = "cut line" if guest.table.way_back() else "killed host"
    if kind == "hosting on" and not guest.table.playing:
        kind = "cut line"
    if kind == "killed host":
        circle.host.resume()
    elif kind == "killed guest":
        guest.automatic = chance.choice(["never", "single", "no_choice"])
        guest.resume()
    elif kind == "hosting on" and all(person.table.playing for person in people):
        people.remove(old := circle.host)
        old.stop()
        away.clear()
        guest.host_on()
        circle.let_bot_play(old.name)
        next(person for person in people if person is not guest).join()
    else:
        guest.cut()
        if kind != "stand-in":
            return "cut line"
        away[guest] = turn + chance.randrange(60)
        circle.let_bot_play(guest.name)
    return kind


def _judge(circle, person, *, hosted_on):
    """The person has the host's game, counted once, and has accused nobody. Gives their last verdict."""
    fair = {"dice-checked", "dice-sealed-without-you", *(["dice-host-changed"] if hosted_on else [])}
    stored = person.games.load(person.games.last_played())
    assert (stored.plays, stored.counts, person.counted()) == (circle.game.plays, True, 1), person.heard()
    assert set(person.heard("dice-")) <= fair, person.heard()
    assert not {"host-broke-rules", "host-played-your-seat", "game-differs", "guest-dropped"} & set(person.heard())
    return "hosting" if person is circle.host else person.heard("dice-")[-1]

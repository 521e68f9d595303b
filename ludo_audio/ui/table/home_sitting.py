"""A game at this keyboard alone: one host and one listener."""

from functools import partial

from ludo_audio.game import seating
from ludo_audio.game.record import Game
from ludo_audio.narration import standing
from ludo_audio.table.host import Host, last_chooser
from ludo_audio.table.requests import HandOver, PlayOn, Request, TakeBack
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.names import known_names, made_up_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands, label
from ludo_audio.ui.table.slot import Slot
from ludo_audio.ui.table.stored_sitting import StoredSitting
from ludo_audio.ui.table.table_screen import sit_down
from ludo_audio.ui.text_entry import NameEntry


def start(parts: Parts, game: Game) -> None:
    sitting = HomeSitting(parts, Slot(parts, parts.games.add(game, 0), game, 0))
    sit_down(parts, sitting, standing.introduction(sitting.listener.view))


class HomeSitting(StoredSitting):
    def __init__(self, parts: Parts, slot: Slot, host: Host | None = None) -> None:
        """With `host`, it takes over from the sitting before."""
        if host is None:
            host = Host(slot.game, slot.store, parts.worker.run, parts.clock)
            host.listeners.append(slot.receive)
        self.host = host
        super().__init__(parts, slot, host, partial(start, parts))

    def send(self, request: Request) -> None:
        self.host.submit(range(len(self.host.game.seats)), request)

    def commands(self, usual: Commands) -> Commands:
        return super().commands(usual) | {"take_back": self._take_back, "take_seat": self._ask_which_seat}

    def play_again(self) -> None:
        settings, last = self.parts.settings, self.host.game
        game = seating.begin(settings.rules, settings.text("preset"), last.seats)
        start(self.parts, seating.following(game, last, self.host.state))

    def play_on(self) -> None:
        self._change(PlayOn(0), say("playing-on", place=len(self.host.game.placed) + 2))

    def give_up(self) -> None:
        if len(people := self.listener.yours) < 2:
            super().give_up()
            return
        names = [self.host.game.seats[seat].name for seat in people]
        items = [
            Item(name, partial(self._hand_to_bot, seat, name), explanation=say("hand-to-bot-help"))
            for seat, name in zip(people, names, strict=True)
        ]
        everyone = Item(say("everyone"), super().give_up, explanation=say("give-up-help"))
        self.screens.open(Menu(self.screens, say("who-gives-up"), [*items, everyone]))

    def leave(self) -> None:
        super().leave()
        if self.listener is self.slot.listener:  # and so no new sitting has taken over
            self.host.closed = True

    def _take_back(self) -> None:
        if (seat := last_chooser(self.host.game)) is None:
            raise Refusal("nothing-to-take-back")
        self._change(TakeBack(seat), say("taken-back"))

    def _hand_to_bot(self, seat: int, name: str) -> None:
        self._change(HandOver(seat), say("handed-to-bot", name=name, colour=self.listener.view.colour(seat)))

    def _ask_which_seat(self) -> None:
        view, screens = self.listener.view, self.screens
        if self.listener.over:
            raise Refusal("game-has-ended")
        bots = [
            seat for seat in range(len(view.seats)) if not view.is_person(seat) and seat not in self.host.game.placed
        ]
        if not bots:
            raise Refusal("no-bot-to-replace")
        screens.open(
            Menu(screens, label("take_seat"), [Item(view.full_name(s), partial(self._ask_name, s)) for s in bots])
        )

    def _ask_name(self, seat: int) -> None:
        def accept(name: str) -> None:
            self._change(
                HandOver(seat, name), say("plays-colour-now", name=name, colour=self.listener.view.colour(seat))
            )

        taken, title = [other.name for other in self.host.game.seats], say("seat-name", number=seat + 1)
        offered = made_up_name(self.screens.queue.messages, seat + 1, taken)
        self.screens.open(NameEntry(self.screens, title, offered, accept, known_names(self.parts, taken)))

    def _change(self, request: Request, done: Words) -> None:
        """For a request that changes the seats or the plays so far. A new listener and screen take over."""
        self.send(request)
        if self.listener is self.slot.listener:  # the game could not be stored
            self.screens.go_home(say("left-table", reason=self.listener.closed or ""))
        else:
            sit_down(self.parts, HomeSitting(self.parts, self.slot, self.host), done)

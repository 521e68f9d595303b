"""Where a host and its guests wait for the game to begin."""

from abc import abstractmethod
from collections.abc import Sequence

from ludo_audio.narration import people as narration
from ludo_audio.text.words import Refusal, Words, say
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.friends.shared_screen import SharedScreen
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.table.commands import explanation, key_list, label


class Lobby(Menu):
    jumps_by_letter = False
    holds_events = False

    def __init__(self, people: People) -> None:
        super().__init__(people.screens, say("lobby"))
        self.table, self.listener, self._keys = people.table, people.listener, people.parts.devices.keys
        self._people, self._seated = people, False
        self.commands = people.commands | {"players": self._who_is_here, "leave": self.escape}

    def row(self, command: str) -> Item:
        return Item(
            label(command), self.commands[command], key=self._keys.name(command), explanation=explanation(command)
        )

    def has_command(self, key: str) -> bool:
        return self._keys.command(by_position(key)) in self.commands

    def press(self, key: str) -> bool:
        if (command := self._keys.command(by_position(key))) and command in self.commands:
            if not self.screens.grant.has(label(command)):
                raise Refusal("command-not-here", command=label(command))
            self.commands[command]()
            return True
        return super().press(key)

    @abstractmethod
    def what_now(self) -> Words:
        """What the table is waiting for."""

    def help(self) -> Sequence[Words]:
        keys = key_list(self._keys, [command for command in self.commands if command != "leave"])
        return [self.items()[self.index].explanation or self.what_now(), *keys]

    def text_to_spell(self) -> str | None:
        invitation = self.table.invitation
        return super().text_to_spell() or (invitation.digits if invitation else None)

    def escape(self) -> None:
        confirm(self.screens, say("leave-lobby-question"), self.screens.back)

    def leave(self) -> None:
        if not self._seated:
            self.table.close()

    def tick(self) -> bool:
        # Not before all is said, or the game's first words would cut off who is here and what the rules are.
        if self.listener.can_go_on and self.screens.queue.idle:
            self.sit_down()
        return self._seated

    def sit_down(self) -> None:
        self._seated = True
        SharedScreen(self._people).sit_down()

    def is_for_the_game(self, key: str) -> bool:
        return key == "enter" or self._keys.command(by_position(key)) in ("roll", "one_token", "status")

    def _who_is_here(self) -> None:
        gathering = self.listener.gathering
        self.screens.say(*(narration.welcome(gathering) if gathering else [say("calling-table")]))

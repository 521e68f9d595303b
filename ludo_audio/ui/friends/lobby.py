"""Where a host and its guests wait for the game to begin."""

from abc import abstractmethod
from collections.abc import Sequence

from ludo_audio.narration import gathering as narration
from ludo_audio.text.words import Words, say
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.friends.people import party_commands
from ludo_audio.ui.friends.sitting import take_seat
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.table.commands import explanation, key_list, label


class Lobby(Menu):
    jumps_by_letter = False
    holds_events = False

    def __init__(self, party: Party) -> None:
        super().__init__(party.parts.screens, say("lobby"))
        self.party, self._keys = party, party.parts.devices.keys
        self.commands = party_commands(party) | {"players": self._who_is_here, "leave": self.escape}

    def row(self, command: str) -> Item:
        return Item(
            label(command), self.commands[command], key=self._keys.name(command), explanation=explanation(command)
        )

    def has_command(self, key: str) -> bool:
        return self._keys.command(by_position(key)) in self.commands

    def press(self, key: str) -> bool:
        if (command := self._keys.command(by_position(key))) and command in self.commands:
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
        invitation = self.party.table.invitation
        return super().text_to_spell() or (invitation.digits if invitation else None)

    def escape(self) -> None:
        confirm(self.screens, say("leave-lobby-question"), self.screens.back)

    def leave(self) -> None:
        if self.party.seated is None:
            self.party.table.close()

    def tick(self) -> bool:
        # Not before all is said, or the game's first words would cut off who is here and what the rules are.
        if self.party.slot and self.screens.queue.idle:
            take_seat(self.party)
            return True
        return False

    def is_for_the_game(self, key: str) -> bool:
        return key == "enter" or self._keys.command(by_position(key)) in ("roll", "one_token", "status")

    def _who_is_here(self) -> None:
        gathering = self.party.table.gathering
        self.screens.say(*(narration.welcome(gathering) if gathering else [say("calling-table")]))

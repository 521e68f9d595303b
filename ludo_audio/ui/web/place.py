"""What differs between the places that serve the page: a club, and a table at home."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from aiohttp import web

from ludo_audio.text.words import Words
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen


class Visitor(NamedTuple):
    token: str  # from their cookie
    address: str
    answer: str = ""  # to the place's question, if they have just given it


class Reception(ABC):
    """What a place does for one visitor's App."""

    grant: Grant

    @abstractmethod
    def front(self, parts: Parts) -> Screen:
        """The first screen of the App, which has just been made."""

    @abstractmethod
    def arrive(self, parts: Parts, link: str, *, fresh: bool) -> None:
        """A page has opened, with `link` after the # of its address. It is `fresh` if it is the App's first."""

    def depart(self) -> None:  # noqa: B027
        """The page has gone, and may come back."""


class Place(ABC):
    cookie: str  # its name
    secure = False  # browsers come by https
    link_is_answer = False  # what follows the # of the address answers the question

    @property
    @abstractmethod
    def admission(self) -> str:
        """Kept for a visitor who got in. Once it is another, they count as new."""

    def seated_under(self, admission: str | None) -> bool:
        """Whether people who got in with this earlier one still have their places."""
        return False

    @abstractmethod
    def question(self, visitor: Visitor) -> Words | None:
        """What a newcomer has to answer first, if anything."""

    @abstractmethod
    def admits(self, visitor: Visitor) -> bool:
        """Whether their answer is right."""

    def check(self, visitor: Visitor) -> None:  # noqa: B027
        """Refuses somebody who is not wanted here, new or not."""

    def address_of(self, request: web.Request) -> str:
        return request.remote or ""

    def is_own_page(self, request: web.Request) -> bool:
        return request.headers.get("Origin") == f"http://{request.host}"

    @abstractmethod
    def receive(self, visitor: Visitor) -> Reception: ...

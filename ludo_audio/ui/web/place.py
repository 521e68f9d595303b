"""What differs between the places that serve the page: a club, and a table at home."""

from abc import ABC, abstractmethod

from aiohttp import web

from ludo_audio.text.words import Words
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen


class Place(ABC):
    cookie: str  # its name
    secure = False  # browsers come by https
    resumes = True  # a new App goes back to the game at which the last one was let go
    link_is_answer = False  # what follows the # of the address answers the question

    @property
    @abstractmethod
    def question(self) -> Words | None:
        """What a newcomer has to answer first, if anything."""

    @property
    @abstractmethod
    def admission(self) -> str:
        """Kept for a visitor who got in. Once it is another, they are asked again."""

    @abstractmethod
    async def admits(self, answer: str) -> bool: ...

    def address_of(self, request: web.Request) -> str:
        return request.remote or ""

    def is_own_page(self, request: web.Request) -> bool:
        return request.headers.get("Origin") == f"http://{request.host}"

    @abstractmethod
    def grant(self, visitor: str, address: str) -> Grant: ...

    @abstractmethod
    def front(self, parts: Parts) -> Screen: ...

    @abstractmethod
    def arrive(self, parts: Parts, link: str, *, fresh: bool) -> None:
        """A page has opened, with `link` after the # of its address. If the App is `fresh`, it has just been made."""

    def depart(self, parts: Parts) -> None:  # noqa: B027
        """The visitor's page has gone, and may come back."""

"""Turns words into text, in the player's language and level of detail."""

import re
from collections.abc import Iterator, Mapping
from functools import reduce
from pathlib import Path

from ludo_audio.text import languages
from ludo_audio.text.catalogue import Catalogue
from ludo_audio.text.languages import ENGLISH
from ludo_audio.text.names import name_key, printable
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, Say, Series, Who, Words, all_of

_JOINS = {"and": "list-and", "or": "list-or", "commas": "list-comma"}
_LONGEST_TEXT = 500
_KEY_WORDS = re.compile(r"\b(?:Enter|Escape|Tab|Shift|Control|Alt|Backspace|Home|End|Page Up|Page Down)\b")
_GAMES_OWN_NAMES = ("you", "colour-red", "colour-blue", "colour-green", "colour-yellow")


class Messages:
    def __init__(self, data_folder: Path | None = None) -> None:
        self.folders = languages.find_languages(data_folder)
        self.language = ENGLISH
        self.detail = "normal"
        self._catalogues: dict[tuple[Path, ...], Catalogue] = {}
        self._own_names: dict[str, str] = {}
        self._made_up_names: dict[str, set[str]] = {}  # by language
        self._taken_names: dict[str, set[str]] = {}  # by language
        self._keys: Mapping[str, Words] = {}
        self._key_names: dict[bool, dict[str, str]] = {False: {}, True: {}}  # as shown, and as spoken

    def use(self, code: str) -> None:
        """Change to a language, or to the system's. Refuses a code that is unknown."""
        known = list(self.folders)
        found = languages.system_language(known) if code == AUTOMATIC else languages.match(code, known)
        if found is None:
            raise Refusal("unknown-language", code=code[:40], known=all_of(known))
        if found != self.language:
            self.language = found
            self._catalogues.clear()
            self.name_keys(self._keys)

    def name_keys(self, keys: Mapping[str, Words]) -> None:
        """Variables that every message can use."""
        self._keys = keys
        self._key_names = {
            spoken: {variable: self.text(name, spoken=spoken) for variable, name in keys.items()}
            for spoken in (False, True)
        }

    def own_name(self, code: str) -> str:
        """What a language calls itself."""
        # Kept, because Options asks at every key and every redraw, and asking reads all the language's files.
        if code not in self._own_names:
            name = self._read(code, tuple(self.folders[code])).format("language-name", (), {})
            self._own_names[code] = printable(name or code)
        return self._own_names[code]

    def made_up_names(self, code: str) -> set[str]:
        """The keys of Player One to Four in a language. Kept, for the same reason."""
        if code not in self._made_up_names:
            catalogue = self._read(code, tuple(self.folders[code]))
            names = (catalogue.format("default-name", (), {"number": number}) for number in range(1, 5))
            self._made_up_names[code] = {name_key(name) for name in names if name}
        return self._made_up_names[code]

    def text(self, words: Words | Who | int, *, spoken: bool = False) -> str:
        """`spoken` asks for the form that a synthesizer reads well, where a message has one."""
        match words:
            case Say():
                return self._message(words, spoken)
            case Series():
                return self._series(words, spoken)
            case Who():
                return self._name(words)
            case _:
                return printable(str(words)[:_LONGEST_TEXT])

    def _message(self, words: Say, spoken: bool) -> str:
        arguments: dict[str, str | int | float] = {**self._key_names[spoken]}
        for name, value in words.arguments.items():
            if isinstance(value, Who):
                arguments |= {name: value.kind, f"{name}_name": self._name(value)}
            else:
                arguments[name] = value if isinstance(value, int | float) else self.text(value, spoken=spoken)
        text = self._format(words.id, spoken, arguments)
        return _KEY_WORDS.sub(self._key_word, text) if spoken else text

    def _key_word(self, found: re.Match[str]) -> str:
        """A translation may write a key as it is printed on the keyboard, and still have its own voice say it."""
        return self._format("key-word", True, {"word": found[0], "key": found[0].replace(" ", "")})

    def _name(self, who: Who) -> str:
        """A person called Green, Wolf or You must not pass for the bot or the listener."""
        name = self.text(who.name)
        if who.kind != "person":
            return name
        if self.language not in self._taken_names:
            self._taken_names[self.language] = {name_key(self.text(Say(message))) for message in _GAMES_OWN_NAMES}
        taken = name_key(name) in self._taken_names[self.language] | {name_key(self.text(r)) for r in who.rivals}
        return self.text(Say("person-called", {"name": name})) if taken else name

    def _series(self, series: Series, spoken: bool) -> str:
        parts = [self.text(part, spoken=spoken) for part in series.parts]
        if series.style == "sentences" or len(parts) < 2:
            return " ".join(parts)

        def join(first: str, last: str, message: str = "list-comma") -> str:
            return self._format(message, spoken, {"first": first, "last": last})

        return join(reduce(join, parts[:-1]), parts[-1], _JOINS[series.style])

    def _format(self, message: str, spoken: bool, arguments: dict[str, str | int | float]) -> str:
        forms = ("spoken", self.detail) if spoken else (self.detail,)
        for catalogue in self._fallbacks():
            if (text := catalogue.format(message, forms, arguments)) is not None:
                return printable(text.replace("\n", " "))
        raise LookupError(f"message {message!r} is missing, or lacks an argument: {arguments}")

    def _read(self, code: str, folders: tuple[Path, ...]) -> Catalogue:
        return Catalogue(code, folders)

    def _fallbacks(self) -> Iterator[Catalogue]:
        """The player's corrections, then our translation, then English; each loaded only if it is reached."""
        for code in dict.fromkeys((self.language, ENGLISH)):
            folders = tuple(self.folders[code])
            for count in range(len(folders), 0, -1):
                if folders[:count] not in self._catalogues:
                    self._catalogues[folders[:count]] = self._read(code, folders[:count])
                yield self._catalogues[folders[:count]]

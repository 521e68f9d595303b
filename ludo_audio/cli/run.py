"""Runs the command that the arguments name, and turns a refusal into one sentence and an exit status."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from ludo_audio.cli.arguments import Arguments, parse, usage
from ludo_audio.cli.own_window import has_own_window
from ludo_audio.files.places import data_folder
from ludo_audio.settings.settings import Settings
from ludo_audio.text.messages import Messages
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, Words
from ludo_audio.ui.inbox import Inbox

WRONG_ARGUMENTS = 2


def run(words: Sequence[str]) -> int:
    messages = Messages(data_folder())
    messages.use(AUTOMATIC)
    try:
        _use_language_flag(words, messages)
        arguments = parse(words)
        if (language := arguments.text("language")) is not None:
            messages.use(language)
        if arguments.command == "simulate" and "help" not in arguments:
            from ludo_audio.cli.simulate import simulate

            status = simulate(arguments, messages)
        else:
            status = _with_settings(arguments, messages)
    except Refusal as refusal:
        print(messages.text(refusal.reason), file=sys.stderr)
        _hold_open(words, messages, refusal.reason)
        return WRONG_ARGUMENTS
    # The doctor waits by itself, and a game ends when the player wants it to.
    if "help" in arguments or "find" in arguments or arguments.command in ("simulate", "export", "import"):
        _hold_open(words, messages)
    return status


def _hold_open(words: Sequence[str], messages: Messages, *printed: Words) -> None:
    if has_own_window():
        from ludo_audio.cli.last_words import hold_open

        hold_open(messages, printed, plain="--plain" in words)


def _use_language_flag(words: Sequence[str], messages: Messages) -> None:
    """Before parsing, so that a mistake in another flag is told in the language that was asked for."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.partition("=")[0] == "--language":
            with suppress(Refusal):
                messages.use(word.partition("=")[2] or following)


def _with_settings(arguments: Arguments, messages: Messages) -> int:
    inbox = Inbox()
    settings = Settings(data_folder(), inbox.report)
    settings.override(options := arguments.options())
    if "language" in options and "language" not in arguments:
        messages.use(str(options["language"]))
    if "language" in arguments:
        settings.override({"language": messages.language})
    with suppress(Refusal):  # a wrong code in the file is told later, aloud
        messages.use(settings.text("language"))

    if "help" in arguments:
        print(*map(messages.text, usage(arguments.command)), sep="\n")
        return 0
    if (heard := arguments.text("find")) is not None:
        from ludo_audio.cli.find_message import find_message

        return find_message(heard, messages)
    if arguments.command == "doctor":
        from ludo_audio.cli.doctor import doctor

        return doctor(arguments, messages, settings, inbox)
    if arguments.command in ("export", "import"):
        from ludo_audio.cli.transfer import transfer

        return transfer(arguments, messages, inbox)
    if arguments.command == "club":
        from ludo_audio.cli.club_tools import club

        return club(arguments, messages)
    from ludo_audio.cli.launch import launch

    return launch(arguments, messages, settings, inbox)

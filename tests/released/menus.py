"""Piped scripts that walk every menu of a release. As a program, this records the label that each key reaches:

python -m tests.released.menus CHECKOUT_OF_THE_RELEASE tests/released/COMMIT

It needs the release's `home`, from observe.py, and its host.jsonl, from record_tables.py.
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests import local
from tests.network.far import FarHost
from tests.network.peers import INVITATION
from tests.released.piped import Piped

CLOSING = ("Quit", "More commands")  # new rows may come just before these, so scripts reach them from the end


def enter_row(number):
    return f"home {'down ' * (number - 1)}enter"


# Each script's command, and its menus with the keys that lead there from the menu before.
SCRIPTS = {
    "a new player": (
        "",
        {
            "main": "",
            "New game": enter_row(1),
            "New game for four": "home down right right",
            "Options": f"escape {enter_row(3)}",
            "Alerts and turns": enter_row(24),
            "House rules": f"escape {enter_row(25)}",
            "Change keys": f"escape {enter_row(26)}",
            "How to play": f"escape escape {enter_row(5)}",
            "Learn the sounds": enter_row(5),
            "Join a game": f"escape escape {enter_row(7)}",
            "the host's lobby": f"escape {enter_row(6)}",
            "leaving the lobby": "escape",
        },
    ),
    "stored games": (
        "",
        {
            "main, with a game to continue": "",
            "Load game": enter_row(3),
            "a named save": "home b enter",
            "deleting it": enter_row(5),
            "a finished game": "escape escape home f enter enter",
        },
    ),
    "a game at home": (
        "play --players Ann,Bob,Cy --rules quick --set tokens_to_win=1 --seed 1",
        {
            "a turn": "",
            "actions": "escape",
            "More commands": "end enter",
            "leaving the table": "escape escape q",
            "starting anew": "escape n",
            "game over": "escape" + " r 1 2 3 4" * 80,
        },
    ),
    "a hosted game": (
        "host --players Ann,bot:simple --seed 1",
        {"the host's actions": "r escape", "the host's More commands": "end enter"},
    ),
    "a guest": ("join {invitation} --address {address} --name Zoë", {"a guest's lobby": ""}),
}


def heard(release, name, keys, checkout=None):
    """All that the script of this name makes the game say."""
    recorded = [json.loads(line) for line in (release / "host.jsonl").read_text("utf-8").splitlines()[1:]]
    welcome = [message for side, _, message in recorded if side == "host"][:2]  # a ticket, and who has gathered
    with tempfile.TemporaryDirectory() as home, FarHost(welcome=welcome) as host:
        if name == "stored games":
            shutil.copytree(release / "home", home, dirs_exist_ok=True)
        command = SCRIPTS[name][0].format(invitation=INVITATION.digits, address=host.address)
        with Piped(home, command, checkout) as program:
            program.press(keys.split())
            return program.finish()


def record(release, name, checkout):
    """Walks: the keys that lead up to each, its own keys, and the label that each of those reaches."""
    script, walks = "", []

    def answers(keys):
        lines = heard(release, name, f"{script} {keys}", checkout)[:-1]  # the last says goodbye
        return lines[-len(keys.split()) :]

    def labels(keys):
        # A game with no name has no label of its own: its row begins with its first player.
        return [re.match(r"Zoë|.+?(?=, )", line)[0] for line in answers(keys)]

    for menu, route in SCRIPTS[name][1].items():
        script += f" {route}"
        rows = labels("home" + " down" * (int(answers("home")[0].split()[-1]) - 1))
        closes = rows[-1] in CLOSING
        keys = ["home" + " down" * (len(rows) - 1 - closes), *["end"] * closes]
        initials = [row[0].lower() for row in rows]
        if name in ("a new player", "stored games") and menu != "the host's lobby":  # elsewhere letters are commands
            # Only in the main menu do letters wrap round to the first row, as any new row could come in between.
            reached = initials if menu.startswith("main") else initials[1:]
            keys += ["home" + f" {letter}" * reached.count(letter) for letter in dict.fromkeys(reached)]
        found = iter(labels(" ".join(keys)))
        for number, walk in enumerate(keys):
            reached = [next(found) for _ in walk.split()]
            walks.append({"menu": menu, "route": "" if number else route, "keys": walk, "labels": reached})
        script += " " + " ".join(keys)
    return walks


if __name__ == "__main__":
    local.guard()
    checkout, release = (Path(argument).resolve() for argument in sys.argv[1:])
    walks = [{"script": name, **walk} for name in SCRIPTS for walk in record(release, name, checkout)]
    with (release / "menus.jsonl").open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in ({"version": 1}, *walks))

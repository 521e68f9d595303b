"""What a program can see of the game from outside. Run by a release, this file records it for later ones to match:

cd CHECKOUT_OF_THE_RELEASE && PYTHONPATH=. python PATH/observe.py PATH/COMMIT
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from ludo_audio import bots, rules

STATUS = re.compile(r".*: \d/4 finished|Token \d \(.*\)|Last roll: \d")
OLD_RULES = "max_sixes sixes_penalty safe_starts capture_bonus home_bonus idle_six_bonus stacks entry".split()  # noqa: SIM905
SCRIPTS = {
    "keys by name": ("--players Ann,bot:simple --seed 1", "r space enter 2 down enter up enter 1 r 3 " * 25),
    "flags": ("--players Ann,Bob,bot:random --rules family --set entry=any --dice 6,6,6,1 --seed -3", "r 1 2 " * 60),
    "menus": ("--players bot:careful,Zoë --seed 2", "escape down down enter v escape enter q up enter enter " * 20),
    "bots alone": ("--players bot:simple,bot:careful,bot:random,bot:simple --seed 5 --rules classic", ""),
}


def run(home, line, keys=()):
    command = [sys.executable, "-m", "ludo_audio", *(line.split() if isinstance(line, str) else line)]
    environment = os.environ | {"LUDO_AUDIO_HOME": str(home), "LANGUAGE": "en"}
    lines = "".join(f"{key}\n" for key in keys)
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", env=environment, timeout=120)


def exported(home, *flags):
    with tempfile.TemporaryDirectory() as folder:
        assert run(home, ["export", f"{folder}/game.json", *flags]).returncode == 0
        game = json.loads(Path(folder, "game.json").read_text("utf-8"))
    kept = {name: game[name] for name in ("format", "preset", "seats", "dice", "seed", "assisted")}
    return kept | {"rules": [game["rules"][name] for name in OLD_RULES], "plays": json.dumps(game["plays"])}


def status(done):
    return [done.returncode, *(line for line in done.stdout.splitlines() if STATUS.fullmatch(line))]


def programs():
    """Piped keys, flags, output formats, exit statuses and the Python interface."""
    seen = {}
    for name, (flags, keys) in SCRIPTS.items():
        with tempfile.TemporaryDirectory() as home:
            seen[name] = [status(run(home, f"play {flags}", [*keys.split(), "v"]))[-22:], exported(home)]
    with tempfile.TemporaryDirectory() as home:
        record = Path(home, "games.jsonl")
        flags = "simulate --players careful,random,simple --games 6 --seed 7 --json"
        done = run(home, [*flags.split(), "--re", record])
        result = json.loads(done.stdout)
        seen["simulate"] = {name: result[name] for name in ("games", "rolls", "seed", "players")}
        games = [json.loads(line) for line in record.read_text().splitlines()]
        fields = [[[g["rules"][name] for name in OLD_RULES], g["seats"], g["steps"], g["winner"]] for g in games]
        seen["record"] = hashlib.sha256(json.dumps(fields).encode()).hexdigest()
        seen["statuses"] = [run(home, line).returncode for line in ("--version", "play --dice 7", "import nothing")]
    state, event = rules.roll(rules.new_game(tokens=[[3, 20, -1, 56], [33, -1, -1, -1]]), 4)
    move = bots.make_bot("simple")(state)
    seen["python"] = [
        [list(state[1:]), event.roll, rules.move(state, move.token)[0][1:], rules.threats(state, 1)],
        bots.play_match(["careful", "simple"], 10, rules=rules.PRESETS["family"], seed=3),
    ]
    return json.loads(json.dumps(seen))


def fill(home):
    """A data folder with changed options, a won game, one given up, a named save and an open choice."""
    run(home, "", "o enter left down enter escape".split())  # noqa: SIM905
    run(home, "play --players Zoë,bot:simple", ["enter"] * 30 + ["h", "q", "down", "enter"])
    while "Game over" not in run(home, "play --players Zoë,Иван", ["r", "1", "2", "3", "4"] * 1500).stdout:
        pass
    run(home, "play --players Zoë,bot:expert --dice 6,3,2,6 --seed 4", ["r", "r", "ctrl-s", "Before tea", "r"])


def stored(home):
    """What the game tells of a data folder."""
    statistics = run(home, "", "s enter down down".split()).stdout  # noqa: SIM905
    options = run(home, "", "o enter down".split()).stdout  # noqa: SIM905
    return {
        "statistics": re.findall(r"won \d+ of \d+|captures made \d+, suffered \d+|The die, in \d+ rolls", statistics),
        "options": re.findall(r"Max consecutive sixes, \d|Safe start squares, \w+", options),
        "save": exported(home, "--game", "before tea"),
        "continued": status(run(home, "resume", ["v", "2", *["r", "1"] * 10, "v"])),
        "after": exported(home),
    }


if __name__ == "__main__":
    import shutil

    folder = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        fill(scratch)
        (folder / "home").mkdir(parents=True)
        for file in ("settings.toml", "games.sqlite3"):
            shutil.copy(Path(scratch, file), folder / "home")
        seen = {"programs": programs(), "stored": stored(scratch)}
    (folder / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", "utf-8")

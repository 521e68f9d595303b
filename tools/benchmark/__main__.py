"""The figures of docs/performance.md: `python -m tools.benchmark [PART...]`, on a machine that is otherwise idle."""

import sys

from tools.benchmark import listening, running, storing

PARTS = {
    "listening": listening.report,
    "launch": running.launch,
    "keys": running.keys,
    "gaps": running.gaps,
    "idle": running.idle,
    "memory": running.memory,
    "storing": storing.report,
}

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"There is no part {unknown[0]}: use {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    for line in PARTS[name]():
        print(line, flush=True)

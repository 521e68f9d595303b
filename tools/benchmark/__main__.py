"""The figures of docs/performance.md and docs/friends.md: `python -m tools.benchmark [PART...]`, on an idle machine."""

import sys

import psutil

from tools.benchmark import friends, listening, running, storing

PARTS = {
    "listening": listening.report,
    "launch": running.launch,
    "keys": running.keys,
    "gaps": running.gaps,
    "idle": running.idle,
    "memory": running.memory,
    "storing": storing.report,
    "joining": friends.joining,
    "far-keys": friends.far_keys,
    "resuming": friends.resuming,
    "crowd": friends.crowd,
}

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"There is no part {unknown[0]}: use {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    psutil.cpu_times_percent()
    for line in PARTS[name]():
        print(line, flush=True)
    # The host of a virtual machine takes time that no load average shows.
    print(f"{name}: the machine's host took {psutil.cpu_times_percent().steal:.0f}% of the processor time", flush=True)

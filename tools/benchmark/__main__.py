"""Measure launch, keys, speech, storage and friends on an idle machine: python -m tools.benchmark [PART ...]"""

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


def main() -> None:
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}: use {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        psutil.cpu_times_percent()
        for line in PARTS[name]():
            print(line, flush=True)
        # The host of a virtual machine takes time that no load average shows.
        stolen = psutil.cpu_times_percent().steal
        print(f"{name}: the machine's host took {stolen:.0f}% of the processor time", flush=True)


if __name__ == "__main__":
    main()

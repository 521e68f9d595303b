"""What ludo-audio.exe runs."""

import multiprocessing
import sys

from ludo_audio.cli import main

# A worker of `simulate --jobs` is this same program, and goes no further.
multiprocessing.freeze_support()
sys.exit(main())

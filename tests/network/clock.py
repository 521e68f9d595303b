"""The clock of the network's thread, which a test moves on in place of waiting."""

import asyncio
import time

from ludo_audio.network import background

_STEP = 0.25  # seconds, so that pings are sent and read in between
_skipped = 0.0  # never set back, because the thread and its timers outlast a test


def skip(seconds):
    async def step_through():
        global _skipped
        background.loop().time = lambda: time.monotonic() + _skipped
        for _ in range(round(seconds / _STEP)):
            _skipped += _STEP
            for _ in range(5):
                await asyncio.sleep(0)

    asyncio.run_coroutine_threadsafe(step_through(), background.loop()).result(20)

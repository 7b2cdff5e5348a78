"""A server as a process: it runs until it is told to stop, and then closes in good order."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable

from loegn.server.app import serving
from loegn.server.settings import Settings

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run(settings: Settings, on_open: Callable[[int], None]) -> None:
    """`on_open` is given the port, once the server answers on it."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, on_open))


async def _serve(settings: Settings, on_open: Callable[[int], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    async with serving(settings) as port:
        on_open(port)
        await stop.wait()

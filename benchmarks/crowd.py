"""10,000 connected players, with a move at each table every three seconds."""

import asyncio
from statistics import quantiles
from time import perf_counter

from benchmarks import load, servers

TABLES, PAUSE, SECONDS = 2500, 3, 120


async def hold() -> dict[str, object]:
    waits: list[float] = []
    playing: list[asyncio.Task[None]] = []

    async def play(party: load.Party) -> None:
        due = perf_counter() + party.luck.uniform(0, PAUSE)
        while True:
            await asyncio.sleep(due - perf_counter())
            await party.move()
            # From when it was due, so that a stall cannot hide by delaying the moves after it.
            waits.append(1000 * (perf_counter() - due))
            while party.is_shaking():  # people shake together, so these come on top
                began = perf_counter()
                await party.move()
                waits.append(1000 * (perf_counter() - began))
            due += PAUSE

    def begin(party: load.Party) -> None:
        playing.append(asyncio.create_task(play(party)))

    with servers.ours() as server:
        async with load.parties(server, load.Ours, TABLES, begin):
            await asyncio.sleep(2 * PAUSE)
            waits.clear()
            before = server.cpu_seconds()
            await asyncio.sleep(SECONDS)
            assert not any(task.done() for task in playing), "a table has stopped"
            for task in playing:
                task.cancel()
            cuts = quantiles(waits, n=100)
            return {
                "players": 4 * TABLES,
                "moves": len(waits),
                "p50_ms": cuts[49],
                "p99_ms": cuts[98],
                "worst_ms": max(waits),
                "server_cores": (server.cpu_seconds() - before) / SECONDS,
                "server_mb": server.bytes_held() / 1e6,
            }


def measure() -> dict[str, object]:
    return load.run(hold())

"""What a move costs at ten times the tables, ten times the evening, and with bots."""

import asyncio
from statistics import median

import aiohttp

from benchmarks import load, servers
from benchmarks.turns import in_turns

EVENING = 400
"""Moves at one table: about ten games."""


async def cost(tables: int, played: int, moves: int) -> float:
    with servers.ours() as server:
        async with load.parties(server, load.Ours, tables) as seated:
            await load.flat_out(server, seated, played)
            return await load.flat_out(server, seated, moves)


async def bots(level: str, tables: int = 200, seconds: int = 25) -> float:
    """Server CPU µs per move at tables where three bots and a stand-in play at their own pace."""
    moves = 0

    async def watch(http: aiohttp.ClientSession) -> None:
        nonlocal moves
        table = {"name": "Anna", "game": "dice", "bots": [level] * 3, "start": True}
        seat = await (await http.post("/api/tables", json=table)).json()
        socket = await http.ws_connect(f"/api/tables/{seat['code']}/socket")
        await socket.send_json({"type": "hello", "protocol": 1, "token": seat["token"]})
        await socket.send_json({"type": "stand_in", "id": "1", "person": 0})
        async for _ in socket:
            moves += 1

    with servers.ours() as server:
        async with aiohttp.ClientSession(
            server.url, connector=aiohttp.TCPConnector(limit=0)
        ) as http:
            watching = [asyncio.create_task(watch(http)) for _ in range(tables)]
            await asyncio.sleep(5)
            moves, before = 0, server.cpu_seconds()
            await asyncio.sleep(seconds)
            for task in watching:
                task.cancel()
            return 1e6 * (server.cpu_seconds() - before) / moves


def measure() -> dict[str, object]:
    runs = {
        "100 tables": lambda: load.run(cost(100, 20, 150)),
        "1,000 tables": lambda: load.run(cost(1000, 20, 40)),
        "30 tables, after an evening": lambda: load.run(cost(30, EVENING, EVENING)),
        "30 tables, after ten": lambda: load.run(cost(30, 10 * EVENING, EVENING)),
    }
    figures = {name: median(costs) for name, costs in in_turns(runs, 3).items()}
    figures |= {f"{level} bots": load.run(bots(level)) for level in ("easy", "hard")}
    return {"unit": "server CPU µs per move", **figures}

"""100 tables of four, beside boardgame.io in memory."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from benchmarks import load, servers
from benchmarks.turns import compare, in_turns

TABLES, WARM_UP, MOVES = 100, 40, 150
IDLE_TABLES = 500

Start = Callable[[], AbstractContextManager[servers.Server]]
SIDES: dict[str, tuple[Start, type[load.Party]]] = {
    "ours": (servers.ours, load.Ours),
    "peer": (servers.boardgame, load.Boardgame),
}


def measure() -> dict[str, object]:
    sent: dict[str, float] = {}

    async def cpu(side: str) -> float:
        start, kind = SIDES[side]
        with start() as server:
            async with load.parties(server, kind, TABLES) as tables:
                await load.flat_out(server, tables, WARM_UP)
                before = sum(table.bytes for table in tables)
                cost = await load.flat_out(server, tables, MOVES)
                sent[side] = (sum(table.bytes for table in tables) - before) / (4 * TABLES * MOVES)
                return cost

    async def memory(side: str) -> float:
        start, kind = SIDES[side]
        with start() as server:
            async with load.parties(server, kind, 25):
                before = server.bytes_held()
                async with load.parties(server, kind, IDLE_TABLES):
                    return (server.bytes_held() - before) / (4 * IDLE_TABLES) / 1000

    runs = {"ours": lambda: load.run(cpu("ours")), "peer": lambda: load.run(cpu("peer"))}
    costs = in_turns(runs, 5)
    return {
        **compare(costs["ours"], costs["peer"], "server CPU µs per move"),
        "bytes_per_move_per_client": sent,
        "kb_per_idle_player": {side: load.run(memory(side)) for side in SIDES},
    }

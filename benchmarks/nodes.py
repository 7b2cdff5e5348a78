"""What a move costs on PostgreSQL, when all four players reach its table through another node."""

from pathlib import Path

import asyncpg
import psutil

from benchmarks import load, servers
from tests.support.postgres import Postgres

TABLES, WARM_UP, MOVES = 100, 40, 400
_LOGGED = "SELECT pg_current_wal_lsn() - '0/0'"


def cpu_seconds(postgres: Postgres) -> float:
    main = psutil.Process(int(Path(postgres.folder, "postmaster.pid").read_text().split()[0]))
    return float(sum(sum(process.cpu_times()[:4]) for process in (main, *main.children())))


async def costs(postgres: Postgres) -> dict[str, object]:
    url = postgres.new_database()
    with servers.ours(f"--database={url}") as owner, servers.ours(f"--database={url}") as relay:

        class Relayed(load.Ours):
            door = relay.url

        database = await asyncpg.connect(url)

        async def spent() -> dict[str, float]:
            return {
                "owner_us": 1e6 * owner.cpu_seconds(),
                "relay_us": 1e6 * relay.cpu_seconds(),
                "postgres_us": 1e6 * cpu_seconds(postgres),
                "wal_bytes": float(await database.fetchval(_LOGGED)),
            }

        async with load.parties(owner, Relayed, TABLES) as tables:
            await load.flat_out(owner, tables, WARM_UP)
            before = await spent()
            await load.flat_out(owner, tables, MOVES)
            after = await spent()
        await database.close()
        return {cost: (after[cost] - before[cost]) / (TABLES * MOVES) for cost in after}


def measure() -> dict[str, object]:
    with Postgres() as postgres:
        return load.run(costs(postgres))

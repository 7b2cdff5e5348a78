"""How long quick things take, alone and while a long card game is being reviewed."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from statistics import median
from time import perf_counter

import aiohttp

from benchmarks import load, servers
from loegn.client import Client
from loegn.games.cards import WAVE, CardView, Doubt, Lay
from loegn.storage.sqlite.folder import DATABASE

PLAYS, SAMPLES = 1000, 40


async def long_card_game(url: str) -> str:
    """Both lie with one card, and are doubted when down to twenty. Gives the review's path."""
    async with Client.lay(url, "Anna", "cards") as host, Client.join(host.link, "Bo") as guest:
        await host.command("start")
        for number in range(1, PLAYS + 1):
            liar, other = await whose_turn(host, guest)
            view = liar.state.view
            assert isinstance(view, CardView)
            lie = next(card for card in view.hand if card[0] != view.ranks[0])
            await liar.move(Lay((lie,), view.ranks[0]))
            await other.move(Doubt(number) if len(view.hand) <= 20 else WAVE, liar.state)
        await host.command("abandon", game=1)
        return f"/api/tables/{host.state.table.code}/games/1"


async def whose_turn(one: Client, other: Client) -> tuple[Client, Client]:
    """The one who lays next comes first, once both have heard the latest."""
    turn = max(one.state.turn, other.state.turn)
    await other.until(lambda state: state.turn == turn)
    view = (await one.until(lambda state: state.turn == turn)).view
    assert isinstance(view, CardView)
    return (one, other) if view.turn == view.seat else (other, one)


async def timed(work: Callable[[], Awaitable[object]]) -> dict[str, float]:
    waits = []
    for _ in range(SAMPLES):
        await asyncio.sleep(0.05)
        began = perf_counter()
        await work()
        waits.append(1000 * (perf_counter() - began))
    return {"median_ms": median(waits), "worst_ms": max(waits)}


def forget_reviews(server: servers.Server) -> None:
    """Or each would be worked out only once, and there would be nothing slow to measure beside."""
    assert server.data
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.execute("DELETE FROM loegn_review")


async def compare() -> dict[str, object]:
    with servers.ours("--limit=work_seconds_per_minute=1000000") as server:
        long_review = await long_card_game(server.url)
        async with load.parties(server, load.Ours, 1) as (finished,):
            assert isinstance(finished, load.Ours)
            await finished.move()
            while finished.game["phase"] != "over":
                await finished.move()

            async def judge_anew(path: str) -> None:
                await asyncio.to_thread(forget_reviews, server)
                await get(finished.http, path)

            async def quick_things() -> dict[str, object]:
                # A table of its own, since one that is left waiting shakes by itself.
                async with load.parties(server, load.Ours, 1) as (playing,):
                    move = await timed(playing.move)
                return {
                    "move": move,
                    "record": await timed(lambda: get(finished.http, f"{finished.path}/record")),
                    "review": await timed(lambda: judge_anew(f"{finished.path}/games/1/0")),
                }

            async def keep_reading(seat: int) -> None:
                while True:
                    await judge_anew(f"{long_review}/{seat}")

            await get(finished.http, f"{finished.path}/games/1/0")  # starts a reviewer
            began = perf_counter()
            await get(finished.http, f"{long_review}/0")
            figures: dict[str, object] = {"long_review_s": perf_counter() - began}
            figures["kept_long_review"] = await timed(
                lambda: get(finished.http, f"{long_review}/0")
            )
            figures["alone"] = await quick_things()
            readers = [asyncio.create_task(keep_reading(seat)) for seat in range(2)]
            figures["beside_long_reviews"] = await quick_things()
            assert not any(reader.done() for reader in readers), "a long review has failed"
            for reader in readers:
                reader.cancel()
            return figures


async def get(http: aiohttp.ClientSession, path: str) -> None:
    async with http.get(path, raise_for_status=True) as response:
        await response.read()


def measure() -> dict[str, object]:
    return load.run(compare())

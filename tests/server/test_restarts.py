import asyncio

import pytest

from tests.support.sockets import Site, caught_up, on_turn, opening_move


@pytest.mark.parametrize("end", ["kill", "stop"])
async def test_a_restarted_server_goes_on_where_it_was_with_a_fair_clock(process, end):
    async with Site(process.url) as site:
        tables = [
            await site.party(3, "dice", turn_seconds=15),
            await site.party(3, "cards", doubt_seconds=15),
        ]
        for players in tables:
            await on_turn(players).move(opening_move(on_turn(players)))
        views = [[player.view for player in await caught_up(players)] for players in tables]
        left = tables[0][0].clock["left"]
        getattr(process, end)()
        process.start()
        assert (await tables[0][0].connect()).clock["left"] > left - 5
        assert [[(await p.connect()).view for p in players] for players in tables] == views
        await on_turn(tables[0]).move("lift")


async def test_a_server_that_is_asked_to_stop_exits_cleanly(process):
    async with Site(process.url) as site:
        await site.lay(bots=["easy"], start=True)
        assert await asyncio.to_thread(process.stop) == 0

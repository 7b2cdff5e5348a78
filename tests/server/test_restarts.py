import asyncio

import pytest

from tests.support.sockets import Site, caught_up, on_turn


@pytest.mark.parametrize("end", ["kill", "stop"])
async def test_a_restarted_server_goes_on_where_it_was(process, end):
    async with Site(process.url) as site:
        players = await site.party(preset="tournament")
        await on_turn(players).move("2x3")
        views = [player.view for player in await caught_up(players)]
        getattr(process, end)()
        process.start()
        assert [(await player.connect()).view for player in players] == views
        assert 10 < players[0].clock["left"] <= 15
        await on_turn(players).move("lift")


async def test_a_server_that_is_asked_to_stop_exits_cleanly(process):
    async with Site(process.url) as site:
        await site.lay(bots=["easy"], start=True)
        assert await asyncio.to_thread(process.stop) == 0

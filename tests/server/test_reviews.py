import pytest

from loegn.games import GAMES
from tests.support.sockets import on_turn, opening_move


@pytest.mark.parametrize("game", GAMES)
async def test_nothing_of_a_game_can_be_reviewed_while_it_runs(site, game):
    players = await site.party(2, game)
    await on_turn(players).move(opening_move(on_turn(players)))
    path = f"/api/tables/{players[0].code}/games"
    assert await site.request("GET", path) == (200, {"games": [], "honours": {}})
    assert (await site.request("GET", f"{path}/1/0"))[1]["error"] == "not_over"
    await players[0].do("abandon", game=1)
    assert (await site.request("GET", f"{path}/1/0"))[1]["names"] == ["Anna", "Guest 1"]
    assert (await site.request("GET", f"{path}/1/2"))[1]["error"] == "no_such_seat"


async def test_a_game_that_a_stand_in_played_holds_none_of_your_decisions(site):
    host = await site.lay(bots=["hard"], rules={"dice": 2}, start=True)
    await host.do("stand_in", person=host.you)
    await host.until(lambda host: host.table["sitting"]["over"])
    _, own = await site.request("GET", f"/api/tables/{host.code}/games/1/0")
    _, bots = await site.request("GET", f"/api/tables/{host.code}/games/1/1")
    assert {m["by"] for m in own["moments"] if m["seat"] == 0} == {"stand_in"}
    assert [any(m["decision"] for m in one["moments"]) for one in (own, bots)] == [False, True]

import json

from loegn import records
from tests.support.sockets import Player, caught_up, on_turn


async def test_each_seat_hears_its_own_dice_and_no_others(site):
    players = await site.party()
    spectator = await site.watch(players[0].code)
    await on_turn(players).move("1x2")
    await on_turn(await caught_up(players)).move("1x3")
    for listener in await caught_up([*players, spectator]):
        cups = {str((json.loads(text).get("view") or {}).get("cup")) for text in listener.heard}
        assert cups == {"None", str(listener.view["cup"])}
    assert spectator.view["cup"] is None
    assert all(len(player.view["cup"]) == 4 for player in players)


async def test_updates_add_up_to_a_fresh_view(site):
    players = await site.party()
    await on_turn(players).move("1x2")
    await on_turn(await caught_up(players)).move("lift")
    for player in await caught_up(players):
        assert (await Player(site, player.code, player.token).connect()).view == player.view


async def test_a_reload_does_not_unlock_the_cup_or_show_the_count(site):
    bidder = on_turn(await site.party(preset="hardcore"))
    await bidder.move("1x2")
    again = await Player(site, bidder.code, bidder.token).connect()
    assert (again.view["cup"], again.view["dice"].count(None)) == (None, 2)


async def test_the_server_keeps_the_clock(site):
    players = await site.party(turn_seconds=5)
    await players[0].until(lambda player: player.view["bids"])
    assert players[0].view["bids"][0]["by_clock"]


async def test_the_coaster_answers_unless_the_host_has_switched_it_off(site):
    host, guest = await site.party(2)
    assert (await guest.do("ask", question={"bid": "3x5"}))["advice"]["hidden"] == 4
    await host.do("set_up", game="dice", hints=False)
    assert (await guest.send("ask", question={"bid": "3x5"}))["error"] == "hints_off"


async def test_bots_play_a_game_out_and_the_record_replays(site):
    host = await site.lay(bots=["easy", "medium"], rules={"preset": "hardcore"}, start=True)
    await host.do("stand_in", person=host.you)
    await host.until(lambda host: host.table["sitting"]["over"])
    async with site.http.get(f"{site.url}/api/tables/{host.code}/record") as response:
        evening = records.replay(records.read(await response.read()))
    assert evening.board == [person["marks"] for person in host.table["people"]]
    assert sum(marks["viborg"] for marks in evening.board) == 1


async def test_a_bot_that_fails_does_not_stop_the_table(site, monkeypatch, caplog):
    monkeypatch.setattr("loegn.bots.dice.characters.Easy.choose", lambda *_: 1 / 0)
    host = await site.lay(bots=["easy"], rules={"dice": 1}, start=True)
    await host.do("stand_in", person=host.you)
    await host.until(lambda host: host.table["sitting"]["over"])
    assert "ZeroDivisionError" in caplog.text

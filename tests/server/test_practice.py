"""Playing on from a reviewed decision, at a table that counts for nothing."""

import pytest

from loegn.games import GAMES
from loegn.server.limits import Limits
from tests.support.phones import Phone, lose
from tests.support.sockets import Player, Site, caught_up, on_turn, opening_move

CLOCKED = {"dice": {"turn_seconds": 15}, "cards": {"doubt_seconds": 15}}


async def one_exchange(site, game, size=3, **rules):
    """Ends a game after an opening and a challenge. Gives who challenged, and what they faced."""
    players = await site.party(size, game, **rules)
    await on_turn(players).move(opening_move(on_turn(players)))
    challenger = on_turn(await caught_up(players))
    faced = challenger.view
    await challenger.move("lift" if game == "dice" else {"doubt": 1})
    await players[0].do("abandon", game=1)
    return challenger, faced


def route_of(player):
    return f"/api/tables/{player.code}/games/1/{player.you}"


async def practise(site, route, headers=None):
    """At the seat's last decision."""
    _, review = await site.request("GET", route, headers=headers)
    place = max(n for n, moment in enumerate(review["moments"]) if moment["decision"])
    order = {"name": "Guest", "place": place}
    status, seat = await site.request("POST", f"{route}/practice", json=order, headers=headers)
    assert status == 201, seat
    return await Player(site, **seat).connect()


@pytest.mark.parametrize("game", GAMES)
async def test_the_seat_sees_what_it_saw_and_the_clock_waits_for_its_move(site, game):
    challenger, faced = await one_exchange(site, game, **CLOCKED[game])
    you = await practise(site, route_of(challenger))
    assert (you.view, you.table["setup"]) == (faced, challenger.table["setup"])
    assert you.clock == {"seconds": 15, "left": 15, "running": False}
    assert [p["human"] for p in you.table["people"]] == [n == challenger.you for n in range(3)]

    assert (await you.send("move", turn=you.turn, move="shake"))["type"] == "refused"
    assert (await you.catch_up()).table["practice"] == {"waiting": True}
    await you.move("1x3" if game == "dice" else "wave")
    assert (you.table["practice"], you.clock["running"]) == ({"waiting": False}, True)


async def test_the_other_cups_are_drawn_afresh_each_time(site):
    challenger, faced = await one_exchange(site, "dice")
    draws = set()
    for _ in range(4):
        await (you := await practise(site, route_of(challenger))).move("lift")
        cups = [tuple(cup["dice"]) for cup in you.view["reveal"]["cups"]]
        assert sorted(cups[you.you]) == sorted(faced["cup"])
        assert [len(cup) for cup in cups] == faced["dice"]
        draws.add(tuple(cups))
    assert len(draws) > 1


async def test_the_card_in_doubt_is_drawn_afresh_from_those_that_the_seat_did_not_hold(site):
    challenger, faced = await one_exchange(site, "cards", doubt_tie="first")
    turned = set()
    while len(turned) < 2:  # or the limit on tables ends it
        await (you := await practise(site, route_of(challenger))).move({"doubt": 1})
        turned.update(you.view["verdict"]["cards"])
    assert turned.isdisjoint(faced["hand"])


async def test_a_cup_that_was_locked_stays_locked(site):
    players = await site.party(2, peek_once=True)
    opener = on_turn(players)
    for move in ("1x2", "1x3", "lift"):
        await on_turn(await caught_up(players)).move(move)
    await players[0].do("abandon", game=1)
    view = (await practise(site, route_of(opener))).view
    assert (view["locked"], view["cup"], len(view["bids"])) == (True, None, 2)


async def test_a_practice_game_is_written_nowhere(either_site):
    ida, bo = await Phone.new(either_site, "Ida"), await Phone.new(either_site, "Bo")
    players = [host := await ida.lay(), await bo.sit(host.code)]
    await lose(players, host)
    (game,) = await ida.games()
    before = [await ida.me(path) for path in ("", "/games", "/tables")]

    you = await practise(either_site, f"/api/players/me/games/{game['id']}/0", ida.headers)
    path = f"/api/tables/{you.code}"
    claim = await ida.refusal(f"POST {path}/player", token=you.token, player=ida.token)
    assert claim == "only_practice"
    assert await bo.refusal(f"POST {path}/people", name="Bo") == "table_locked"
    while not you.table["sitting"]["over"]:
        await you.move("lift" if you.view["bids"] else "2x6")
        await you.until(lambda you: you.view["offer"] or you.table["sitting"]["over"])

    assert (you.table["result"], (await you.send("start"))["error"]) == (None, "only_practice")
    assert not any(any(person["marks"].values()) for person in you.table["people"])
    assert (await ida.ask(f"GET {path}/games"))["games"] == []
    assert [await ida.me(path) for path in ("", "/games", "/tables")] == before
    stranger = await Phone.new(either_site, "Ida")
    route = f"POST /api/players/me/games/{game['id']}/0/practice"
    assert await stranger.refusal(route, name="Ida", place=0) == "no_such_game"


async def test_only_a_decision_of_that_seat_in_an_ended_game_can_be_played_on_from(site):
    challenger, _ = await one_exchange(site, "dice")
    games, seat = f"POST /api/tables/{challenger.code}/games", challenger.you
    for path, name, place, error in [
        (f"1/{seat}", "Ida", 0, "no_decision"),
        (f"1/{seat}", "Ida", 2, "no_decision"),
        (f"1/{seat}", "Ida", -1, "malformed"),
        (f"1/{seat}", " ", 1, "name_empty"),
        ("1/3", "Ida", 1, "no_such_seat"),
        (f"2/{seat}", "Ida", 1, "not_over"),
    ]:
        route = f"{games}/{path}/practice"
        assert await Phone(site, None).refusal(route, name=name, place=place) == error


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ({"limits": Limits(tables_per_hour=1)}, "too_fast"),
        ({"limits": Limits(tables=1)}, "server_full"),
    ],
)
async def test_it_counts_against_the_limits_on_tables(site, error):
    challenger, _ = await one_exchange(site, "dice")
    route = f"POST {route_of(challenger)}/practice"
    assert await Phone(site, None).refusal(route, name="Ida", place=1) == error


async def test_it_survives_a_restart_and_is_still_practice(process):
    async with Site(process.url) as site:
        games = [await one_exchange(site, game, **CLOCKED[game]) for game in GAMES]
        seats = [await practise(site, route_of(challenger)) for challenger, _ in games]
        before = [(you.table, you.view, you.clock) for you in seats]
        process.kill()
        process.start()
        assert [((await you.connect()).table, you.view, you.clock) for you in seats] == before

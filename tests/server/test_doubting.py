import asyncio

from tests.support.sockets import caught_up, on_turn


async def after_a_play(site, **rules):
    """The players, from the one who has just laid and then leftwards."""
    players = await site.party(4, "cards", **rules)
    layer = on_turn(players)
    await layer.move({"play": layer.view["hand"][:1], "as": "A"})
    first = players.index(layer)
    return await caught_up(players[first:] + players[:first])


def doubt(player):
    return player.send("move", turn=player.turn, move={"doubt": 1})


async def test_of_simultaneous_doubts_one_counts_and_the_rest_are_told_whose(site):
    layer, *others = await after_a_play(site)
    answers = await asyncio.gather(*map(doubt, others))
    first = (await layer.catch_up()).view["verdict"]["doubter"]
    assert [answer["type"] == "refused" for answer in answers] == [
        other.view["seat"] != first for other in others
    ]
    lost = [(a["error"], a["details"]) for a in answers if a["type"] == "refused"]
    assert lost == [("doubted_first", {"seat": first})] * 2


async def test_under_left_all_are_heard_and_the_nearest_counts(site):
    layer, *others = await after_a_play(site, doubt_tie="left")
    answers = await asyncio.gather(*map(doubt, reversed(others)))
    await layer.until(lambda layer: layer.view["verdict"])
    assert {answer["type"] for answer in answers} == {"update"}
    assert layer.view["verdict"]["doubter"] == others[0].view["seat"]


async def test_a_play_and_a_doubt_in_one_instant_are_both_answered(site):
    layer, second, third, fourth = await after_a_play(site, doubt_seconds=15)
    for player in (second, third, fourth):
        await player.move("wave")
    lay = second.send("move", turn=second.turn, move={"play": second.view["hand"][:1], "as": "2"})
    answers = await asyncio.gather(lay, doubt(third))
    assert sorted(answer.get("error", "") for answer in answers) == ["", "too_late"]
    view = (await layer.catch_up()).view
    assert (view["plays"] == 2) != (view["verdict"] is not None)


async def test_nobody_hears_a_card_that_is_not_their_own(site):
    players = await after_a_play(site)
    for player in [*players, await site.watch(players[0].code)]:
        others = {c for p in players if p is not player for c in p.view["hand"] + p.view["laid"]}
        assert not [card for card in others if f'"{card}"' in "".join(player.heard)]

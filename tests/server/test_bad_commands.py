import pytest

from tests.support.sockets import Player, caught_up, on_turn


@pytest.mark.parametrize(
    ("kind", "fields", "error"),
    [
        ("move", {"move": "99x6"}, "bad_count"),
        ("move", {"move": "2x1"}, "bad_face"),
        ("move", {"move": "lift"}, "nothing_to_lift"),
        ("move", {"move": "timeout"}, "malformed"),
        ("move", {"move": {"count": 2}}, "malformed"),
        ("move", {"move": "2x2", "turn": 999}, "too_late"),
        ("move", {"move": "2x2", "seat": 1}, "malformed"),
        ("dance", {}, "malformed"),
    ],
)
async def test_a_bad_command_gets_a_coded_error_and_changes_nothing(site, kind, fields, error):
    players = await site.party()
    before = [player.seq for player in players]
    answer = await on_turn(players).send(kind, **{"turn": players[0].turn, **fields})
    assert (answer["type"], answer["error"]) == ("refused", error)
    assert [player.seq for player in await caught_up(players)] == before


async def test_moving_out_of_turn_is_refused(site):
    players = await site.party()
    waiting = next(player for player in players if not player.view["offer"])
    assert (await waiting.send("move", turn=waiting.turn, move="2x2"))["error"] == "not_your_turn"


async def test_what_is_not_json_is_refused_and_the_socket_lives_on(site):
    host = await site.lay()
    await host.socket.send_str("{oops")
    assert (await host.hear())["error"] == "malformed"
    await host.do("add_bot", level="easy")


async def test_an_id_or_a_token_cannot_end_in_a_newline(site):
    host = await site.lay()
    await host.socket.send_json({"type": "add_bot", "level": "easy", "id": "a\n"})
    assert (await host.hear())["error"] == "malformed"
    body = {"name": "Bo", "token": "a" * 22 + "\n"}
    status, failure = await site.request("POST", f"/api/tables/{host.code}/people", json=body)
    assert (status, failure["error"]) == (400, "malformed")


async def test_a_misspelt_rule_is_refused_with_the_right_spelling(site):
    body = {"name": "Anna", "game": "dice", "rules": {"joker": False}}
    status, failure = await site.request("POST", "/api/tables", json=body)
    assert (status, failure["error"]) == (400, "bad_rules")
    assert "'jokers'" in failure["message"]


async def test_an_unknown_table_or_token_is_turned_away(site):
    host = await site.lay()
    assert (await Player(site, host.code, "guess").connect()).bye == "unknown_seat"
    assert (await site.watch("nope")).bye == "no_such_table"
    assert (await site.request("GET", "/api/tables/nope"))[0] == 404

import json
from contextlib import suppress
from ipaddress import ip_network

import aiohttp
import pytest

from loegn.server.limits import Limits
from tests.support.sockets import Player, play_out


def limited(**limits):
    return pytest.mark.parametrize("settings", [{"limits": Limits(**limits)}])


async def error_of(site, path, method="GET", **options):
    status, body = await site.request(method, path, **options)
    return status, body.get("error")


@pytest.mark.parametrize(
    ("text", "error"), [('"' + "x" * 9000 + '"', "too_large"), ("[" * 3000, "too_deep")]
)
async def test_a_long_or_deep_message_is_refused(site, text, error):
    host = await site.lay()
    await host.socket.send_str(text)
    assert (await host.hear())["error"] == error
    assert (await error_of(site, "/api/tables", "POST", data=text))[1] == error


async def test_a_huge_message_closes_the_socket_unread(site):
    host = await site.lay()
    await host.socket.send_str("x" * 70_000)
    assert (await host.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@limited(messages_per_second=5)
async def test_a_flood_is_refused_then_cut_off_and_the_others_play_on(site):
    host = await site.lay()
    flooder = await site.watch(host.code)
    for _ in range(40):
        await flooder.socket.send_json({"type": "ping"})
    assert "too_fast" in [(await flooder.hear()).get("error") for _ in range(40)]
    with suppress(ConnectionError):
        for _ in range(100):
            await flooder.socket.send_json({"type": "ping"})
    with pytest.raises(ConnectionError):
        await flooder.catch_up()
    await host.do("add_bot", level="easy")


@limited(messages_per_second=3)
async def test_a_player_who_slows_down_when_told_plays_the_game_to_its_end(site):
    players = await site.party(2, dice=2)
    await play_out(players)
    assert any("too_fast" in said for player in players for said in player.heard)


@limited(messages_per_second=100_000)
async def test_a_client_that_never_reads_is_cut_off_and_holds_nobody_up(site):
    host = await site.lay(bots=["easy"] * 10)
    deaf = await site.join(host.code, "Deaf")
    deaf.socket._conn.transport.pause_reading()
    for n in range(10_000):
        await host.do("rename", name=f"Anna {n}")
        if host.sees(deaf)["away"]:
            break
    assert host.sees(deaf)["away"]
    deaf.socket._conn.transport.abort()


@limited(wrong_codes_per_minute=3)
async def test_guessing_is_throttled_without_telling_right_from_wrong_or_unseating_anyone(site):
    host = await site.lay()
    assert [(await error_of(site, "/api/tables/AAAA"))[0] for _ in range(4)] == [404, 404, 404, 429]
    assert await error_of(site, f"/api/tables/{host.code}") == (429, "too_many_guesses")
    for code in (host.code, "AAAA"):
        assert "too_many_guesses" in (await Player(site, code, "guess").connect()).heard[0]
    assert (await Player(site, host.code, host.token).connect()).you == host.you
    path, seated = f"/api/tables/{host.code}", {"Authorization": f"Bearer {host.token}"}
    for read in (path, f"{path}/record", f"{path}/games"):
        assert await error_of(site, read) == (429, "too_many_guesses")
        assert await error_of(site, read, headers=seated) == (200, None)
    again = {"name": "Anna", "token": host.token}
    assert await error_of(site, f"{path}/people", "POST", json=again) == (201, None)


@pytest.mark.parametrize(
    ("settings", "statuses"),
    [
        ({"limits": Limits(wrong_codes_per_minute=1)}, [404, 429, 429]),
        (
            {"limits": Limits(wrong_codes_per_minute=1), "proxies": (ip_network("127.0.0.1"),)},
            [404, 404, 429],
        ),
    ],
)
async def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(site, statuses):
    claims = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2"]
    headers = [{"X-Forwarded-For": claim} for claim in claims]
    assert [(await error_of(site, "/api/tables/A", headers=h))[0] for h in headers] == statuses


async def test_another_sites_page_is_refused(site):
    host, elsewhere = await site.lay(), {"Origin": "https://elsewhere.test"}
    assert await error_of(site, "/api/tables", "POST", headers=elsewhere) == (403, "wrong_origin")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Player(site, host.code).connect(headers=elsewhere)
    assert (await Player(site, host.code).connect(origin=site.url)).table == host.table


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ({"limits": Limits(tables=1)}, "server_full"),
        ({"limits": Limits(tables_per_hour=1)}, "too_fast"),
        ({"limits": Limits(requests_per_minute=2)}, "too_fast"),
    ],
)
async def test_tables_and_requests_are_limited(site, error):
    await site.lay()
    body = {"name": "Bo", "game": "dice"}
    assert await error_of(site, "/api/tables", "POST", json=body) == (429, error)


@pytest.mark.parametrize(
    "settings", [{"limits": Limits(connections=1)}, {"limits": Limits(connections_per_address=1)}]
)
async def test_connections_are_limited(site):
    host = await site.lay()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await site.watch(host.code)


@limited(spectators=1)
async def test_spectators_are_limited_and_players_still_get_in(site):
    code = (await site.lay()).code
    first, second = await site.watch(code), await site.watch(code)
    assert (first.you, json.loads(second.heard[0])["error"]) == (None, "too_many_spectators")
    assert (await site.join(code, "Bo")).you == 1


@limited(sockets_per_person=1)
async def test_the_oldest_tab_gives_way_to_the_newest(site):
    old = await site.lay()
    await (await Player(site, old.code, old.token).connect()).do("add_bot", level="easy")
    assert (await old.hear())["error"] == "too_many_tabs"


@limited(work_seconds_per_minute=1)
async def test_hard_sums_are_paid_for_by_whoever_asks(site):
    rules = {"any_kind": True, "must_show": True, "stairs": "always"}
    for count in range(20, 60):
        hard = {
            "bid": f"{count}xany",
            "cup": [1],
            "others": [6, 6, 5, 5, 4, 4, 3, 3, 2],
            "rules": rules,
        }
        if (answer := await error_of(site, "/api/games/dice/coaster", "POST", json=hard))[1]:
            break
    assert answer == (429, "too_fast")

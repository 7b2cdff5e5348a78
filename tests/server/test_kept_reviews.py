"""A review is worked out once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest

from loegn.errors import Unavailable
from loegn.server.access import reviews
from loegn.server.process.lifespan import serving
from loegn.server.settings import Settings
from loegn.storage.lasting.reviews import Reviews
from tests.storage.test_released_formats import as_released
from tests.support.phones import Phone, lose
from tests.support.sockets import Site


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """The seat of each review that is worked out. Threads do it here, so that it can be seen."""
    seats, review = [], reviews.review

    def noted(entry, names, seat):
        seats.append(seat)
        return review(entry, names, seat)

    monkeypatch.setattr(reviews, "review", noted)
    monkeypatch.setattr("loegn.server.access.workers._processes", lambda *_: ThreadPoolExecutor(3))
    return seats


@pytest.fixture
def node(database, tmp_path):
    @asynccontextmanager
    async def started():
        url = getattr(database, "url", None)
        settings = Settings(host="127.0.0.1", port=0, data=tmp_path, database=url)
        async with serving(settings) as server, Site(f"http://127.0.0.1:{server.port}") as site:
            yield site

    return started


async def a_game(site):
    """Its two players, and the path of its reviews."""
    ida, bo = await Phone.new(site, "Ida"), await Phone.new(site, "Bo")
    host = await ida.lay()
    await lose([host, await bo.sit(host.code)], host)
    return ida, bo, f"/api/tables/{host.code}/games/1"


async def test_many_who_ask_at_once_by_either_way_share_one(either_site, judged):
    ida, _, path = await a_game(either_site)
    (game,) = await ida.games()
    ways = [f"{path}/0", f"/api/players/me/games/{game['id']}/0"]
    assert len({*await asyncio.gather(*map(ida.text, ways * 3))}) == 1
    assert (await ida.ask(f"GET {path}/1"))["seat"] == 1
    assert judged == [0, 1]


async def test_a_game_that_was_called_off_is_not_taken_for_another(site):
    ida = await Phone.new(site, "Ida")
    host = await ida.lay()
    players = [host, await site.join(host.code, "Bo")]
    await host.do("start")
    await host.do("abandon", game=1)
    await host.do("wipe")
    await lose(players, host)
    (game,) = await ida.games()
    first, second = [await ida.ask(f"GET /api/tables/{host.code}/games/{n}/0") for n in (1, 2)]
    assert first != second == await ida.me(f"/games/{game['id']}/0")


async def test_it_outlasts_the_server_but_not_the_judge(node, judged, monkeypatch):
    async with node() as site:
        *_, path = await a_game(site)
        answer = await site.request("GET", f"{path}/0")
    async with node() as site:
        assert (await site.request("GET", f"{path}/0"), judged) == (answer, [0])
    monkeypatch.setattr(reviews, "edition", lambda: "wiser")
    async with node() as site:
        assert (await site.request("GET", f"{path}/0"), judged) == (answer, [0, 0])


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_another_node_has_it_too(node, judged):
    async with node() as one, node() as other:
        *_, path = await a_game(one)
        assert await one.request("GET", f"{path}/0") == await other.request("GET", f"{path}/0")
    assert judged == [0]


async def test_a_game_of_the_first_format_has_one(node, database, judged):
    await database.restore(1)
    async with node() as site:
        for held in as_released(1, database.name).values():
            path = f"/api/tables/{held['code']}/games"
            headers = {"Authorization": f"Bearer {next(iter(held['views']))}"}
            if (await site.request("GET", path, headers=headers))[1]["games"]:
                break
        twice = [await site.request("GET", f"{path}/1/0", headers=headers) for _ in range(2)]
    assert (twice[0][0], twice[0], judged) == (200, twice[1], [0])


async def test_a_name_that_is_erased_is_gone_from_it(site, judged):
    ida, bo, path = await a_game(site)
    (game,) = await ida.games()
    assert (await ida.ask(f"GET {path}/0"))["names"] == ["Ida", "Bo"]
    await bo.ask("DELETE /api/players/me")
    for way in (f"{path}/0", f"/api/players/me/games/{game['id']}/0"):
        assert (await ida.ask(f"GET {way}"))["names"] == ["Ida", "—"]
    assert judged == [0]


@pytest.mark.parametrize("damage", ["substr(data, 1, 20)", "'text'"])
async def test_a_damaged_one_is_made_again(either_site, database, judged, damage):
    ida, _, path = await a_game(either_site)
    answer = await ida.text(f"{path}/0")
    await database.query(f"UPDATE loegn_review SET data = {damage}")
    assert [await ida.text(f"{path}/0") for _ in range(2)] == [answer, answer]
    assert judged == [0, 0]


async def test_one_that_cannot_be_kept_is_still_given(site, monkeypatch):
    async def fail(*_):
        raise Unavailable("not_stored", "The disk is full.")

    monkeypatch.setattr(Reviews, "keep", fail)
    ida, _, path = await a_game(site)
    assert (await ida.ask(f"GET {path}/0"))["moments"]

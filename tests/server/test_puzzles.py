"""The shipped puzzles over HTTP."""

import pytest

from loegn.games import GAMES
from loegn.puzzles import shelf
from tests.wire.test_schemas import validator


async def read(site, path):
    status, answer = await site.request("GET", f"/api/puzzles{path}")
    assert status == 200, answer
    return answer


async def test_a_day_has_one_puzzle_however_it_is_asked_for(site):
    week = await read(site, "/daily?date=2027-02-26&days=7")
    validator("protocol.json", "DailyPuzzles").validate(week)
    (day,) = (await read(site, "/daily?date=2027-03-01"))["days"]
    assert day == week["days"][3]
    assert await read(site, f"/{day['puzzle']['id']}") == day["puzzle"]
    assert {day["puzzle"]["game"] for day in week["days"]} == set(GAMES)


async def test_only_an_answer_for_a_named_day_may_be_cached(site):
    named, today = [
        await site.http.get(f"{site.url}/api/puzzles/daily{query}")
        for query in ("?date=2027-03-01", "")
    ]
    assert "max-age" in named.headers["Cache-Control"]
    assert (today.status, today.headers["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize("game", GAMES)
async def test_a_batch_keeps_to_its_game_and_theme_and_starts_at_its_level(site, game):
    like = shelf.puzzles(game)[0]
    batch = await read(site, f"?game={game}&theme={like.theme}&level={like.level}")
    validator("protocol.json", "Batch").validate(batch)
    assert {(one["game"], one["theme"]) for one in batch["puzzles"]} == {(game, like.theme)}
    assert batch["puzzles"][0]["level"] == like.level


async def test_the_longest_list_that_the_page_sends_is_left_out(site):
    first = [one["id"] for one in (await read(site, "?count=5"))["puzzles"]]
    seen = ",".join([*(f"{n:010x}" for n in range(603)), *first])
    second = [one["id"] for one in (await read(site, f"?count=5&seen={seen}"))["puzzles"]]
    assert len({*first, *second}) == 10


async def test_bad_questions_are_refused(site):
    queries = "?game=chess ?theme=luck ?level=6 ?count=0 ?count=51 /daily?days=15"
    for query in f"{queries} /daily?date=2027-02-30 /daily?date=9999-12-31&days=2".split():
        status, answer = await site.request("GET", f"/api/puzzles{query}")
        assert (status, answer["error"]) == (400, "malformed"), query
    status, answer = await site.request("GET", "/api/puzzles/0000000000")
    assert (status, answer["error"]) == (404, "no_such_puzzle")

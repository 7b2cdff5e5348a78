import asyncio

import pytest

from loegn.server.access.quota import Quota
from loegn.server.http import progress
from loegn.server.limits import Limits
from tests.support.databases import Sqlite
from tests.support.phones import Phone, lose


async def after_games(site, games):
    """Ida has thrown each away with a bid that she knew to be false."""
    ida, bo = await Phone.new(site, "Ida"), await Phone.new(site, "Bo")
    host = await ida.lay()
    players = [host, await bo.sit(host.code)]
    for _ in range(games):
        await lose(players, host)
    return ida, bo


async def settled(phone):
    async with asyncio.timeout(60):
        while (kind := (await phone.me("/progress"))["kinds"][0])["pending"]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return kind


async def test_a_new_player_has_neither_progress_nor_puzzles_and_a_stranger_is_refused(either_site):
    ida = await Phone.new(either_site, "Ida")
    assert await ida.me("/progress") == {"kinds": []}
    assert await ida.me("/puzzles") == {"puzzles": [], "pending": 0}
    for route in ("progress", "puzzles"):
        refusal = await Phone(either_site, None).refusal(f"GET /api/players/me/{route}")
        assert refusal == "unknown_player"


async def test_the_latest_games_are_pending_at_first_and_then_charted(either_site, monkeypatch):
    monkeypatch.setattr(progress, "_CHARTED", 2)
    ida, _ = await after_games(either_site, 3)
    (first,) = (await ida.me("/progress"))["kinds"]
    assert (first["game"], first["games"], first["pending"]) == ("dice", [], 2)
    kind = await settled(ida)
    assert kind["games"] == (await ida.games())[1::-1]
    for game, point in zip(kind["games"], kind["progress"]["points"], strict=True):
        lost = -(await ida.me(f"/games/{game['id']}/0"))["skill"]
        assert point["cost"] * point["decisions"] == pytest.approx(lost, abs=1e-3)


async def test_asking_for_puzzles_is_enough_to_get_your_own(site, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE", 60)
    ida, _ = await after_games(site, 5)
    answer = await ida.me("/puzzles")
    assert answer["pending"] == 0
    assert {puzzle["view"]["seat"] for puzzle in answer["puzzles"]} == {0}


async def test_a_damaged_game_is_left_out_and_holds_up_no_other(site, tmp_path):
    ida, _ = await after_games(site, 2)
    await Sqlite(tmp_path).query("UPDATE loegn_result SET entry_checksum = 0 WHERE number = 2")
    assert (await settled(ida))["games"] == (await ida.games())[1:]


async def test_games_wait_while_the_quota_is_needed_for_reviews(site, monkeypatch):
    (quota := Quota(Limits())).count_work(29)
    monkeypatch.setattr(progress, "_PATIENCE", 60)
    monkeypatch.setattr("loegn.server.access.admission.Admission.quota", lambda *_: quota)
    ida, _ = await after_games(site, 1)
    assert await ida.me("/puzzles") == {"puzzles": [], "pending": 1}
    await ida.me(f"/games/{(await ida.games())[0]['id']}/0")
    assert (await ida.me("/puzzles"))["pending"] == 0

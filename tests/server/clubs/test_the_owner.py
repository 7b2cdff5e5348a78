"""What whoever runs the server can do for a club: let a keeper back in, back it up, and move it."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from loegn.storage.lasting.schema import NAMES
from loegn.storage.sqlite.folder import DATABASE
from tests.support.nights import Night
from tests.support.phones import Club, Phone, lose
from tests.support.process import ServerProcess
from tests.support.sockets import Site


async def loegn(*arguments):
    command = [sys.executable, "-m", "loegn", *map(str, arguments)]
    return await asyncio.to_thread(subprocess.run, command, capture_output=True, encoding="utf-8")


async def test_a_keeper_is_let_back_in_once_while_the_server_runs(either_site, database, tmp_path):
    club, where = await Club.found(either_site), ("--data", tmp_path, *database.arguments)
    way = json.loads((await loegn("keeper", *where, "--json")).stdout)
    assert (way["club"], way["keeper"]) == ("Fredagsbar", "Anna")
    anna, eve = await Phone.new(either_site, "Anna"), await Phone.new(either_site, "Eve")
    assert (await anna.ask(f"POST {club.path}/door", invitation=way["link"]))[
        "for_keeper"
    ] == "Anna"
    for _ in range(2):
        assert (await anna.ask(f"POST {club.path}/members", invitation=way["link"]))["you"] == 0
    assert (await anna.me())["clubs"][0]["keeper"]
    assert (
        await eve.refusal(f"POST {club.path}/members", invitation=way["link"]) == "bad_invitation"
    )


async def test_among_several_clubs_one_must_be_named(site, tmp_path):
    club = await Club.found(site)
    await club.bo.ask("POST /api/clubs", name="Familien")
    unnamed = await loegn("keeper", "--data", tmp_path)
    assert (unnamed.returncode, club.id in unnamed.stderr) == (2, True)
    named = await loegn("keeper", " FREDAGSBAR", "--name", "carl", "--data", tmp_path)
    assert "Carl, a keeper of Fredagsbar" in named.stdout


async def test_a_backup_moved_into_postgres_has_everything(site, tmp_path, postgres):
    club = await Club.found(site)
    code = (await club.bo.ask("POST /api/players/me/recovery"))["code"]
    night = await Night.hold(site, 3, club.anna, club=club.id, real_cups=True)
    await night.enter("Bo", player=club.bo.token)
    await night.call(1)
    await night.settle_round()
    await night.call(2)
    players = await club.table()
    await lose(players, players[1])
    await club.score([0, 1], 1)
    await lose(players, players[2])  # which nobody has yet entered in the book
    await club.bo.ask(f"GET /api/tables/{players[0].code}/games/1/0")
    (copy := tmp_path / "copy").mkdir()
    assert (await loegn("backup", copy / DATABASE, "--data", tmp_path)).returncode == 0
    with closing(sqlite3.connect(copy / DATABASE)) as db:
        found = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        assert {name for (name,) in found} == {*NAMES, "tables", "pages", "chunks"}
        assert all(db.execute(f"SELECT * FROM {name}").fetchall() for name in NAMES)

    async def everything():
        paths = [f"{club.path}{part}" for part in ("", "/standings", "/book")]
        paths += [f"{night.path}{part}" for part in ("", "/standings.csv")]
        texts = [await club.bo.text(path) for path in (*paths, "/api/players/me/export")]
        return [text.replace(club.bo.site.url, "") for text in texts]  # a link names its server

    before, url = await everything(), postgres.new_database()
    assert (await loegn("migrate", "--data", copy, "--database", url)).returncode == 0
    with ServerProcess(copy, "--database", url) as server:
        async with Site(server.url) as club.bo.site:
            assert await everything() == before
            await club.bo.ask("POST /api/players/devices", code=code)
            await club.admit(await Phone.new(club.bo.site, "Dagny"))
            night.organiser.site = club.bo.site
            assert (await night.settle_round())["phase"] == "between"

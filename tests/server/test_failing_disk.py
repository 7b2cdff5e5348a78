import sqlite3
from contextlib import closing

import pytest

from loegn.storage.folder import DATABASE
from tests.support.sockets import Site, caught_up, on_turn


async def test_a_full_disk_refuses_the_move_tells_the_table_and_recovers(site, tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot cap the size of files")
    players = await site.party(turn_seconds=15)
    mover, turn = on_turn(players), players[0].turn
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))  # no file can grow
    try:
        answer = await mover.send("move", id="once", turn=turn, move="1x2")
        await caught_up(players)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert answer["error"] == "not_stored"
    assert {(p.turn, p.table["stalled"], p.clock["running"]) for p in players} == {
        (turn, True, False)
    }
    await mover.until(lambda mover: not mover.table["stalled"])
    await mover.do("move", id="once", turn=turn, move="1x2")
    assert (mover.turn, mover.clock["running"]) == (turn + 1, True)


async def test_one_damaged_table_does_not_stop_the_others(process, tmp_path):
    async with Site(process.url) as site:
        broken, whole = await site.lay(), await site.lay()
        process.stop()
        with closing(sqlite3.connect(tmp_path / DATABASE)) as db, db:
            sql = "UPDATE tables SET data = replace(data, 'Anna', 'Anne') WHERE code = ?"
            db.execute(sql, [broken.code])
        process.start()
        assert (await broken.connect()).bye == "table_damaged"
        await (await whole.connect()).do("add_bot", level="easy")


async def test_tokens_are_not_stored(site, tmp_path):
    host = await site.lay()
    stored = b"".join(file.read_bytes() for file in tmp_path.glob(f"{DATABASE}*"))
    assert host.code.encode() in stored
    assert host.token.encode() not in stored

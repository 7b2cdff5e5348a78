"""A store from each released format, with what it held. Add to them; never change one."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec import json as wire_json

from loegn.storage.folder import DATABASE
from loegn.storage.sqlite import SqliteStore
from loegn.storage.store import VERSION
from loegn.table import book, evening
from loegn.table.view import table_view

RELEASED = Path(__file__).parent / "released"


def within(old, new):
    """Later versions may add fields, but lose nothing."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("version", range(1, VERSION + 1))
async def test_it_opens_whole_and_plays_on(version, tmp_path):
    shutil.copy(RELEASED / f"{version}.sqlite3", tmp_path / DATABASE)
    store = SqliteStore(tmp_path)
    for code, held in json.loads((RELEASED / f"{version}.json").read_bytes()).items():
        table = await store.load(code)
        found = {
            "record": book.export(table, await store.book(table)),
            "table": table_view(table),
            "views": [table.sitting.match.view(seat) for seat in range(3)],
        }
        assert within(held, json.loads(wire_json.encode(found)))
        table = evening.attend(evening.reopen(table, 0), [p.key for p in table.people], 0)
        assert evening.tick(table, table.deadline, Random(0)).turn == table.turn + 1
    await store.close()

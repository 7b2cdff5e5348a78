import pytest

from loegn.storage.postgres import PostgresStore
from loegn.storage.sqlite import SqliteStore


@pytest.fixture(params=["sqlite", "postgres"])
async def store(request, tmp_path):
    if request.param == "sqlite":
        opened = SqliteStore(tmp_path)
    else:
        url = request.getfixturevalue("postgres").new_database()
        opened = await PostgresStore.open(url, "http://127.0.0.1:1")
    yield opened
    await opened.close()

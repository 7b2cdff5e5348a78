import pytest

from loegn.storage.sqlite import SqliteStore


@pytest.fixture
async def store(tmp_path):
    yield (opened := SqliteStore(tmp_path))
    await opened.close()

import asyncio

import asyncpg
import pytest

from loegn.storage.postgres import PostgresStore
from loegn.storage.store import Elsewhere
from tests.support.evening import Evening
from tests.support.refusals import refused

TABLE = Evening().table


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def nodes(url):
    opened = await asyncio.gather(*(PostgresStore.open(url, f"node {n}") for n in range(3)))
    await opened[0].add(TABLE)
    yield opened
    await asyncio.gather(*(store.close() for store in opened))


async def execute(url, sql):
    connection = await asyncpg.connect(url)
    await connection.execute(sql)
    await connection.close()


async def test_of_nodes_that_claim_at_once_one_owns_and_the_others_are_sent_there(nodes):
    for _ in range(10):
        found = await asyncio.gather(*(node.claim(TABLE.code) for node in nodes))
        owner = found.index(TABLE)
        assert found.count(Elsewhere(f"node {owner}", TABLE)) == 2
        await nodes[owner].release(TABLE.code)


async def test_an_old_owner_cannot_write_even_while_it_believes_that_it_may(nodes, url):
    old, new, _ = nodes
    await old.claim(TABLE.code)
    await execute(url, "UPDATE loegn_tables SET owner = 'a node that has gone'")
    await new.claim(TABLE.code)
    assert old.holds(TABLE.code)
    with refused("moving"):
        await old.save(TABLE.but(locked=True))
    assert (old.holds(TABLE.code), await new.load(TABLE.code)) == (False, TABLE)


async def test_a_newer_format_is_refused(nodes, url):
    await execute(url, "UPDATE loegn_store SET version = 99")
    with refused("newer_store"):
        await PostgresStore.open(url, "")

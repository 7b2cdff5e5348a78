"""What the server counts on, from every store."""

import asyncio

from tests.support.evening import Evening


async def test_a_table_and_its_book_come_back_as_they_were_saved(store):
    night = Evening()
    assert await store.add(night.table)
    assert await store.claim(night.table.code) == night.table
    night.start().lose_dice_game("Bo")
    await store.save(night.table, night.pages[0])
    assert await store.load(night.table.code) == night.table
    assert await store.book(night.table) == night.pages


async def test_a_code_is_given_once(store):
    table = Evening().table
    assert [await store.add(table), await store.add(table.but(locked=True))] == [True, False]
    assert (await store.load(table.code), await store.load("OTHER")) == (table, None)


async def test_tables_that_save_together_are_all_kept(store):
    tables = [Evening().table.but(code=f"T{n}") for n in range(40)]
    for table in tables:
        await store.add(table)
        await store.claim(table.code)
    await asyncio.gather(*(store.save(table.but(games=n)) for n, table in enumerate(tables)))
    assert [(await store.load(table.code)).games for table in tables] == [*range(40)]


async def test_only_abandoned_tables_expire(store):
    for code in ("OLD", "OPEN"):
        await store.add(Evening().table.but(code=code))
    await store.expire(days=1, spare=[])
    assert await store.count() == 2
    await store.expire(days=-1, spare=["OPEN"])
    assert (await store.count(), await store.load("OLD")) == (1, None)

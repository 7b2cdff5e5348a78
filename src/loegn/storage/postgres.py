"""The shared store, and all the coordination that several servers need.

Each table has at most one owner. Claiming a table raises its epoch in the same statement that
reads it, and every write names the epoch in the same statement that makes it. So once a table has
been taken over, its old owner cannot write, however long it was frozen.
"""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import asyncpg

from loegn.errors import Unavailable
from loegn.storage import database
from loegn.storage.batches import Batcher
from loegn.storage.lease import Lease
from loegn.storage.store import Elsewhere, moved, seal, unseal_book, unseal_table
from loegn.table.book import Page
from loegn.table.table import Table

log = logging.getLogger(__name__)

_CLAIM = """
UPDATE loegn_tables SET owner = $2, epoch = epoch + 1, seq = 0
WHERE code = $1 AND (
    owner = $2 OR coalesce((SELECT expires < now() FROM loegn_nodes WHERE id = owner), true)
)
RETURNING epoch, checksum, data
"""

# `seq` keeps a write that was given up on from landing on top of a later one.
_COMMIT = """
WITH written AS (
    UPDATE loegn_tables AS t SET seq = w.seq, touched = now(), checksum = w.checksum, data = w.data
    FROM unnest(
        $1::text[], $2::int8[], $3::int8[], $4::int8[], $5::bytea[],
        $6::int4[], $7::int8[], $8::bytea[]
    ) AS w (code, epoch, seq, checksum, data, number, page_checksum, page)
    WHERE t.code = w.code AND t.epoch = w.epoch AND t.seq < w.seq
    RETURNING w.code, w.epoch, w.number, w.page_checksum, w.page
), booked AS (
    INSERT INTO loegn_pages (code, number, checksum, data)
    SELECT code, number, page_checksum, page FROM written WHERE page IS NOT NULL
    ON CONFLICT (code, number) DO UPDATE SET checksum = excluded.checksum, data = excluded.data
)
SELECT code, epoch FROM written
"""


@dataclass(slots=True)
class _Hold:
    epoch: int
    term: int
    seq: int = 0


class _Write(NamedTuple):
    code: str
    epoch: int
    seq: int
    checksum: int
    data: bytes
    page_number: int
    page_checksum: int | None
    page: bytes | None


class PostgresStore:
    def __init__(self, pool: asyncpg.Pool, secret: str, node_url: str) -> None:
        self.relay_secret: str | None = secret
        self._pool = pool
        self._lease = Lease(self._query, node_url)
        self._holds: dict[str, _Hold] = {}
        self._writes = Batcher(self._commit)
        self._failing = False

    @classmethod
    async def open(cls, url: str, node_url: str) -> Self:
        """`node_url` is where the other nodes reach this one."""
        store = cls(*await database.connect(url), node_url)
        await store._lease.begin()
        return store

    async def add(self, table: Table) -> bool:
        sql = """INSERT INTO loegn_tables (code, checksum, data) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING RETURNING code"""
        return bool(await self._query(sql, table.code, *seal(table)))

    async def claim(self, code: str) -> Table | Elsewhere | None:
        term = self._lease.term
        if not self._lease.valid:
            raise moved()
        for epoch, *row in await self._query(_CLAIM, code, self._lease.node):
            self._holds[code] = _Hold(epoch, term)
            return unseal_table(row)
        sql = """SELECT url, checksum, data FROM loegn_tables
                 LEFT JOIN loegn_nodes ON id = owner WHERE code = $1"""
        for url, *row in await self._query(sql, code):
            if url is None:  # its owner let go between the two statements
                raise moved()
            return Elsewhere(url, unseal_table(row))
        return None

    def holds(self, code: str) -> bool:
        hold = self._holds.get(code)
        return hold is not None and hold.term == self._lease.term and self._lease.valid

    async def release(self, code: str) -> None:
        if hold := self._holds.pop(code, None):
            with suppress(Unavailable):  # then it stays ours, which does no harm
                sql = "UPDATE loegn_tables SET owner = NULL WHERE code = $1 AND epoch = $2"
                await self._query(sql, code, hold.epoch)

    async def save(self, table: Table, page: Page | None = None) -> None:
        if (hold := self._holds.get(table.code)) is None:
            raise moved()
        hold.seq += 1
        booked = seal(page) if page else (None, None)
        write = _Write(table.code, hold.epoch, hold.seq, *seal(table), table.pages, *booked)
        if (table.code, hold.epoch) not in await self._writes.submit(write):
            hold.term = -1
            raise moved()

    async def load(self, code: str) -> Table | None:
        found = await self._query("SELECT checksum, data FROM loegn_tables WHERE code = $1", code)
        return unseal_table(found[0]) if found else None

    async def book(self, table: Table) -> list[Page]:
        sql = """SELECT checksum, data FROM loegn_pages
                 WHERE code = $1 AND number <= $2 ORDER BY number"""
        return unseal_book(await self._query(sql, table.code, table.pages))

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM loegn_tables"))[0][0])

    async def expire(self, days: float, spare: Collection[str]) -> None:
        await self._query("DELETE FROM loegn_nodes WHERE expires < now() - interval '1 hour'")
        sql = """DELETE FROM loegn_tables
                 WHERE touched < now() - $1::float8 * interval '1 day' AND code <> ALL($2::text[])
                 AND NOT EXISTS (SELECT FROM loegn_nodes WHERE id = owner AND id <> $3)"""
        await self._query(sql, days, list(spare), self._lease.node)

    def is_ready(self) -> bool:
        return self._lease.valid and not self._failing

    async def close(self) -> None:
        await self._writes.finish()
        await self._lease.end()
        self._pool.terminate()

    async def _commit(self, batch: list[_Write]) -> set[tuple[str, int]]:
        return {
            (code, epoch) for code, epoch in await self._query(_COMMIT, *zip(*batch, strict=True))
        }

    async def _query(self, sql: str, *values: object) -> list[Any]:
        try:
            async with self._pool.acquire(timeout=database.PATIENCE) as connection:
                rows: list[Any] = await connection.fetch(sql, *values)
        except database.FAILURES as error:
            if not self._failing:  # only the kind, since PostgreSQL may quote the row
                log.error("The database failed: %s", type(error).__name__)
            self._failing = True
            raise Unavailable(
                "not_stored", "The server cannot reach its database. Try again."
            ) from None
        if self._failing:
            log.info("The database answers again.")
        self._failing = False
        return rows

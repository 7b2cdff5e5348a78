"""The embedded store: one SQLite file, reached through one connection on a thread of its own."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import json

from loegn.errors import Unavailable
from loegn.storage import folder
from loegn.storage.batches import Batcher
from loegn.storage.store import decode_page, decode_table
from loegn.table.book import Page
from loegn.table.table import Table

log = logging.getLogger(__name__)
T = TypeVar("T")


class _Write(NamedTuple):
    code: str
    state: bytes
    page_number: int
    page: bytes | None


class SqliteStore:
    def __init__(self, data: Path) -> None:
        self._db = folder.open_database(data)
        self._thread = ThreadPoolExecutor(1, "store")
        self._writes: Batcher[_Write] = Batcher(lambda batch: self._run(self._commit, batch))

    async def add(self, table: Table) -> bool:
        sql = "INSERT OR IGNORE INTO tables (code, touched, state) VALUES (?, ?, ?) RETURNING code"
        return bool(await self._query(sql, table.code, int(time.time()), json.encode(table)))

    async def save(self, table: Table, page: Page | None = None) -> None:
        encoded = json.encode(page) if page else None
        await self._writes.submit(_Write(table.code, json.encode(table), table.pages, encoded))

    async def load(self, code: str) -> Table | None:
        found = await self._query("SELECT state FROM tables WHERE code = ?", code)
        return decode_table(found[0]) if found else None

    async def book(self, table: Table) -> list[Page]:
        sql = "SELECT page FROM pages WHERE code = ? AND number <= ? ORDER BY number"
        return [decode_page(page) for page in await self._query(sql, table.code, table.pages)]

    async def close(self) -> None:
        await self._writes.finish()
        await self._run(self._db.close)
        self._thread.shutdown()

    def _commit(self, batch: list[_Write]) -> None:
        now = int(time.time())
        with self._db:
            self._db.execute("BEGIN")
            self._db.executemany(
                "UPDATE tables SET touched = ?, state = ? WHERE code = ?",
                [(now, write.state, write.code) for write in batch],
            )
            self._db.executemany(
                "REPLACE INTO pages (code, number, page) VALUES (?, ?, ?)",
                [(write.code, write.page_number, write.page) for write in batch if write.page],
            )

    async def _query(self, sql: str, *values: object) -> list[bytes]:
        return await self._run(lambda: [row[0] for row in self._db.execute(sql, values)])

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            log.error("The store failed: %s", error)
            raise Unavailable(
                "not_stored", "The server cannot reach its disk. Try again."
            ) from None

"""The embedded store: one SQLite file, reached through one connection on a thread of its own."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec import json

from loegn.errors import Unavailable
from loegn.storage import folder
from loegn.storage.batches import Batcher
from loegn.storage.store import Sealed, seal, unseal_book, unseal_table
from loegn.table.book import Page
from loegn.table.table import Table

log = logging.getLogger(__name__)
T = TypeVar("T")


class _Write(NamedTuple):
    code: str
    table: Sealed
    page_number: int
    page: Sealed | None


class SqliteStore:
    """The folder's lock makes this process the owner of every table in it."""

    relay_secret: str | None = None

    def __init__(self, data: Path) -> None:
        self._opened = ExitStack()
        self._db = self._opened.enter_context(folder.owned(data))
        self._thread = ThreadPoolExecutor(1, "store")
        self._failing = False
        self._writes: Batcher[_Write, None] = Batcher(lambda batch: self._run(self._commit, batch))

    async def add(self, table: Table) -> bool:
        sql = "INSERT OR IGNORE INTO tables (code, touched, checksum, data) VALUES (?, ?, ?, ?)"
        values = table.code, int(time.time()), *seal(table)
        added = await self._run(lambda: self._db.execute(sql, values).rowcount == 1)
        self._failing = False
        return added

    async def claim(self, code: str) -> Table | None:
        return await self.load(code)

    def holds(self, code: str) -> bool:
        return True

    async def release(self, code: str) -> None:
        pass

    async def save(self, table: Table, page: Page | None = None) -> None:
        write = _Write(table.code, seal(table), table.pages, seal(page) if page else None)
        await self._writes.submit(write)
        self._failing = False

    async def load(self, code: str) -> Table | None:
        sql = "SELECT checksum, CAST(data AS BLOB) FROM tables WHERE code = ?"
        found = await self._query(sql, code)
        return unseal_table(found[0]) if found else None

    async def book(self, table: Table) -> list[Page]:
        sql = """SELECT checksum, CAST(data AS BLOB) FROM pages
                 WHERE code = ? AND number <= ? ORDER BY number"""
        return unseal_book(await self._query(sql, table.code, table.pages))

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM tables"))[0][0])

    async def expire(self, days: float, spare: Collection[str]) -> None:
        sql = (
            "DELETE FROM tables WHERE touched < ? AND code NOT IN (SELECT value FROM json_each(?))"
        )
        await self._query(sql, time.time() - days * 86400, json.encode(list(spare)).decode())

    def is_ready(self) -> bool:
        return not self._failing

    async def close(self) -> None:
        await self._writes.finish()
        await self._run(self._opened.close)
        self._thread.shutdown()

    def _commit(self, batch: list[_Write]) -> None:
        now = int(time.time())
        with self._db:
            self._db.execute("BEGIN")
            self._db.executemany(
                "UPDATE tables SET touched = ?, checksum = ?, data = ? WHERE code = ?",
                [(now, *write.table, write.code) for write in batch],
            )
            self._db.executemany(
                "REPLACE INTO pages (code, number, checksum, data) VALUES (?, ?, ?, ?)",
                [(write.code, write.page_number, *write.page) for write in batch if write.page],
            )

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(sql, values).fetchall())

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            done = await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            if not self._failing:
                log.error("The store failed: %s", error)
            self._failing = True
            raise Unavailable("not_stored", "The server cannot use its disk. Try again.") from None
        return done

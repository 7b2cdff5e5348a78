"""What the server needs of a store, and the form in which every store keeps things."""

import logging
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from msgspec import DecodeError, json

from loegn.errors import Busy, Refusal, Unavailable
from loegn.table.book import Page
from loegn.table.table import Table

log = logging.getLogger(__name__)

VERSION = 1
"""Of the stored form. Raise it, and migrate, when old rows would no longer decode as they were."""


class Elsewhere(NamedTuple):
    """Another node owns the table."""

    url: str
    table: Table


def moved() -> Busy:
    return Busy("moving", "The table is moving to another server. Try again in a moment.")


class Store(Protocol):
    """Each write is durable when it returns. A store that cannot work raises `Unavailable`."""

    relay_secret: str | None
    """Known to all the nodes that share the store, if it can be shared."""

    async def add(self, table: Table) -> bool:
        """Keep a new table, unless its code is taken."""

    async def claim(self, code: str) -> Table | Elsewhere | None:
        """Become the table's one owner, unless it has one."""

    def holds(self, code: str) -> bool:
        """Whether it is certain, right now, that nobody else has claimed the table since."""

    async def release(self, code: str) -> None: ...

    async def save(self, table: Table, page: Page | None = None) -> None:
        """Keep a claimed table and the newest page of its book: both, or neither."""

    async def load(self, code: str) -> Table | None: ...

    async def book(self, table: Table) -> list[Page]: ...

    async def count(self) -> int: ...

    async def expire(self, days: float, spare: Collection[str]) -> None:
        """Delete the tables that have not been saved for so long, except those spared."""

    def is_ready(self) -> bool: ...

    async def close(self) -> None: ...


class Sealed(NamedTuple):
    """JSON with a checksum, so that damage cannot pass for other dice."""

    checksum: int
    data: bytes


_encode = json.Encoder().encode
_tables = json.Decoder(Table)
_pages: json.Decoder[Page] = json.Decoder(Page)


def seal(value: Table | Page) -> Sealed:
    data = _encode(value)
    return Sealed(crc32(data), data)


def unseal_table(row: Sequence[Any]) -> Table:
    table: Table = _unseal(Sealed(*row), _tables)
    return table


def unseal_book(rows: Sequence[Sequence[Any]]) -> list[Page]:
    return [_unseal(Sealed(*row), _pages) for row in rows]


def check_version(version: int, where: str) -> int:
    if version > VERSION:
        raise Unavailable(
            "newer_store",
            f"The tables in {where} are in format {version}, and this version of loegn reads "
            f"format {VERSION}. Upgrade loegn. Nothing was changed.",
        )
    return version


def _unseal(sealed: Sealed, decoder: json.Decoder[Any]) -> Any:
    try:
        if crc32(sealed.data) == sealed.checksum:
            return decoder.decode(sealed.data)
    except (DecodeError, UnicodeError, Refusal):
        pass  # the cause may quote a secret
    log.error("A stored table is damaged. It is left as it is, and the others go on.")
    raise Refusal("table_damaged", "This table's stored data is damaged. Lay a new table.")

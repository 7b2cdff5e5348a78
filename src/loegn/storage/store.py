"""What the server needs of a store."""

from typing import Protocol

from msgspec import DecodeError, json

from loegn.errors import Refusal, Unavailable
from loegn.table.book import Page
from loegn.table.table import Table


class Store(Protocol):
    """Each write is durable when it returns. A store that cannot work raises `Unavailable`."""

    async def add(self, table: Table) -> bool:
        """Keep a new table, unless its code is taken."""

    async def save(self, table: Table, page: Page | None = None) -> None:
        """Keep a table and the newest page of its book: both, or neither."""

    async def load(self, code: str) -> Table | None: ...

    async def book(self, table: Table) -> list[Page]: ...

    async def close(self) -> None: ...


_tables = json.Decoder(Table)
_pages: json.Decoder[Page] = json.Decoder(Page)
_DAMAGED = "table_damaged", "This table's stored data is damaged. Lay a new table."


def decode_table(data: bytes) -> Table:
    try:
        return _tables.decode(data)
    except (DecodeError, UnicodeError, TypeError, Refusal):
        # The cause is left out, since it may quote a secret.
        raise Unavailable(*_DAMAGED) from None


def decode_page(data: bytes) -> Page:
    try:
        return _pages.decode(data)
    except (DecodeError, UnicodeError, TypeError):
        raise Unavailable(*_DAMAGED) from None

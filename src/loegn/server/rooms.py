"""All the open tables. A stored table is opened when somebody asks for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from loegn.errors import Illegal, Unavailable
from loegn.server.room import CHANCE, Room
from loegn.storage.store import Store
from loegn.table import codes
from loegn.table.table import Table


class Rooms:
    def __init__(self, store: Store, bot_pace: float) -> None:
        self.store = store
        self._bot_pace = bot_pace
        self._open: dict[str, Room] = {}

    async def lay(self, make: Callable[[str], Table]) -> Table:
        """Store the table that `make` gives for a free code."""
        while not await self.store.add(table := make(codes.draw(CHANCE))):
            pass
        return table

    async def find(self, typed: str) -> Room:
        code = codes.clean(typed)
        if code not in self._open:
            table = await self.store.load(code)
            if table is None:
                raise Illegal("no_such_table", "There is no table with that code.")
            if code not in self._open:  # another request may have opened it meanwhile
                self._open[code] = Room(table, self.store, self._bot_pace)
        return self._open[code]

    async def close(self) -> None:
        await asyncio.gather(*map(_close, self._open.values()))


async def _close(room: Room) -> None:
    with suppress(Unavailable):  # every move is stored already; only the clock's last seconds go
        await room.close()

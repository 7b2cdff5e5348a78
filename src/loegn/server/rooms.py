"""All the open tables. A stored table is opened when somebody asks for it, and closed when idle."""

import asyncio
from collections.abc import Callable
from random import Random

from loegn.errors import Busy, Illegal
from loegn.server.room import Room
from loegn.server.settings import Settings
from loegn.storage.store import Store
from loegn.table import codes
from loegn.table.table import Table

KEPT_DAYS = 90
"""A table that nothing has happened at for this long is deleted."""


class Rooms:
    def __init__(self, store: Store, settings: Settings, chance: Random) -> None:
        self.store = store
        self.chance = chance
        self.open: dict[str, Room] = {}
        self._settings = settings
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._asked_for: set[str] = set()
        self._stored = 0
        self._closing = False

    async def count(self) -> None:
        self._stored = await self.store.count()

    async def lay(self, make: Callable[[str], Table]) -> Table:
        """Store the table that `make` gives for a free code."""
        if self._stored >= self._settings.limits.tables:
            raise Busy("server_full", "The server has no room for another table.")
        while not await self.store.add(table := make(codes.draw(self.chance))):
            pass
        self._stored += 1
        return table

    async def find(self, typed: str) -> Room:
        code = codes.clean(typed)
        if code not in self.open:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._open(code))
            await asyncio.shield(self._opening[code])
        if self._closing:
            raise Busy("closing", "The server is closing. It should be back shortly.")
        self._asked_for.add(code)
        return self.open[code]

    async def close_idle(self) -> None:
        """Close the empty rooms that nobody has asked for since the last call."""
        asked_for, self._asked_for = self._asked_for, set()
        idle = [c for c, room in self.open.items() if not room.guests and c not in asked_for]
        await asyncio.gather(*map(self._close_unless_wanted, idle))

    async def expire(self) -> None:
        await self.store.expire(KEPT_DAYS, spare=[*self.open, *self._opening])
        await self.count()

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*(room.close() for room in self.open.values()))

    async def _open(self, code: str) -> Room:
        try:
            if (table := await self.store.load(code)) is None:
                raise Illegal("no_such_table", "There is no table with that code.")
            self.open[code] = Room(table, self.store, self.chance, self._settings.bot_pace)
            self._asked_for.add(code)
            return self.open[code]
        finally:
            del self._opening[code]

    async def _close_unless_wanted(self, code: str) -> None:
        room = self.open[code]
        await room.keep_clock()
        if code not in self._asked_for and not room.guests:
            del self.open[code]
            room.stop()

"""The one owner of an open table.

Changes happen one at a time. Each is stored before it becomes the room's table, and becomes the
room's table before anyone is told. Who is present is the exception: it is no move, and is stored
only along with the next one.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from random import SystemRandom

from loegn.errors import Illegal, Unavailable
from loegn.server.bot_seats import BotSeats
from loegn.server.guest import Guest
from loegn.storage.store import Store
from loegn.table import book, evening
from loegn.table.commands import Command
from loegn.table.table import Table
from loegn.table.view import clock_view, table_view

log = logging.getLogger(__name__)

CHANCE = SystemRandom()
_RETRY_SECONDS = 1.0

Step = Callable[[Table, float], Table]


class Room:
    def __init__(self, table: Table, store: Store, bot_pace: float) -> None:
        self._loop = asyncio.get_running_loop()
        self.table = evening.reopen(table, self._loop.time())
        self.guests: list[Guest] = []
        self._store = store
        self._seen = table_view(self.table)
        self._one_at_a_time = asyncio.Lock()
        self._bots = BotSeats(self._move_for_bot, bot_pace)
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: float | None = None
        self._chores: set[asyncio.Task[None]] = set()

    async def enter(self, guest: Guest) -> None:
        async with self._one_at_a_time:
            self.guests.append(guest)
            await self._take_attendance(newcomer=guest)

    async def exit(self, guest: Guest) -> None:
        async with self._one_at_a_time:
            self.guests.remove(guest)
            await self._take_attendance()

    async def obey(self, guest: Guest, command: Command) -> None:
        await self.change(
            lambda table, now: evening.apply(table, guest.key, command, now, CHANCE),
            guest,
            command.id,
        )

    async def change(self, step: Step, asker: Guest | None = None, done: str | None = None) -> None:
        async with self._one_at_a_time:
            after = step(self.table, self._loop.time())
            if after is not self.table:
                after, page = book.write_up(self.table, after)
                await self._store.save(after, page)
                await self._announce(after, asker, done)
            elif asker is not None:
                await self._show(asker, done)

    async def close(self) -> None:
        """Send everyone away, and store the clock as it stands."""
        async with self._one_at_a_time:
            for guest in self.guests:
                guest.hang_up()
            self.table = evening.attend(self.table, (), self._loop.time())
            self._bots.follow(self.table)
            self._set_alarm(None)
            for chore in self._chores:
                chore.cancel()
            if self.table.clock is not None:
                await self._store.save(self.table)

    async def _take_attendance(self, newcomer: Guest | None = None) -> None:
        keys = {guest.key for guest in self.guests}
        after = evening.attend(self.table, keys, self._loop.time())
        if after is not self.table:
            await self._announce(after)
        elif newcomer is not None:
            await self._show(newcomer)

    async def _announce(
        self, table: Table, asker: Guest | None = None, done: str | None = None
    ) -> None:
        self.table = table
        if (seen := table_view(table)) != self._seen:
            self._seen = seen
        clock = clock_view(table, self._loop.time())
        for guest in self.guests:
            await guest.show(table, self._seen, clock, done if guest is asker else None)
        self._bots.follow(table)
        self._set_alarm(table.deadline)

    async def _show(self, guest: Guest, done: str | None = None) -> None:
        await guest.show(self.table, self._seen, clock_view(self.table, self._loop.time()), done)

    def _set_alarm(self, deadline: float | None) -> None:
        if deadline == self._alarm_at:
            return
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm_at = deadline
        self._alarm = (
            None if deadline is None else self._loop.call_at(deadline, self._ring, deadline)
        )

    def _ring(self, deadline: float) -> None:
        self._alarm = self._alarm_at = None
        # A loop's timer may ring a fraction of a millisecond early.
        self._spawn(
            self._insist(lambda table, now: evening.tick(table, max(now, deadline), CHANCE))
        )

    def _move_for_bot(self, person: int, turn: int, move: object) -> None:
        self._spawn(
            self._insist(
                lambda table, now: evening.bot_move(table, person, turn, move, now, CHANCE)
            )
        )

    async def _insist(self, step: Step) -> None:
        """Make a change that has no sender to try it again."""
        while True:
            try:
                return await self.change(step)
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            except Illegal as refusal:
                return log.debug("A bot was overtaken: %s", refusal.code)

    def _spawn(self, chore: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

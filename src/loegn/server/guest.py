"""One socket at a table, and what it has been told so far."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import Struct, json, structs

from loegn.errors import Refusal
from loegn.games import AnyView
from loegn.server import metrics
from loegn.table.table import Table
from loegn.table.view import ClockView, TableView
from loegn.wire.messages import Bye, Refused, ServerMessage, Sync, Update, id_of

MOST_UNREAD = 256 * 1024
"""Bytes that a client may fall behind before it is cut off, to come back for a fresh view."""

_encode = json.Encoder().encode


class Guest:
    __slots__ = ("_seq", "_socket", "_table", "_transport", "_view", "key", "person")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.key: str | None = None
        """None for a spectator."""
        self.person: int | None = None
        self._socket = socket
        self._transport = transport
        self._seq = 0
        self._table: TableView | None = None
        self._view: AnyView | None = None
        # With the mark out of reach a send never waits, so one slow reader delays nobody.
        transport.set_write_buffer_limits(high=4 * MOST_UNREAD)

    async def send(self, message: ServerMessage) -> None:
        await self.send_frame(_encode(message), WSMsgType.TEXT)

    async def send_frame(self, data: bytes, kind: WSMsgType) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MOST_UNREAD:
            self._transport.abort()
            return
        with suppress(ConnectionError):
            await self._socket.send_frame(data, kind)

    async def refuse(self, why: Refusal, message: bytes | str = b"") -> None:
        metrics.REFUSALS.labels(why.code).inc()
        await self.send(Refused(id_of(message), why.code, why.message, why.details))

    async def show(
        self, table: Table, seen: TableView, clock: ClockView | None, done: str | None
    ) -> None:
        """Bring the client up to date. `seen` is the same object for as long as it is equal."""
        if seen is not self._table and self.key is not None:
            if (holder := table.holder(self.key)) is None:
                await self.turn_away(
                    Refusal("unknown_seat", "You have no seat at this table."), done
                )
                return
            self.person = holder.id
        sitting = table.sitting
        view = sitting.match.view(sitting.seat_of(self.person)) if sitting else None
        self._seq += 1
        message: ServerMessage
        if seen is self._table:
            message = Update(self._seq, table.turn, _changes(self._view, view), clock, done)
        else:
            message = Sync(self._seq, self.person, seen, view, table.turn, clock, done)
        self._table, self._view = seen, view
        await self.send(message)

    async def turn_away(self, why: Refusal, done: str | None = None) -> None:
        await self.send(Bye(why.code, why.message, done))
        self.hang_up()

    def hang_up(self) -> None:
        """Close without waiting for the other end, which may never read or answer."""
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            self._transport.close()


def _changes(old: Struct | None, new: Struct | None) -> dict[str, object]:
    if old is None or new is None:
        return {}
    fields = zip(new.__struct_fields__, structs.astuple(old), structs.astuple(new), strict=True)
    return {name: now for name, was, now in fields if was is not now and was != now}

"""A table's WebSocket, from hello to goodbye."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from aiohttp import WSMsgType, web

from loegn.errors import Busy, Malformed, Refusal, Unavailable
from loegn.server import hints, tokens
from loegn.server.allowance import Allowance
from loegn.server.caller import Caller
from loegn.server.doorman import Doorman
from loegn.server.guest import Guest
from loegn.server.limits import Limits
from loegn.server.outlet import Outlet
from loegn.server.relay import Relay
from loegn.server.room import Room
from loegn.server.rooms import Rooms
from loegn.storage.store import Elsewhere
from loegn.wire import messages
from loegn.wire.decoding import LONGEST
from loegn.wire.messages import PROTOCOL, Ask, Hello, Ping, Pong

HELLO_SECONDS = 7
_MOST_REFUSALS_FOR_SPEED = 50
"""In a minute. After that the client is cut off."""

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, rooms: Rooms, doorman: Doorman, relay: Relay, limits: Limits) -> None:
        self._rooms = rooms
        self._doorman = doorman
        self._relay = relay
        self._limits = limits

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        with self._doorman.connection(self._doorman.caller(request)):
            # Pings are answered below, where they count towards the rate like anything else.
            socket = web.WebSocketResponse(
                compress=False,
                autoping=False,
                max_msg_size=8 * LONGEST,
            )
            await socket.prepare(request)
            if request.transport is not None:
                guest = Guest(Outlet(request.transport))
                try:
                    await self._receive(request, guest, socket)
                except Unavailable as for_now:
                    guest.refuse(for_now)
                except Refusal as for_good:
                    guest.turn_away(for_good)
                finally:
                    guest.outlet.hang_up()
            return socket

    async def _receive(
        self, request: web.Request, guest: Guest, socket: web.WebSocketResponse
    ) -> None:
        hello = await _first_message(socket)
        guest.key = _key_in(hello)
        caller = self._doorman.caller(request)
        place = await caller.find(self._rooms, request.match_info["code"], guest.key)
        if isinstance(place, Elsewhere):
            line = await self._relay.dial(request, place.url, hello)
            passing_back = asyncio.create_task(line.pass_back(guest.outlet))
            try:
                await self._listen(guest, socket, line.pass_on)
            finally:
                passing_back.cancel()
        else:
            self._make_room(place, guest)
            try:
                await place.enter(guest)
                await self._listen(guest, socket, partial(answer, place, guest, caller))
            finally:
                await place.exit(guest)

    def _make_room(self, room: Room, guest: Guest) -> None:
        alike = [other for other in room.guests if other.key == guest.key]
        if guest.key is None and len(alike) >= self._limits.spectators:
            raise Busy("too_many_spectators", "Too many are watching this table.")
        if guest.key is not None:
            for oldest in alike[: max(0, len(alike) + 1 - self._limits.sockets_per_person)]:
                oldest.turn_away(Refusal("too_many_tabs", "This seat is open in too many tabs."))

    async def _listen(
        self,
        guest: Guest,
        socket: web.WebSocketResponse,
        heed: Callable[[bytes | str], Awaitable[None]],
    ) -> None:
        allowed = Allowance(3 * self._limits.messages_per_second, 3, monotonic())
        patience = Allowance(_MOST_REFUSALS_FOR_SPEED, 60, monotonic())
        async for frame in socket:
            guest.outlet.heard = True
            if not allowed.take(monotonic()):
                too_fast = Busy("too_fast", "Too many messages. Slow down.")
                if not patience.take(monotonic()):
                    raise too_fast
                guest.refuse(too_fast, messages.id_of(frame.data) if frame.type in _DATA else None)
            elif frame.type in _DATA:
                await heed(frame.data)
            elif frame.type is WSMsgType.PING:
                guest.outlet.send(frame.data, WSMsgType.PONG)


async def _first_message(socket: web.WebSocketResponse) -> bytes | str:
    with suppress(TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):
            if (frame := await socket.receive()).type in _DATA:
                data: bytes | str = frame.data
                return data
    raise Busy("no_hello", f"Say hello within {HELLO_SECONDS} seconds.")


def _key_in(data: bytes | str) -> str | None:
    hello = messages.decode(data)
    if not isinstance(hello, Hello):
        raise Malformed("The first message must be a hello.")
    if hello.protocol != PROTOCOL:
        raise Malformed(f"This server speaks protocol {PROTOCOL}.", "wrong_protocol")
    return None if hello.token is None else tokens.key_of(hello.token)


async def answer(room: Room, guest: Guest, caller: Caller, data: bytes | str) -> None:
    try:
        match message := messages.decode(data):
            case Ping():
                guest.send(Pong())
            case Ask():
                hints.ask(room, guest, caller, message)
            case Hello():
                raise Malformed("This socket has said hello already.")
            case _:
                await room.obey(guest, message)
    except Refusal as why:
        guest.refuse(why, messages.id_of(data))

"""A table's WebSocket, from hello to goodbye."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from aiohttp import WSMsgType, web

from loegn.errors import Busy, Illegal, Malformed, Refusal, Unavailable
from loegn.games import GAMES
from loegn.server import tokens
from loegn.server.allowance import Allowance
from loegn.server.doorman import Caller, Doorman
from loegn.server.guest import Guest
from loegn.server.limits import Limits
from loegn.server.room import Room
from loegn.server.rooms import Rooms
from loegn.wire import messages
from loegn.wire.decoding import LONGEST
from loegn.wire.messages import PROTOCOL, Advice, Ask, Hello, Ping, Pong

HEARTBEAT_SECONDS = 8
"""A socket this quiet is pinged, and closed if it does not answer in half as long again."""
HELLO_SECONDS = 10
_MOST_REFUSALS_FOR_SPEED = 50
"""In a minute. After that the client is cut off."""

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)

# One thread, so that hard questions wait for each other and never hold up a bot.
_hints = ThreadPoolExecutor(1, "hints")


class Sockets:
    def __init__(self, rooms: Rooms, doorman: Doorman, limits: Limits) -> None:
        self._rooms = rooms
        self._doorman = doorman
        self._limits = limits

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        caller = self._doorman.caller(request)
        with self._doorman.connection(caller):
            # Pings are answered below, where they count towards the rate like anything else.
            socket = web.WebSocketResponse(
                compress=False,
                heartbeat=HEARTBEAT_SECONDS,
                autoping=False,
                max_msg_size=8 * LONGEST,
            )
            await socket.prepare(request)
            if request.transport is not None:
                guest = Guest(socket, request.transport)
                try:
                    guest.key = await _hello(socket)
                    room = await self._room_for(guest, caller, request.match_info["code"])
                    await self._visit(room, guest, socket)
                except Unavailable as for_now:
                    await guest.refuse(for_now)
                except Refusal as for_good:
                    await guest.turn_away(for_good)
                guest.hang_up()
            return socket

    async def _room_for(self, guest: Guest, caller: Caller, code: str) -> Room:
        room = await caller.find(self._rooms, code, guest.key)
        alike = [other for other in room.guests if other.key == guest.key]
        if guest.key is None and len(alike) >= self._limits.spectators:
            raise Busy("too_many_spectators", "Too many are watching this table.")
        if guest.key is not None:
            for oldest in alike[: max(0, len(alike) + 1 - self._limits.sockets_per_person)]:
                await oldest.turn_away(
                    Refusal("too_many_tabs", "This seat is open in too many tabs.")
                )
        return room

    async def _visit(self, room: Room, guest: Guest, socket: web.WebSocketResponse) -> None:
        allowed = Allowance(3 * self._limits.messages_per_second, 3, monotonic())
        patience = Allowance(_MOST_REFUSALS_FOR_SPEED, 60, monotonic())
        try:
            await room.enter(guest)
            async for frame in socket:
                if not allowed.take(monotonic()):
                    too_fast = Busy("too_fast", "Too many messages. Slow down.")
                    if not patience.take(monotonic()):
                        raise too_fast
                    await guest.refuse(too_fast, frame.data if frame.type in _DATA else b"")
                elif frame.type in _DATA:
                    await answer(room, guest, frame.data)
                elif frame.type is WSMsgType.PING:
                    await guest.send_frame(frame.data, WSMsgType.PONG)
        finally:
            await room.exit(guest)


async def _hello(socket: web.WebSocketResponse) -> str | None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            frame = await socket.receive()
    except TimeoutError:
        frame = None
    if frame is None or frame.type not in _DATA:
        raise Busy("no_hello", f"Say hello within {HELLO_SECONDS} seconds.")
    hello = messages.decode(frame.data)
    if not isinstance(hello, Hello):
        raise Malformed("The first message must be a hello.")
    if hello.protocol != PROTOCOL:
        raise Malformed(f"This server speaks protocol {PROTOCOL}.", "wrong_protocol")
    return None if hello.token is None else tokens.key_of(hello.token)


async def answer(room: Room, guest: Guest, data: bytes | str) -> None:
    try:
        match message := messages.decode(data):
            case Ping():
                await guest.send(Pong())
            case Ask():
                await guest.send(Advice(message.id, await _advise(room, guest, message.question)))
            case Hello():
                raise Malformed("This socket has said hello already.")
            case _:
                await room.obey(guest, message)
    except Refusal as why:
        await guest.refuse(why, data)


async def _advise(room: Room, guest: Guest, question: object) -> object:
    sitting, holder = room.table.running, room.table.holder(guest.key)
    if sitting is None or holder is None or (seat := sitting.seat_of(holder.id)) is None:
        raise Illegal("not_playing", "Hints are for those who are in a game.")
    if not room.table.setup.hints:
        raise Illegal("hints_off", "The host has switched hints off.")
    advise, view = GAMES[sitting.game].advise, sitting.match.view(seat)
    return await asyncio.get_running_loop().run_in_executor(_hints, advise, view, question)

"""A table's WebSocket, from hello to goodbye."""

import asyncio

from aiohttp import WSMsgType, web

from loegn.errors import Illegal, Malformed, Refusal
from loegn.games import GAMES
from loegn.server import tokens
from loegn.server.guest import Guest
from loegn.server.room import Room
from loegn.server.rooms import Rooms
from loegn.wire import messages
from loegn.wire.messages import PROTOCOL, Advice, Ask, Hello, Ping, Pong, Refused

HEARTBEAT_SECONDS = 8
"""A socket this quiet is pinged, and closed if it does not answer in half as long again."""
HELLO_SECONDS = 10
LONGEST_MESSAGE = 8192

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            compress=False, heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        guest = Guest(socket, request.transport)
        try:
            guest.key = await _hello(socket)
            room = await self._rooms.find(request.match_info["code"])
        except Refusal as refusal:
            await guest.turn_away(refusal)
            return socket
        await room.enter(guest)
        try:
            async for frame in socket:
                if frame.type in _DATA:
                    await _answer(room, guest, frame.data)
        finally:
            await room.exit(guest)
        return socket


async def _hello(socket: web.WebSocketResponse) -> str | None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            frame = await socket.receive()
        hello = messages.decode(frame.data) if frame.type in _DATA else None
    except TimeoutError:
        hello = None
    if not isinstance(hello, Hello):
        raise Malformed("The first message must be a hello.")
    if hello.protocol != PROTOCOL:
        raise Malformed(f"This server speaks protocol {PROTOCOL}.", "wrong_protocol")
    return None if hello.token is None else tokens.key_of(hello.token)


async def _answer(room: Room, guest: Guest, data: bytes | str) -> None:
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
        await guest.send(Refused(messages.id_of(data), why.code, why.message, why.details))


async def _advise(room: Room, guest: Guest, question: object) -> object:
    sitting = room.table.running
    if sitting is None or (seat := sitting.seat_of(guest.person)) is None:
        raise Illegal("not_playing", "Hints are for those who are in a game.")
    if not room.table.setup.hints:
        raise Illegal("hints_off", "The host has switched hints off.")
    return await asyncio.to_thread(GAMES[sitting.game].advise, sitting.match.view(seat), question)

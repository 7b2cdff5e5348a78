"""Answering a player's question on the side, so that their moves never wait for it."""

import asyncio

from loegn.errors import Illegal, Refusal
from loegn.games import GAMES
from loegn.server.caller import Caller
from loegn.server.guest import Guest
from loegn.server.room import Room
from loegn.server.study import HINTS
from loegn.wire.messages import Advice, Ask

_answering: set[asyncio.Task[None]] = set()


def ask(room: Room, guest: Guest, caller: Caller, asked: Ask) -> None:
    sitting, holder = room.table.running, room.table.holder(guest.key)
    if sitting is None or holder is None or (seat := sitting.seat_of(holder.id)) is None:
        raise Illegal("not_playing", "Hints are for those who are in a game.")
    if not room.table.setup.hints:
        raise Illegal("hints_off", "The host has switched hints off.")
    advise, view = GAMES[sitting.game].advise, sitting.match.view(seat)

    async def answer() -> None:
        try:
            guest.send(Advice(asked.id, await HINTS.do(caller, advise, view, asked.question)))
        except Refusal as why:
            guest.refuse(why, asked.id)

    _answering.add(task := asyncio.create_task(answer()))
    task.add_done_callback(_answering.discard)

"""The ways in which a table changes. Each ends by setting the clocks right.

`now` is in seconds on any steady clock. It may start anew whenever the table is reopened.
"""

from collections.abc import Collection, Iterable
from random import Random
from typing import assert_never

from loegn.errors import Illegal
from loegn.table import board, commands, play, seating
from loegn.table.clock import Clock, keep_time
from loegn.table.commands import Command
from loegn.table.person import Level, Person
from loegn.table.table import Setup, Table

HOST_GRACE = 60.0
"""Seconds that the table waits for its host before someone else may act."""
RECEIPTS_KEPT = 8


def lay(code: str, setup: Setup, host: str, key: str, bots: Iterable[Level] = ()) -> Table:
    table = seating.admit(Table(code=code, setup=setup), host, key)
    for level in bots:
        table = seating.add_bot(table, level)
    return table


def reopen(table: Table, now: float) -> Table:
    """A stored table, with nobody at it yet. No time has passed since it was stored."""
    clock = table.clock and Clock(table.clock.wait, table.clock.left, None)
    return _settle(table.but(present=frozenset(), clock=clock, host_due=None, stalled=False), now)


def join(table: Table, name: str, key: str, now: float) -> Table:
    return table if table.holder(key) else _settle(seating.admit(table, name, key), now)


def attend(table: Table, keys: Collection[str | None], now: float) -> Table:
    """Those who hold these keys are present, and nobody else."""
    present = frozenset(p.id for p in table.people if p.key is not None and p.key in keys)
    return table if present == table.present else _settle(table.but(present=present), now)


def stall(table: Table, stalled: bool, now: float) -> Table:
    return table if stalled == table.stalled else _settle(table.but(stalled=stalled), now)


def tick(table: Table, now: float, chance: Random) -> Table:
    """Let whatever is due by `now` happen."""
    if table.deadline is None or table.deadline > now:
        return table
    if table.deadline == table.host_due:
        return table.but(host_due=None, host_missing=True)
    return _settle(play.time_out(table, chance), now)


def bot_move(
    table: Table, person: int, turn: int, move: object, now: float, chance: Random
) -> Table:
    player = next((p for p in table.people if p.id == person and p.bot), None)
    if player is None or not table.present:
        raise Illegal("too_late", "The bot's moment has passed.")
    if player.key is not None or player.gone:
        table = play.note_stand_in(table, person)
    return _settle(play.move(table, person, turn, move, chance), now)


def apply(table: Table, key: str | None, command: Command, now: float, chance: Random) -> Table:
    """Carry out a command from whoever holds `key`, unless it was carried out before."""
    by = table.holder(key)
    if by is None:
        raise Illegal("not_seated", "Only someone who has joined the table can do that.")
    receipts = table.receipts.get(by.id, ())
    if command.id in receipts:
        return table
    table = table.but(receipts={**table.receipts, by.id: (command.id, *receipts)[:RECEIPTS_KEPT]})
    return _settle(_obey(table, by, command, chance), now)


def _obey(table: Table, by: Person, command: Command, chance: Random) -> Table:
    if _needs_host(command, by) and by.id != table.acting_host:
        raise Illegal("not_host", "Only the host can do that.")
    match command:
        case commands.Move():
            table = seating.take_back(table, by)
            return play.move(table, by.id, command.turn, command.move, chance)
        case commands.Rename():
            return seating.rename(table, by, command.name)
        case commands.Leave():
            return seating.remove(table, by, by)
        case commands.TakeBack():
            return seating.take_back(table, by)
        case commands.SitOut():
            return seating.sit_out(table, table.person(command.person), command.out)
        case commands.StandIn():
            return seating.stand_in(table, table.person(command.person), by)
        case commands.Start():
            return play.start(table, chance)
        case commands.SetUp():
            return play.set_up(table, Setup.read(command.game, command.rules, command.hints))
        case commands.AddBot():
            return seating.add_bot(table, command.level)
        case commands.Remove():
            return seating.remove(table, table.person(command.person), by)
        case commands.Arrange():
            return seating.arrange(table, command.order)
        case commands.HandOver():
            person, to = table.person(command.person), table.person(command.to)
            return seating.hand_over(table, person, to, by)
        case commands.Pause():
            return play.pause(table, command.paused, by)
        case commands.Abandon():
            return play.abandon(table, command.game, by)
        case commands.Correct():
            return board.correct(table, table.person(command.person), command.marks, by)
        case commands.Wipe():
            return board.wipe(table, by)
        case commands.Lock():
            notice = table.with_notice("locked" if command.locked else "unlocked", by)
            return table if command.locked == table.locked else notice.but(locked=command.locked)
    assert_never(command)


def _needs_host(command: Command, by: Person) -> bool:
    if isinstance(command, (commands.SitOut, commands.StandIn)):
        return command.person != by.id
    return isinstance(command, commands.HostCommand)


def _settle(table: Table, now: float) -> Table:
    wait = table.sitting.match.wait if table.sitting else None
    clock = keep_time(table.clock, wait, table.awake, now)
    if table.host in table.present:
        return table.but(clock=clock, host_due=None, host_missing=False)
    if table.host_due is None and not table.host_missing:
        return table.but(clock=clock, host_due=now + HOST_GRACE)
    return table.but(clock=clock)

"""The ways in which a table changes. Each ends by setting the clocks right.

What must be stored gives a `Step`: the new table, and what happened. Who is present and whether the
store works are not news for the store, so those give just a table.

`now` is in seconds on any steady clock. It may start anew whenever the table is reopened.
"""

from collections.abc import Collection, Iterable
from random import Random
from typing import assert_never

from loegn.errors import Illegal
from loegn.frozen import replace
from loegn.table import board, book, commands, direction, identities, play, practice, seating
from loegn.table.clock import Clock, keep_time
from loegn.table.commands import Command
from loegn.table.direction import Orders
from loegn.table.events import Acted, Step
from loegn.table.person import Key, Level, Person, PersonId, PlayerId
from loegn.table.table import Setup, Table, TableTurn

HOST_GRACE = 60.0
"""Seconds that the table waits for its host before someone else may act."""
RECEIPTS_KEPT = 8


def lay(
    code: str, uid: str, setup: Setup, host: str, key: Key, bots: Iterable[Level] = ()
) -> Table:
    table = seating.admit(Table(code=code, uid=uid, setup=setup), host, key)
    for level in bots:
        table = seating.add_bot(table, level)
    return table


def reopen(stored: Table, now: float) -> Table:
    """A stored table, with nobody at it yet. No time has passed since it was stored."""
    clock = stored.clock and Clock(stored.clock.wait, stored.clock.left, None)
    empty = replace(stored, present=frozenset(), clock=clock, host_due=None, stalled=False)
    return _wind(_regather(empty), now)


def attend(table: Table, keys: Collection[Key | None], now: float) -> Table:
    """Those who hold these keys are present, and nobody else."""
    present = frozenset(p.id for p in table.people if p.key is not None and p.key in keys)
    if present == table.present:
        return table
    if table.direction:
        table = direction.welcome(table, present - table.present)
    return _wind(replace(table, present=present), now)


def stall(table: Table, now: float) -> Table:
    return _wind(replace(table, stalled=True), now)


def resume(stalled: Table, stored: Table, keys: Collection[Key | None], now: float) -> Table:
    """Go on from what the store holds, which may be a step further than the table has seen."""
    waiting = replace(
        stored,
        stalled=False,
        clock=stalled.clock if stored.games == stalled.games else None,
        host_due=stalled.host_due,
        host_missing=stalled.host_missing,
    )
    return _wind(attend(_regather(waiting), keys, now), now)


def join(table: Table, name: str, key: Key, now: float, *, program: bool = False) -> Step:
    if table.holder(key):
        return Step(table)
    return Step(_wind(seating.admit(table, name, key, program=program), now))


def follow(table: Table, orders: Orders, now: float) -> Step:
    """Do as the table's tournament says."""
    step = direction.follow(table, orders)
    return step if step.table is table else _settle(step, now)


def may_send_for(table: Table, key: Key | None, id_: PersonId) -> tuple[Person, Person]:
    """The person who is away, and the host who may give them a ticket back to their seat."""
    host = table.holder(key)
    if host is None or host.id != table.acting_host:
        raise Illegal("not_host", "Only the host can do that.")
    seating.check_away(table, person := table.person(id_))
    return person, host


def come_back(table: Table, person: Person, by: Person, key: Key, now: float) -> Step:
    """A seat goes to a browser that has not joined, on the word of `by`."""
    seating.check_away(table, person)
    table = table.with_person(replace(person, key=key, player=None, bot=None))
    return _settle(Step(table, (Acted("handed_over", by, person),)), now)


def erase(table: Table, player: PlayerId, persons: Collection[PersonId], now: float) -> Step:
    return Step(_wind(identities.erase(table, player, persons), now))


def tick(table: Table, now: float, rng: Random) -> Step:
    """Let whatever is due by `now` happen."""
    if table.deadline is None or table.deadline > now:
        return Step(table)
    if table.deadline == table.host_due:
        return Step(replace(table, host_due=None, host_missing=True))
    if table.clock is None or table.deadline != table.clock.deadline:
        return Step(_wind(table, now))  # which brings a stand-in
    return _settle(play.time_out(table, rng), now)


def bot_move(
    table: Table, person: PersonId, turn: TableTurn, move: object, now: float, rng: Random
) -> Step:
    player = next((p for p in table.people if p.id == person and p.bot), None)
    if player is None or not (table.present or table.awake):
        raise Illegal("too_late", "The bot's moment has passed.")
    if not player.regular:
        table = play.note_stand_in(table, person)
    return _settle(play.move(table, person, turn, move, rng), now)


def apply(table: Table, key: Key | None, command: Command, now: float, rng: Random) -> Step:
    """Carry out a command from whoever holds `key`, unless it was carried out before."""
    by = table.holder(key)
    if by is None:
        raise Illegal("not_seated", "Only someone who has joined the table can do that.")
    receipts = table.receipts.get(by.id, ())
    if command.id in receipts:
        return Step(table)
    receipts = (command.id, *receipts)[:RECEIPTS_KEPT]
    table = replace(table, receipts={**table.receipts, by.id: receipts})
    return _settle(_obey(table, by, command, rng), now)


def _obey(table: Table, by: Person, command: Command, rng: Random) -> Step:
    if _needs_host(command, by) and by.id != table.acting_host:
        raise Illegal("not_host", "Only the host can do that.")
    if table.direction and isinstance(command, commands.Rename | commands.Leave | commands.SitOut):
        raise seating.in_tournament()
    if table.practice:
        table = practice.admit(table, command)
    match command:
        case commands.Move() if by.bot is None:
            return play.move(table, by.id, command.turn, command.move, rng)
        case commands.Move():
            table, events = seating.take_back(table, by)
            return play.move(table, by.id, command.turn, command.move, rng).after(*events)
        case commands.Rename():
            return Step(seating.rename(table, by, command.name))
        case commands.Leave():
            return seating.remove(table, by, by)
        case commands.TakeBack():
            return seating.take_back(table, by)
        case commands.SitOut():
            return Step(seating.sit_out(table, table.person(command.person), command.out))
        case commands.StandIn():
            return seating.stand_in(table, table.person(command.person), by)
        case commands.Start():
            return play.start(table, rng)
        case commands.SetUp():
            setup = Setup.read(command.game, command.rules, command.hints)
            return Step(play.set_up(table, setup, command.rules_name))
        case commands.AddBot():
            return Step(seating.add_bot(table, command.level))
        case commands.Remove(lock=True):
            return seating.shut_out(table, table.person(command.person), by)
        case commands.Remove():
            return seating.remove(table, table.person(command.person), by)
        case commands.Arrange():
            return Step(seating.arrange(table, command.order))
        case commands.HandOver():
            person, to = table.person(command.person), table.person(command.to)
            return seating.hand_over(table, person, to, by)
        case commands.Pause():
            return play.pause(table, command.paused, by)
        case commands.Abandon():
            return play.abandon(table, command.game, by)
        case commands.Correct():
            person = table.person(command.person, or_gone=True)
            return board.correct(table, person, command.marks, by)
        case commands.Wipe():
            return board.wipe(table, by)
        case commands.Lock():
            return seating.lock(table, command.locked, by)
        case commands.AllowTalk():
            return Step(replace(table, talk=command.allowed))
    assert_never(command)


def _needs_host(command: Command, by: Person) -> bool:
    if isinstance(command, (commands.SitOut, commands.StandIn)):
        return command.person != by.id
    return isinstance(command, commands.HostCommand)


def _settle(step: Step, now: float) -> Step:
    """Post the step's notices, count its page, and set the clocks."""
    table, events = step
    for event in events:
        if isinstance(event, Acted):
            table = table.with_notice(event.kind, event.by, event.about)
    if book.page_for(step):
        table = replace(table, pages=table.pages + 1)
    return Step(_wind(table, now), events)


def _regather(table: Table) -> Table:
    return replace(table, direction=table.direction and direction.at_rest(table.direction))


def _wind(table: Table, now: float) -> Table:
    if table.direction:
        table = direction.wind(table, table.direction, now)
    wait = table.sitting.match.wait if table.sitting else None
    clock = keep_time(table.clock, wait, table.awake, now)
    if table.host in table.present or table.direction:
        return replace(table, clock=clock, host_due=None, host_missing=False)
    if table.host_due is None and not table.host_missing:
        return replace(table, clock=clock, host_due=now + HOST_GRACE)
    return replace(table, clock=clock)

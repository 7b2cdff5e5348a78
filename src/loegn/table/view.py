"""What everyone may know about a table, apart from the game on it."""

from collections import Counter

from msgspec import Struct

from loegn.frozen import replace
from loegn.game import Marks
from loegn.table.board import marks_of
from loegn.table.person import PersonId
from loegn.table.result import Result
from loegn.table.table import Direction, Notice, Practice, Setup, Sitting, Table


class PersonView(Struct, frozen=True):
    id: PersonId
    name: str
    human: bool
    """Has a device. With `bot` as well, a bot is standing in."""
    bot: str | None
    away: bool
    sits_out: bool
    """Is not in the next game, as things stand."""
    gone: bool
    marks: Marks
    waits: bool = False
    """Sits out only because it is the turn of others."""
    program: bool = False
    """Their device is somebody's own bot."""


class DirectionView(Struct, frozen=True):
    """Where a table belongs in its tournament."""

    code: str
    round: int
    number: int
    final: bool
    gathering: bool
    """The clocks and bots wait a little for those who have not come."""
    stood_in: tuple[int, ...] = ()
    """By seat, the moves that a stand-in has made in this game. 0 until the player is back."""


class SittingView(Struct, frozen=True):
    game: str
    number: int
    seats: tuple[PersonId, ...]
    """The person in each seat."""
    over: bool


class TableView(Struct, frozen=True):
    code: str
    people: list[PersonView]
    host: PersonId
    acting_host: PersonId
    """Who may give the host's commands now."""
    setup: Setup
    sitting: SittingView | None
    locked: bool
    paused: bool
    stalled: bool
    """The server cannot store moves just now. The clock waits."""
    notices: tuple[Notice, ...]
    result: Result | None = None
    """Of the last game, from its end until the next one starts."""
    rules_name: str | None = None
    """What the host calls the rules of `setup`, if they are their own."""
    games_ended: int = 0
    talk: bool = True
    """Whether the host allows table talk."""
    context: str | None = None
    """The id of the club that its games count for."""
    tournament: DirectionView | None = None
    """Then no person is `host` or `acting_host`."""
    practice: Practice | None = None
    """Then its one game leaves no `result`, and no other can be started."""


class ClockView(Struct, frozen=True):
    """Given as time left, so that a device's own clock does not matter."""

    seconds: float
    left: float
    running: bool


def table_view(table: Table) -> TableView:
    waiting = {person.id for person in table.willing}.difference(table.next_seats)
    people = [
        PersonView(
            id=person.id,
            name=person.name,
            human=person.key is not None,
            bot=person.bot,
            away=person.key is not None and person.id not in table.present,
            sits_out=person.sits_out or person.id in waiting,
            gone=person.gone,
            marks=marks_of(person),
            waits=person.id in waiting,
            program=person.program,
        )
        for person in table.people
    ]
    on = table.sitting
    return TableView(
        code=table.code,
        people=people,
        host=table.host,
        acting_host=table.acting_host,
        setup=table.setup,
        sitting=SittingView(on.game, on.number, on.seats, on.match.over) if on else None,
        locked=table.locked,
        paused=table.paused,
        stalled=table.stalled,
        notices=table.notices,
        result=table.result,
        rules_name=table.rules_name,
        games_ended=0 if table.practice else table.games - bool(table.running),
        talk=table.talk,
        context=table.context,
        tournament=_direction_view(table, table.direction) if table.direction else None,
        practice=table.practice,
    )


def _direction_view(table: Table, one: Direction) -> DirectionView:
    gathering = bool(one.away) and not one.gathered
    stood_in = _stood_in(table, table.sitting) if table.sitting else ()
    return DirectionView(one.tournament, one.round, one.number, one.final, gathering, stood_in)


def _stood_in(table: Table, sitting: Sitting) -> tuple[int, ...]:
    """A stand-in's moves show only afterwards, so that a mere move never changes the view."""
    moves = Counter[int](seat for seat, _ in sitting.stand_ins)
    people = (table.person(id_, or_gone=True) for id_ in sitting.seats)
    return tuple(0 if person.bot else moves[seat] for seat, person in enumerate(people))


def only_the_game_moved(before: Table, after: Table) -> bool:
    """A quick way to know that `table_view` gives the same for both."""
    moved = replace(before, sitting=after.sitting, clock=after.clock, receipts=after.receipts)
    return moved == after and after.running is not None


def clock_view(table: Table, now: float) -> ClockView | None:
    if (clock := table.clock) is None:
        return None
    seconds, left = round(clock.wait.seconds, 2), round(clock.left_at(now), 2)
    return ClockView(seconds, left, clock.since is not None)

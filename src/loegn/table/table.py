"""Everything about one table. This is also the form in which it is stored."""

from collections.abc import Mapping
from typing import Any, Literal, NewType, Self

from msgspec import Struct, structs

from loegn import games
from loegn.errors import Illegal
from loegn.frozen import replace
from loegn.game import Log, Seat, Turn
from loegn.games import AnyEntry, AnyMatch
from loegn.table.clock import Clock
from loegn.table.person import Identity, Key, Person, PersonId, PlayerId
from loegn.table.result import Result
from loegn.table.rota import Rota

TableTurn = NewType("TableTurn", int)
"""Turns are numbered through the evening, so a tap from one game cannot hit the next."""

NoticeKind = Literal[
    "removed",
    "left",
    "stood_in",
    "took_back",
    "handed_over",
    "paused",
    "resumed",
    "abandoned",
    "corrected",
    "wiped",
    "locked",
    "unlocked",
]
"""Released clients can read no other kind, so anything new needs a field or message of its own."""
_NOTICES_KEPT = 8
MOST_PAGES = 2000
NOBODY = PersonId(-1)
"""The host of a tournament's table."""


class Notice(Struct, frozen=True):
    """Something that the whole table should see was done, and by whom."""

    number: int
    kind: str
    by: str
    about: str | None


class Setup(Struct, frozen=True):
    """What the host has chosen for the next game."""

    game: str
    rules: dict[str, Any]
    hints: bool

    @classmethod
    def read(cls, game: str, rules: Mapping[str, object], hints: bool = True) -> Self:
        return cls(game, structs.asdict(games.named(game).rulebook.read(rules)), hints)

    def plays_like(self, other: Self) -> bool:
        return (self.game, self.rules) == (other.game, other.rules)


class Sitting(Struct, frozen=True, omit_defaults=True):
    """The game on the table. It stays there when it is over, until the next one starts."""

    game: str
    number: int
    seats: tuple[PersonId, ...]
    """The person in each seat."""
    first_turn: TableTurn
    match: AnyMatch
    stand_ins: Log[tuple[Seat, Turn]] = ()
    identities: dict[PersonId, Identity] = {}
    """As it started, since people leave and seats are handed over."""

    def seat_of(self, person: PersonId | None) -> Seat | None:
        return Seat(self.seats.index(person)) if person in self.seats else None

    def entry(self) -> AnyEntry:
        written: AnyEntry = games.GAMES[self.game].write(self.match)
        return replace(written, stand_ins=self.stand_ins)


class Direction(Struct, frozen=True, omit_defaults=True):
    """What a tournament's table has in place of a host."""

    tournament: str
    """Its code."""
    round: int
    number: int
    final: bool
    version: int = 0
    """Of the last orders that changed the table."""
    gathered: bool = False
    """Everyone has come or has a stand-in, so the clocks and bots may go."""
    deserted: bool = False
    away: dict[PersonId, float] = {}
    """When each who is missing gets a stand-in."""
    idle: Clock | None = None


class Practice(Struct, frozen=True):
    """What a table has that began in the middle of a game, and counts for nothing."""

    waiting: bool
    """For the player's first move. Until then, no clock runs and no bot moves."""


class Table(Struct, frozen=True, kw_only=True, omit_defaults=True):
    code: str
    uid: str
    """Names this table for good. Its code goes to another once it has expired."""
    context: str | None = None
    """What its games count for, such as a club. The table only passes it on."""
    direction: Direction | None = None
    practice: Practice | None = None
    carries: bool = False
    """Some of its board was brought from elsewhere."""
    setup: Setup
    rules_name: str | None = None
    """What the host calls the rules of `setup`, if they are their own."""
    people: tuple[Person, ...] = ()
    """Clockwise."""
    arrivals: int = 0
    """How many have ever come, which gives the next one an id."""
    host: PersonId = PersonId(0)
    host_due: float | None = None
    """When the absent host will be given up on."""
    host_missing: bool = False
    present: frozenset[PersonId] = frozenset()
    rota: Rota = Rota()
    locked: bool = False
    locked_by: str | None = None
    """A name, since they may have left."""
    talk: bool = True
    paused: bool = False
    stalled: bool = False
    """The store is failing, so nobody can move."""
    sitting: Sitting | None = None
    result: Result | None = None
    """Of the last game, from its end until the next one starts."""
    clock: Clock | None = None
    games: int = 0
    """How many have been started."""
    turns_before: TableTurn = TableTurn(0)
    """The first turn that no game taken off the table has used."""
    heirs: dict[str, tuple[PersonId, ...]] = {}
    """For each game, who should start it next time."""
    pages: int = 0
    """How many pages the table's book has."""
    notices: tuple[Notice, ...] = ()
    receipts: dict[PersonId, tuple[str, ...]] = {}
    """Each person's latest command ids, so that a retry is harmless."""

    @property
    def running(self) -> Sitting | None:
        """The game in progress, if any."""
        return None if self.sitting is None or self.sitting.match.over else self.sitting

    @property
    def awake(self) -> bool:
        """Whether clocks and bots may go on. They wait when nobody is there to see."""
        if self.direction is not None:
            return self.direction.gathered
        if self.practice is not None and self.practice.waiting:
            return False
        return bool(self.present) and not self.paused and not self.stalled

    @property
    def turn(self) -> TableTurn:
        on = self.sitting
        return self.turns_before if on is None else TableTurn(on.first_turn + on.match.turn)

    @property
    def deadline(self) -> float | None:
        """When the table next needs a `tick`."""
        clock = self.clock.deadline if self.clock else None
        if directed := self.direction:
            due = clock, directed.idle.deadline if directed.idle else None, *directed.away.values()
            return min((one for one in due if one is not None), default=None)
        if clock is None or self.host_due is None:
            return self.host_due if clock is None else clock
        return min(clock, self.host_due)

    @property
    def acting_host(self) -> PersonId:
        """The host; or while the host is missing or a bot, whoever present came first."""
        programs = {person.id for person in self.people if person.program}
        if self.host_missing or self.host in programs:  # a bot would never start a game
            return min(self.present - programs, default=self.host)
        return self.host

    @property
    def company(self) -> list[Person]:
        """Everyone who has not left."""
        return [person for person in self.people if not person.gone]

    @property
    def willing(self) -> list[Person]:
        """Everyone who wants a seat in the next game."""
        return [person for person in self.company if not person.sits_out]

    @property
    def next_seats(self) -> tuple[PersonId, ...]:
        """Who would play if a game were started now, clockwise."""
        picked = self.rota.pick(self.willing, self.present)
        return tuple(person.id for person in self.people if person.id in picked)

    def person(self, id_: PersonId, *, or_gone: bool = False) -> Person:
        for person in self.people:
            if person.id == id_ and (or_gone or not person.gone):
                return person
        raise Illegal("no_such_person", "That person is not at the table.")

    def holder(self, key: Key | None) -> Person | None:
        for person in self.people:
            if person.key == key and key is not None:
                return person
        return None

    def held_by(self, player: PlayerId | None) -> Person | None:
        return next((p for p in self.people if p.player == player and player is not None), None)

    def seated(self, sitting: Sitting) -> list[Person]:
        """In the order of the seats, with those who have left."""
        people = {person.id: person for person in self.people}
        return [people[id_] for id_ in sitting.seats]

    def check_book(self) -> None:
        """Before anything that will take a page."""
        if self.pages >= MOST_PAGES:
            raise Illegal("book_full", "This table has no room for more games. Lay a new one.")

    def is_playing(self, person: Person) -> bool:
        return (sitting := self.running) is not None and person.id in sitting.seats

    def with_person(self, changed: Person) -> Self:
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def with_notice(self, kind: NoticeKind, by: Person, about: Person | None = None) -> Self:
        number = self.notices[-1].number + 1 if self.notices else 1
        notice = Notice(number, kind, by.name, about.name if about else None)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])

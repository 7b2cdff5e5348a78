"""A table that starts in the middle of a game, against the regulars, and counts for nothing.

It is for one person and that one game. Nothing else is ever started at it, so nothing that is
done there can leave a result, a page or a mark.
"""

from collections.abc import Sequence
from itertools import chain

from loegn import names
from loegn.errors import Illegal
from loegn.frozen import replace
from loegn.game import Seat
from loegn.games import AnyMatch
from loegn.table import commands
from loegn.table.commands import Command
from loegn.table.person import REGULARS, STAND_IN, Key, Level, Person, PersonId
from loegn.table.table import Practice, Setup, Sitting, Table, TableTurn

_LEVELS: dict[str, Level] = {name: level for level in REGULARS for name in REGULARS[level]}


def lay(
    code: str, uid: str, setup: Setup, match: AnyMatch, people: Sequence[Person], seat: Seat
) -> Table:
    seats = tuple(person.id for person in people)
    return Table(
        code=code,
        uid=uid,
        practice=Practice(waiting=True),
        setup=setup,
        people=tuple(people),
        arrivals=len(people),
        host=seats[seat],
        locked=True,
        sitting=Sitting(setup.game, 1, seats, TableTurn(1), match),
        games=1,
    )


def company(were: Sequence[str], seat: Seat, name: str, key: Key) -> list[Person]:
    """A regular keeps the seat that they had, and others take the places of the people."""
    name = names.clean(name)
    staying = {n: was for n, was in enumerate(were) if n != seat and was in _LEVELS}
    free = (one for one in dict.fromkeys(chain(REGULARS[STAND_IN], _LEVELS)) if one not in were)
    regulars = {n: staying.get(n) or next(free) for n in range(len(were)) if n != seat}
    you = Person(id=PersonId(seat), name=names.apart(name, regulars.values()), key=key)
    others = [
        Person(id=PersonId(n), name=one, bot=_LEVELS[one], regular=True)
        for n, one in regulars.items()
    ]
    return sorted([you, *others], key=lambda person: person.id)


def admit(table: Table, command: Command) -> Table:
    """The table that a command is carried out at. The first move sets it going."""
    match command:
        case commands.Move():
            return replace(table, practice=Practice(waiting=False))
        case commands.Pause() | commands.AllowTalk() | commands.Leave():
            return table
        case commands.SetUp() if Setup.read(command.game, command.rules).plays_like(table.setup):
            return table
    raise only_practice()


def only_practice() -> Illegal:
    return Illegal("only_practice", "A practice table is for one player and one game.")

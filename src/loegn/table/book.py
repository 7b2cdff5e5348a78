"""The table's book: a page for each game that has ended, and for each correction of the board.

Pages are kept apart from the table, so that a move costs the same however long the evening.
"""

from collections.abc import Sequence

from msgspec import Struct, structs

from loegn.game import Marks
from loegn.games import BLANK_MARKS, GAMES, AnyEntry
from loegn.records.record import FORMAT, Correction, Record
from loegn.table.board import marks_of
from loegn.table.table import Sitting, Table


class GamePage(Struct, frozen=True, tag="game"):
    names: dict[int, str]
    """By person, in the order of the seats."""
    entry: AnyEntry


class BoardPage(Struct, frozen=True, tag="board"):
    names: dict[int, str]
    marks: dict[int, Marks]


Page = GamePage | BoardPage


def write_up(before: Table, after: Table) -> tuple[Table, Page | None]:
    """The page, if any, that a change adds to the book; and the table that counts it."""
    page: Page | None = None
    if (ended := before.running) and not after.running:
        page = _game_page(before, after.sitting or ended)
    elif after.notices is not before.notices and after.notices[-1].kind in ("corrected", "wiped"):
        now = {person.id: marks_of(person) for person in after.people}
        marks = {person.id: now.get(person.id, BLANK_MARKS) for person in before.people}
        page = BoardPage({person.id: person.name for person in before.people}, marks)
    return (after.but(pages=after.pages + 1) if page else after), page


def export(table: Table, pages: Sequence[Page]) -> Record:
    """The evening so far, without anything that the rules still hide."""
    if (running := table.running) and GAMES[running.game].is_public(running.match):
        pages = [*pages, _game_page(table, running)]
    names = {person.id: person.name for person in table.people}
    for page in reversed(pages):
        names |= {id_: name for id_, name in page.names.items() if id_ not in names}
    index = {id_: place for place, id_ in enumerate(names)}
    entries: list[AnyEntry] = []
    corrections: list[Correction] = []
    for page in pages:
        if isinstance(page, GamePage):
            entries.append(structs.replace(page.entry, seats=tuple(index[i] for i in page.names)))
        else:
            corrections += [Correction(len(entries), index[i], m) for i, m in page.marks.items()]
    return Record(FORMAT, list(names.values()), entries, corrections)


def _game_page(table: Table, sitting: Sitting) -> GamePage:
    names = {person.id: person.name for person in table.people}
    entry = structs.replace(GAMES[sitting.game].write(sitting.match), stand_ins=sitting.stand_ins)
    return GamePage({id_: names[id_] for id_ in sitting.seats}, entry)

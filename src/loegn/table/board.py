"""The chalkboard. What its marks mean is each game's own business."""

from msgspec import structs

from loegn.game import Marks
from loegn.games import BLANK_MARKS
from loegn.records.record import check_marks
from loegn.table.person import Person
from loegn.table.seating import forget_gone
from loegn.table.table import Sitting, Table


def marks_of(person: Person) -> Marks:
    return {**BLANK_MARKS, **person.marks}


def chalk_up(table: Table, sitting: Sitting) -> Table:
    people = {person.id: person for person in table.people}
    seated = [people[id_] for id_ in sitting.seats]
    after = sitting.match.mark([marks_of(person) for person in seated])
    for person, marks in zip(seated, after, strict=True):
        table = table.with_person(person, marks=marks)
    return table


def correct(table: Table, person: Person, marks: Marks, by: Person) -> Table:
    check_marks(marks)
    table.check_book()
    table = table.with_person(person, marks={**person.marks, **marks})
    return table.with_notice("corrected", by, person)


def wipe(table: Table, by: Person) -> Table:
    table.check_book()
    people = tuple(structs.replace(person, marks={}) for person in table.people)
    return forget_gone(table.but(people=people)).with_notice("wiped", by)

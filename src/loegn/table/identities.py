"""Who people are beyond the table: whose seat it is, what they bring, and being forgotten."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from loegn.errors import Illegal
from loegn.frozen import replace
from loegn.game import Marks
from loegn.names import ERASED
from loegn.table import practice, seating
from loegn.table.person import Identity, Key, MemberId, PersonId, PlayerId
from loegn.table.result import Result
from loegn.table.table import Table


class Brought(NamedTuple):
    member: MemberId | None
    marks: Marks | None
    """None leaves their line as it is."""


def link(table: Table, key: Key | None, player: PlayerId) -> Table:
    """The seat that `key` opens is this player's, and so is its game, if that was nobody's."""
    if (person := table.holder(key)) is None:
        raise Illegal("unknown_seat", "You have no seat at this table.")
    if person.player == player:
        return table
    if table.direction:
        raise seating.in_tournament()
    if table.practice:
        raise practice.only_practice()
    if person.player or table.held_by(player):
        raise Illegal("seat_is_taken", "That seat is another player's, or you have one already.")
    sitting = table.running
    if sitting and person.id in sitting.seats and person.id not in sitting.identities:
        known = {**sitting.identities, person.id: Identity(player)}
        table = replace(table, sitting=replace(sitting, identities=known))
    return table.with_person(replace(person, player=player))


def carry(table: Table, brought: Mapping[PersonId, Brought]) -> Table:
    """Turn the mats to where people left off elsewhere. Nobody's is turned in mid-game."""
    for person in table.people:
        if person.id in brought and not table.is_playing(person):
            member, marks = brought[person.id]
            marks = person.marks if marks is None else marks
            if (member, marks) != (person.member, person.marks):
                changed = replace(person, member=member, marks=marks)
                table = replace(table.with_person(changed), carries=True)
    return table


def persons_of(table: Table, player: PlayerId, sat_as: Collection[PersonId]) -> set[PersonId]:
    """Who the player is or has been here, but for seats that have gone to another device."""
    held = {person.id: person.player == player for person in table.people if person.key}
    return {id_ for id_ in (*sat_as, *held) if held.get(id_, True)}


def erase(table: Table, player: PlayerId, persons: Collection[PersonId]) -> Table:
    """The player leaves, and the table keeps neither the names of `persons` nor who they were."""
    if person := table.held_by(player):
        table = seating.remove(table, person, person).table
    people = tuple(replace(p, name=ERASED) if p.id in persons else p for p in table.people)
    names = {None, *(person.name for person in people)}

    def kept(name: str | None) -> bool:
        """Notices have names alone, and any that nobody here has now may have been theirs."""
        return name in names

    notices = tuple(
        replace(n, by=n.by if kept(n.by) else ERASED, about=n.about if kept(n.about) else ERASED)
        for n in table.notices
    )
    if sitting := table.sitting:
        known = {id_: without(one, player) for id_, one in sitting.identities.items()}
        sitting = replace(sitting, identities=known)
    return replace(
        table,
        people=people,
        notices=notices,
        locked_by=table.locked_by if kept(table.locked_by) else None,
        sitting=sitting,
        result=table.result and unnamed(table.result, persons),
    )


def without(identity: Identity, player: PlayerId) -> Identity:
    return replace(identity, player=None) if identity.player == player else identity


def unnamed(result: Result, persons: Collection[PersonId]) -> Result:
    players = (replace(p, name=ERASED) if p.person in persons else p for p in result.players)
    return replace(result, players=tuple(players))

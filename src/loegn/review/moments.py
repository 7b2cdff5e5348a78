"""What a game's reviewer reports, in terms that fit any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, NamedTuple

from msgspec import Struct

from loegn.game import Played, Seat, Seen, Written
from loegn.games import AnyView
from loegn.review.decisions import Decision

Mover = Literal["player", "clock", "stand_in"]
Theme = Literal["lift_or_raise", "staircase", "reading", "bluff", "counting", "last_card"]
"""What a puzzle is about."""


class Moment(Struct, frozen=True):
    view: AnyView
    """What the reviewed seat could know."""
    face_up: Sequence[Sequence[int | str]]
    """Every seat's dice or cards."""
    seat: Seat
    by: Mover
    move: object
    held: bool
    """Whether the bid or claim was in fact true."""
    outcome: object
    """The reveal or verdict that followed, if one did."""
    outlook: float
    """The reviewed seat's chance of a good end afterwards, between equal players."""
    decision: Decision | None


class Deed(NamedTuple):
    seat: Seat
    kind: Literal["claim", "challenge"]
    """A bid or a play; a lift or a doubt."""
    telling: bool
    """The claim was a bluff; the challenge was right."""


class Fault(NamedTuple):
    """A costly habit, in English."""

    name: str
    advice: str
    theme: Theme
    """Of the puzzles that train it."""


@dataclass(frozen=True)
class Reviewer(Generic[Written, Played, Seen]):
    moments: Callable[[Written, int, Seat], Iterator[Moment]]
    """(entry, players, the reviewed seat)"""
    luck: Callable[[Written, int, Seat], float]
    """(the same). What the dice or the deal gave the seat. Its mean is zero for any player."""
    retake: Callable[[Written, int, Seat, int, Random], Played]
    """(the same, a decision's place among the moments, rng). The match as the seat faced it then,
    with all that was hidden from it drawn afresh to fit what it had seen."""
    deeds: Callable[[Written, int], Iterator[Deed]]
    """(entry, players). Only what the players did themselves."""
    say: Callable[[object], str]
    """A move, as written on the wire, in English."""
    name: Callable[[object], str]
    """The same, or any of a reason's `moves`, as it stands within a sentence."""
    knowledge: Callable[[Seen], str]
    """A view in a few English words."""
    clauses: Mapping[str, str]
    """Of its reasons, in English. The page has them as `GAME.why.CLAUSE`."""
    faults: Mapping[str, Fault]
    """The page has them as `GAME.habit.FAULT` and `GAME.habit.FAULT.advice`."""

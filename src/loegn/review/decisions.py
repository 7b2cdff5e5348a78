"""A decision and its alternatives, judged. Moves are written as on the wire.

A *cost* is the chance of a good end that a move gives away beside the professor's play. A grade
follows from the cost and the number of players alone, so the two cannot disagree.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Grade = Literal["good", "slip", "mistake", "blunder"]

_GRADES: dict[Grade, float] = {"blunder": 0.3, "mistake": 0.14, "slip": 0.05}
"""The least cost that each takes, as a share of one player's fair chance of being singled out."""
_SHOWN = 4


class Reason(Struct, frozen=True, omit_defaults=True):
    """One sentence, for any language. It is its clauses in a row, with their blanks filled in."""

    clauses: tuple[str, ...]
    chances: dict[str, float] = {}
    counts: dict[str, float] = {}
    moves: dict[str, object] = {}
    """Or anything else that the game has words for, as it has for a move: a bid, a claim."""


class Option(Struct, frozen=True):
    move: object
    cost: float
    grade: Grade
    share: float
    """How often the professor makes it. Such a move costs nothing."""
    reason: Reason


class Decision(Struct, frozen=True):
    """One of the reviewed seat's own."""

    move: object
    best: object
    """What the professor would most likely have done."""
    cost: float
    grade: Grade
    chance: float | None
    """That the bid or claim in question held, by the seat's own dice or cards alone."""
    reading: float | None
    """The same as the professor saw it, going by what the others had done too."""
    solved: bool
    """The verdict rests on the solved endgame."""
    options: list[Option]
    """The best first, with `move` among them. Unless it is good, every sensible move is there."""
    fault: str | None
    """The habit that any cost is put down to."""

    @classmethod
    def of(
        cls,
        move: object,
        options: Iterable[Option],
        fault: str,
        chance: float | None,
        reading: float | None,
        solved: bool = False,
    ) -> "Decision":
        ranked = ranking(options)
        made = next(option for option in ranked if option.move == move)
        if made.grade == "good":
            ranked = [option for n, option in enumerate(ranked) if n < _SHOWN or option is made]
        blamed = fault if made.cost else None
        return cls(
            move, ranked[0].move, made.cost, made.grade, chance, reading, solved, ranked, blamed
        )

    @property
    def made(self) -> Option:
        return next(option for option in self.options if option.move == self.move)


def option(move: object, cost: float, share: float, reason: Reason, players: int) -> Option:
    """Its cost is rounded as it is shown, to a tenth of a point."""
    cost = 0 if share else round(max(cost, 0), 3)
    return Option(move, cost, grade(cost, players), round(share, 3), reason)


def ranking(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: (option.cost, -option.share))


def least_marked(players: int) -> float:
    """The cost of the smallest slip."""
    return _GRADES["slip"] / players


def grade(cost: float, players: int) -> Grade:
    return next((name for name, least in _GRADES.items() if cost >= least / players), "good")

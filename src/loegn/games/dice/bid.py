"""Bids, their order, and the other things that a player can say."""

import re
from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from loegn.errors import Illegal, Malformed, quote
from loegn.games.dice.rules import JOKER, Rules

ANY = 0
"""The face of a bid "of a kind". As zero, it ranks below every named face."""


class Bid(Struct, frozen=True, order=True, gc=False):
    """A claim about all the dice on the table. The higher bid compares as greater."""

    count: int
    face: int

    def __str__(self) -> str:
        return f"{self.count}x{'any' if self.face == ANY else self.face}"

    @classmethod
    def read(cls, text: str) -> "Bid":
        """From `5x5`, `5 × 5` or `7xany`."""
        found = re.fullmatch(r"\s*([0-9]{1,3})\s*[x×*]\s*([1-6]|any)\s*", text.lower())
        if not found or int(found[1]) == 0:
            raise Malformed(
                f"{quote(text)} is not a bid. Write a count from 1 and a face, as in 3x6 or 4xany."
            )
        return cls(int(found[1]), ANY if found[2] == "any" else int(found[2]))


NO_BID = Bid(0, ANY)
"""Lower than any real one."""


class Call(StrEnum):
    LIFT = "lift"
    SHAKE = "shake"


LIFT = Call.LIFT


def check_face(face: int, rules: Rules) -> None:
    if face == ANY:
        if not rules.any_kind:
            raise Illegal("bad_face", "A bid 'of a kind' needs the house rule any_kind.")
    elif face not in rules.faces:
        why = "Ones are jokers" if face == JOKER else f"A die has no {face}"
        raise Illegal("bad_face", f"{why}, so that face cannot be bid.")


@lru_cache(maxsize=4096)
def highest_count(dice: tuple[int, ...], rules: Rules) -> int:
    """The most that cups of these sizes could hold."""
    if rules.hidden_count:  # a cap that fell with the dice would give their number away
        dice = (rules.dice,) * len(dice)
    return sum(size + rules.allows_stairs(size) for size in dice)


@lru_cache(maxsize=4096)
def bids_above(count: int, face: int, highest: int, rules: Rules) -> tuple[Bid, ...]:
    """Every bid that may follow so many of a face, lowest first. Plain numbers hash quickly."""
    bids = every_bid(highest, rules)
    return bids[bisect_right(bids, Bid(count, face)) :]


@lru_cache(maxsize=512)
def every_bid(highest: int, rules: Rules) -> tuple[Bid, ...]:
    faces = (ANY, *rules.faces) if rules.any_kind else rules.faces
    return tuple(Bid(count, face) for count in range(1, highest + 1) for face in faces)

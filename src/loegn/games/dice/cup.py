"""What cups are worth: jokers, staircases, and the face that must be shown."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from loegn.games.dice.bid import ANY
from loegn.games.dice.rules import FACES, JOKER, Rules

Cup = tuple[int, ...]
"""One player's dice, in rising order. Empty for a player who is out."""

Role = Literal["face", "joker", "stair", "miss"]


@cache
def every_roll(size: int) -> tuple[Cup, ...]:
    """The cup that each equally likely roll gives, so that one draw shakes a whole cup."""
    cups: dict[Cup, Cup] = {}
    rolls = (tuple(sorted(roll)) for roll in product(FACES, repeat=size))
    return tuple(cups.setdefault(cup, cup) for cup in rolls)


def is_stairs(cup: Cup, rules: Rules) -> bool:
    return cup == FACES[: len(cup)] and rules.allows_stairs(len(cup))


def roles(cup: Cup, face: int, rules: Rules) -> tuple[Role, ...]:
    """What each die does for a bid on `face`."""
    if is_stairs(cup, rules):
        return tuple("stair" for _ in cup)
    return tuple(_role(die, face, rules) for die in cup)


def _role(die: int, face: int, rules: Rules) -> Role:
    if die == face:
        return "face"
    return "joker" if die == JOKER and rules.jokers else "miss"


@lru_cache(maxsize=16384)
def worth(cup: Cup, face: int, rules: Rules) -> int:
    """How many of `face` this cup gives."""
    return len(cup) - roles(cup, face, rules).count("miss") + is_stairs(cup, rules)


def is_unshown(cups: Sequence[Cup], face: int, rules: Rules) -> bool:
    """Whether `must_show` makes this face count as zero."""
    return rules.must_show and not any(face in cup for cup in cups)


def count(cups: Sequence[Cup], face: int, rules: Rules) -> int:
    """How many of `face` there are on the table."""
    if face == ANY:
        face = best_face(cups, rules)
    if rules.must_show and is_unshown(cups, face, rules):
        return 0
    found = 0
    for cup in cups:
        found += worth(cup, face, rules)
    return found


def best_face(cups: Sequence[Cup], rules: Rules) -> int:
    """The face that a bid "of a kind" counts: the commonest, and of those the highest."""
    return max(reversed(rules.faces), key=lambda face: count(cups, face, rules))

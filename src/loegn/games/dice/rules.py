"""The house rules, and the three named sets of them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from loegn.rulebook import Rulebook, check

FACES = (1, 2, 3, 4, 5, 6)
JOKER = 1
MOST_DICE = 6


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    jokers: bool = True
    """Ones count as every face, and cannot be bid."""
    stairs: Literal["end", "always", "off"] = "end"
    """A cup showing 1…n counts as n+1 of any face. `end`: only cups of one or two dice."""
    any_kind: bool = False
    """A count may be bid "of a kind", without a face."""
    peek_once: bool = False
    """A cup locks after its owner's first bid of the round."""
    must_show: bool = False
    """A face counts as zero unless some die really shows it."""
    turn_seconds: Annotated[int, Meta(ge=5, le=300)] | None = None
    hidden_count: bool = False
    """Nobody is told how many dice the others have left."""
    classic_lift: bool = False
    """After a correct lift, only the lifter sheds a die."""
    stay_in_viborg: bool = False
    """Only losing outright leads home from Viborg."""
    dice: Annotated[int, Meta(ge=1, le=MOST_DICE)] = 4

    def __post_init__(self) -> None:
        check(self)

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that can be bid."""
        return FACES[1:] if self.jokers else FACES

    def allows_stairs(self, size: int) -> bool:
        """Whether a cup of this many dice could be a staircase."""
        return size > 0 and (self.stairs == "always" or (self.stairs == "end" and size <= 2))


STANDARD = Rules()
TOURNAMENT = Rules(stairs="always", turn_seconds=15, stay_in_viborg=True)
HARDCORE = Rules(stairs="always", peek_once=True, must_show=True, hidden_count=True)

RULEBOOK = Rulebook(STANDARD, tournament=TOURNAMENT, hardcore=HARDCORE)

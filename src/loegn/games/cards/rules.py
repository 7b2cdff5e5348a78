"""The house rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from loegn.rulebook import Rulebook, check


class Rules(Struct, frozen=True, kw_only=True):
    pile: Literal["own", "shared"] = "own"
    """Where the cards lie. It changes the look of the table and nothing else."""
    doubt_tie: Literal["first", "left"] = "first"
    """Of several doubters: the first to arrive, or the nearest on the player's left."""
    doubt_until: Literal["next_play", "one_later"] = "next_play"
    """A play is open until the next is laid, or until the one after that."""
    claims: Literal["fixed", "adjacent"] = "fixed"
    """The next rank up; or the last rank again, or one up or down."""
    doubt_seconds: Annotated[int, Meta(ge=1, le=15)] = 3
    """How long the next play is held back, unless all wave it on."""

    def __post_init__(self) -> None:
        check(self)


STANDARD = Rules()
RULEBOOK = Rulebook(STANDARD)

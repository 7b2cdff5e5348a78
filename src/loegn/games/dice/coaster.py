"""Preben's coaster. It is worked out from a view, so it cannot give a secret away."""

from typing import Annotated

from msgspec import Meta, Struct

from loegn.errors import Illegal, shaped
from loegn.games.dice.bid import Bid, check_face
from loegn.games.dice.chances import chance, divisor, own_worth, preben
from loegn.games.dice.cup import Cup
from loegn.games.dice.rules import Rules
from loegn.games.dice.view import DiceView


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    bid: str
    guess: Annotated[int, Meta(ge=0)] | None = None
    """Under `hidden_count`, how many dice the player thinks that the others have."""


class Coaster(Struct, frozen=True):
    hidden: int
    divisor: int
    share: float
    estimate: bool
    """`hidden` is the player's guess."""
    own: int | None = None
    """None, like the two below, when the player may not look in the cup."""
    preben: float | None = None
    chance: float | None = None


def advise(view: DiceView, question: object) -> Coaster:
    asked = shaped(question, Question)
    if view.phase != "bidding":
        raise Illegal("no_round", "The coaster helps while a round is in progress.")
    others = [n for seat, n in enumerate(view.dice) if seat != view.seat and n != 0]
    sizes = [n for n in others if n is not None]
    if view.rules.hidden_count:
        sizes = spread(asked.guess, len(others), view.rules)
    return reckon(Bid.read(asked.bid), view.cup, sizes, view.rules, view.rules.hidden_count)


def reckon(
    bid: Bid, cup: Cup | None, others: list[int], rules: Rules, estimate: bool = False
) -> Coaster:
    check_face(bid.face, rules)
    hidden = sum(others)
    share = hidden / divisor(rules)
    if cup is None:
        return Coaster(hidden, divisor(rules), share, estimate)
    return Coaster(
        hidden,
        divisor(rules),
        share,
        estimate,
        own=own_worth(bid.face, cup, rules),
        preben=float(preben(bid.face, cup, hidden, rules)),
        chance=float(chance(bid, cup, others, rules)),
    )


def spread(guess: int | None, cups: int, rules: Rules) -> list[int]:
    """A guess shared evenly over the cups, and kept within what they could hold."""
    most = cups * rules.dice
    each, extra = divmod(most if guess is None else min(max(guess, cups), most), cups)
    return [each + (cup < extra) for cup in range(cups)]

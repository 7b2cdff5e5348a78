"""The coach's hints. They are worked out from a view, so they cannot give a secret away."""

from msgspec import Struct

from loegn.games.cards.deck import SUITS, Rank, of_rank, step
from loegn.games.cards.play import Claim
from loegn.games.cards.view import CardView

_TURNS_AHEAD = 5


class Lie(Struct, frozen=True):
    """A claim that the seat's own hand disproves."""

    claim: Claim
    held: int


class Coming(Struct, frozen=True):
    rank: Rank
    held: int


class Hints(Struct, frozen=True):
    lies: list[Lie]
    coming: list[Coming]
    """The ranks that the seat will be asked for, soonest first. Freer claims cannot be foreseen."""


def is_disproved(claim: Claim, view: CardView) -> bool:
    return claim.seat != view.seat and claim.count + len(of_rank(view.hand, claim.rank)) > len(
        SUITS
    )


def coming_ranks(view: CardView, turns: int) -> list[Rank]:
    if view.seat is None or view.rules.claims != "fixed":
        return []
    players = len(view.cards)
    plays_before = (view.seat - view.turn) % players
    return [step(view.ranks[0], plays_before + lap * players) for lap in range(turns)]


def advise(view: CardView, question: object) -> Hints:
    def held(rank: Rank) -> int:
        return len(of_rank(view.hand, rank))

    return Hints(
        lies=[Lie(claim, held(claim.rank)) for claim in view.open if is_disproved(claim, view)],
        coming=[Coming(rank, held(rank)) for rank in coming_ranks(view, _TURNS_AHEAD)],
    )

"""What a costly move is put down to.

One move can fit many faults: a bid may be the lowest raise and a bluff at once. So the way that the
seat played the whole game has the first word.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from loegn.games.dice import Bid, DiceGame
from loegn.games.dice.chances import own_worth
from loegn.games.dice.match import Move
from loegn.review.dice.judge import Judge

_FEWEST_MOVES = 3
_BACKING = 0.2
"""In dice: what the bids must say for one face over another, to be worth hearing."""


class Manner(NamedTuple):
    creeps: bool
    """Most bids were the lowest there were."""
    is_jumpy: bool
    is_blind: bool
    """The faces that were named had little to do with the cup."""

    @classmethod
    def of(cls, moves: Sequence[tuple[DiceGame, Move]]) -> "Manner":
        bids = [(game, move) for game, move in moves if isinstance(move, Bid)]
        candour = [share for game, bid in bids if (share := _candour(game, bid)) is not None]
        return cls(
            creeps=_mostly([bid == game.legal_bids[0] for game, bid in bids], 0.75),
            is_jumpy=_mostly([not isinstance(move, Bid) for game, move in moves if game.bids], 0.6),
            is_blind=_mostly([1 - share for share in candour], 0.8),
        )


def fault(judge: Judge, move: Move, best: Move, manner: Manner) -> str:
    if not isinstance(move, Bid):
        return "lifts_early" if manner.is_jumpy else _of_a_lift(judge, judge.view.bids[-1].bid)
    if manner.creeps:
        return "lowest_raise"
    if isinstance(best, Bid) and move.count > best.count + 1:
        return "overbids"
    most = max(judge.own(Bid(1, face)) for face in judge.view.rules.faces)
    if manner.is_blind and judge.own(move) < most:
        return "ignores_cup"
    return _of_a_bid(judge, move, best) if isinstance(best, Bid) else "lifts_late"


def _of_a_lift(judge: Judge, bid: Bid) -> str:
    if judge.is_certain(bid):
        return "miscounts"
    return "deaf" if judge.by_the_cup(bid) < 0.5 and judge.is_read(bid) else "lifts_early"


def _of_a_bid(judge: Judge, bid: Bid, best: Bid) -> str:
    if judge.own(bid) < judge.own(best):
        return "ignores_cup"
    backing, better = (judge.expected(one.face) - judge.own(one) for one in (bid, best))
    if better - backing >= _BACKING:
        return "deaf"
    if bid.count != best.count:
        return "overbids" if bid.count > best.count else "timid"
    return "too_honest" if judge.own(bid) > judge.own(best) else "wrong_face"


def _candour(game: DiceGame, bid: Bid) -> float | None:
    """1 for the cup's best face, and 0 on average for one that is named blind."""
    cup, rules = game.cups[game.turn], game.rules
    worths = [own_worth(face, cup, rules) for face in rules.faces]
    usual, most = fmean(worths), max(worths)
    return (own_worth(bid.face, cup, rules) - usual) / (most - usual) if most > usual else None


def _mostly(values: Sequence[float], least: float) -> bool:
    return len(values) >= _FEWEST_MOVES and fmean(values) >= least

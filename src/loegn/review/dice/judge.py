"""What each move is worth, going by one seat's cup and by the bids so far.

The yardstick is the professor's own mix, and not the move that happens to come out best in the
playouts. So their noise is not held against anyone.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.endgame.guide import Guide
from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.beliefs import Beliefs
from loegn.bots.dice.network.features import observe
from loegn.bots.dice.network.playouts import Endings, after_each
from loegn.bots.dice.network.policy import heard, move_at, pruned, spot_of
from loegn.games.dice import LIFT, Bid, DiceView, chance
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move
from loegn.review.decisions import grade

_GLANCE, _LOOK = 128, 768
"""In worlds."""
_FAVOURITES = 4
_IN_THE_MIX = 0.05
_TELLING = 0.15
_HOPELESS = 0.02
"""A bid that holds less often than this, and that the professor never makes, is not sensible."""


class Prospect(NamedTuple):
    cost: float
    loses: float
    """The chance of losing this round."""
    lifted: float
    """That the next player lifts."""
    returns: float
    """That the bidding comes round again."""


class Judge:
    """Of one decision. `beliefs` have heard the view's bids."""

    def __init__(self, view: DiceView, cup: Cup, beliefs: Beliefs, seed: int = 0) -> None:
        self.view, self.cup, self.beliefs = view, cup, beliefs
        self._luck = np.random.default_rng(seed)
        self._found = self._counts()
        seen = observe([spot_of(view.turn, cup, beliefs.dice, view.rules)], heard(view.bids))
        liking = shipped.network()(seen).moves
        ranked = [n for n in np.argsort(-liking[0]).tolist() if seen.allowed[0, n]]
        self._liked = [move_at(seen, n) for n in ranked]
        shares = dict(zip(self._liked, pruned(liking)[0, ranked].tolist(), strict=True))
        self.mix = _whole({m: s for m, s in shares.items() if s >= _IN_THE_MIX} or shares)
        """How often the professor makes each of his moves."""
        self._solved: dict[Move, float] = {}
        if guide := Guide.find(view, beliefs.dice, cup):
            self._solve(guide)

    @property
    def is_solved(self) -> bool:
        return bool(self._solved)

    @property
    def sensible(self) -> list[Move]:
        moves = [m for m in self._liked if not isinstance(m, Bid) or self.holds(m) >= _HOPELESS]
        return [*dict.fromkeys([*self._favourites, *moves])]

    def holds(self, bid: Bid) -> float:
        """Going by the bids too. That no world holds it, or every one, proves nothing."""
        if (alone := self.by_the_cup(bid)) in (0, 1):
            return alone
        return float((self._found[:, bid.face] >= bid.count).mean().clip(0.001, 0.999))

    def by_the_cup(self, bid: Bid) -> float:
        others = [n for seat, n in enumerate(self.beliefs.dice) if n and seat != self.view.turn]
        return float(chance(bid, self.cup, others, self.view.rules))

    def is_certain(self, bid: Bid) -> bool:
        return self.by_the_cup(bid) == 1

    def is_read(self, bid: Bid) -> bool:
        """Whether the bids so far tell much of it."""
        return abs(self.holds(bid) - self.by_the_cup(bid)) >= _TELLING

    def own(self, bid: Bid) -> int:
        return own_worth(bid.face, self.cup, self.view.rules)

    def expected(self, face: int) -> float:
        """How many there seem to be in all."""
        return float(self._found[:, face].mean())

    def weigh_beside(self, move: Move) -> dict[Move, Prospect]:
        """With more care where the move is not the professor's, and most where it is marked."""
        prospects = self.weigh([move, *self._favourites], _GLANCE if move in self.mix else _LOOK)
        if move in self.mix or grade(round(prospects[move].cost, 3), len(self.view.dice)) == "good":
            return prospects
        return self.weigh([m for m in self.sensible if m not in prospects], _GLANCE) | prospects

    def weigh(self, moves: Collection[Move], worlds: int) -> dict[Move, Prospect]:
        seat, beliefs = self.view.turn, self.beliefs
        deals = beliefs.imagine({seat: self.cup}, worlds, self._luck)
        endings = after_each([*dict.fromkeys([*self.mix, *moves])], deals, beliefs, self._luck)
        fares = {move: self._fare(move, ended) for move, ended in endings.items()}
        par = sum(share * fares[move][0] for move, share in self.mix.items())
        raises = {move: ended.bids - len(self.view.bids) for move, ended in endings.items()}
        return {
            move: Prospect(
                cost=risk - par,
                loses=loses,
                lifted=float((raises[move] == 1).mean()),
                returns=float((raises[move] >= len(beliefs.order)).mean()),
            )
            for move, (risk, loses) in fares.items()
        }

    @property
    def _favourites(self) -> list[Move]:
        return [*self.mix, *self._liked[:_FAVOURITES], *([LIFT] if self.view.bids else [])]

    def _counts(self) -> Array:
        """[world, face]"""
        return self.beliefs.imagine({self.view.turn: self.cup}, 2000, self._luck).found

    def _fare(self, move: Move, ended: Endings) -> tuple[float, float]:
        """The chances of losing the game, and of losing the round."""
        seat, beliefs = self.view.turn, self.beliefs
        if not self._solved:
            risk, loses = ended.risk_to(seat, beliefs), ended.lost_by(seat, beliefs)
            return float(risk.mean()), float(loses.mean())
        lifting = Endings(np.full(2, len(self.view.bids)), np.array([False, True]))
        won, lost = lifting.risk_to(seat, beliefs).tolist()
        return won + (lost - won) * self._solved[move], self._solved[move]

    def _solve(self, guide: Guide) -> None:
        legal: list[Move] = [*self.view.bids_offered, *([LIFT] if self.view.bids else [])]
        if risks := guide.risks(legal):
            self._solved = risks
            # The bids mean what they do in the solution, which need not be what the network means.
            (rival,) = {*self.beliefs.order} - {self.view.turn}
            self.beliefs = self.beliefs.told(rival, guide.rivals_cups())
            self._found = self._counts()
            best = min(risks, key=risks.__getitem__)
            played = {m: s for m, s in (guide.policy() or {}).items() if s >= _IN_THE_MIX}
            self.mix = _whole(played) or {best: 1.0}


def _whole(shares: dict[Move, float]) -> dict[Move, float]:
    return {move: share / sum(shares.values()) for move, share in shares.items() if share}

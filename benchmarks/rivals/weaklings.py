"""Dice players who play as the network does, but for one fault each."""

from abc import abstractmethod

from loegn.bots.dice.network.policy import NetworkBot
from loegn.games.dice import LIFT, Bid, DiceView, chance
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import every_roll
from loegn.games.dice.match import Move


class Blind(NetworkBot):
    """Never looks in the cup."""

    def see(self, view: DiceView) -> None:
        super().see(view)
        self.cup = self.rng.choice(every_roll(len(self.cup)))


class Deaf(NetworkBot):
    """Hears the count of the standing bid, and nothing else."""

    def choose(self, view: DiceView) -> Move:
        def holds(bid: Bid) -> float:
            return float(chance(bid, self.cup, self.others(view), view.rules))

        if not view.standing:
            return super().choose(view)
        if holds(view.standing) < 0.4 or not view.bids_offered:
            return LIFT
        return max(view.bids_offered[:5], key=holds)


class Jumpy(NetworkBot):
    """Lifts whatever its own cup does not hold."""

    def choose(self, view: DiceView) -> Move:
        bid = view.standing
        doubts = bid and own_worth(bid.face, self.cup, view.rules) < bid.count
        return LIFT if doubts else super().choose(view)


class Hasty(NetworkBot):
    """Lifts everything."""

    def choose(self, view: DiceView) -> Move:
        return LIFT if view.bids else super().choose(view)


class Trusting(NetworkBot):
    """Raises while it can."""

    def choose(self, view: DiceView) -> Move:
        move = super().choose(view)
        if move is LIFT and view.bids_offered:
            return max(view.bids_offered[:5], key=lambda b: own_worth(b.face, self.cup, view.rules))
        return move


class _Misbidder(NetworkBot):
    def choose(self, view: DiceView) -> Move:
        move = super().choose(view)
        return self.instead_of(move, view) if isinstance(move, Bid) else move

    @abstractmethod
    def instead_of(self, bid: Bid, view: DiceView) -> Bid: ...


class Creeper(_Misbidder):
    def instead_of(self, bid: Bid, view: DiceView) -> Bid:
        return view.bids_offered[0]


class Timid(_Misbidder):
    def instead_of(self, bid: Bid, view: DiceView) -> Bid:
        return next(low for low in view.bids_offered if low.face == bid.face)


class Leaper(_Misbidder):
    def instead_of(self, bid: Bid, view: DiceView) -> Bid:
        return Bid(min(bid.count + 2, view.bids_offered[-1].count), bid.face)


class Contrary(_Misbidder):
    """Always bluffs."""

    def instead_of(self, bid: Bid, view: DiceView) -> Bid:
        alike = [other for other in view.bids_offered if other.count == bid.count]
        return min(alike, key=lambda other: own_worth(other.face, self.cup, view.rules))


class Wild(_Misbidder):
    def instead_of(self, bid: Bid, view: DiceView) -> Bid:
        return self.rng.choice(view.bids_offered[:20])

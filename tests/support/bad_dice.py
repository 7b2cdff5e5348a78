"""Dice players who play as the network does, but for one fault each."""

from loegn.bots.arena import Arena
from loegn.bots.dice.network.policy import NetworkBot
from loegn.games.dice import LIFT, Bid, chance
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import every_roll


def games(bot, how_many, seed=3):
    """Each game's entry, the bot's seat, and whether it lost, against two networks.

    `bot` is one of these classes by name, or a bot of the arena.
    """
    name = f"{__name__}:{bot}" if bot in globals() else bot
    bots = [name, *[f"{__name__}:NetworkBot"] * 2]
    for loser, entry in map(
        Arena("dice", {}, bots, seed, keeps_records=True).play, range(how_many)
    ):
        yield entry, entry.seats.index(0), loser == 0


class Blind(NetworkBot):
    """Never looks in the cup."""

    def see(self, view):
        super().see(view)
        self.cup = self.rng.choice(every_roll(len(self.cup)))


class Deaf(NetworkBot):
    """Hears the count of the standing bid, and nothing else."""

    def choose(self, view):
        def holds(bid):
            return chance(bid, self.cup, self.others(view), view.rules)

        if not view.bids:
            return super().choose(view)
        if holds(view.standing) < 0.4 or not view.bids_offered:
            return LIFT
        return max(view.bids_offered[:5], key=holds)


class Jumpy(NetworkBot):
    """Lifts whatever its own cup does not hold."""

    def choose(self, view):
        bid = view.standing
        doubts = bid and own_worth(bid.face, self.cup, view.rules) < bid.count
        return LIFT if doubts else super().choose(view)


class Hasty(NetworkBot):
    """Lifts everything."""

    def choose(self, view):
        return LIFT if view.bids else super().choose(view)


class Trusting(NetworkBot):
    """Raises while it can."""

    def choose(self, view):
        move = super().choose(view)
        if move is LIFT and view.bids_offered:
            return max(view.bids_offered[:5], key=lambda b: own_worth(b.face, self.cup, view.rules))
        return move


class _Misbidder(NetworkBot):
    def choose(self, view):
        move = super().choose(view)
        return move if move is LIFT else self.instead_of(move, view.bids_offered, view)


class Creeper(_Misbidder):
    def instead_of(self, bid, offered, view):
        return offered[0]


class Timid(_Misbidder):
    def instead_of(self, bid, offered, view):
        return next(low for low in offered if low.face == bid.face)


class Leaper(_Misbidder):
    def instead_of(self, bid, offered, view):
        return Bid(min(bid.count + 2, offered[-1].count), bid.face)


class Contrary(_Misbidder):
    """Always bluffs."""

    def instead_of(self, bid, offered, view):
        alike = [other for other in offered if other.count == bid.count]
        return min(alike, key=lambda other: own_worth(other.face, self.cup, view.rules))


class Wild(_Misbidder):
    def instead_of(self, bid, offered, view):
        return self.rng.choice(offered[:20])

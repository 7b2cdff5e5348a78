"""The yardsticks. Their play is fixed: change them, and every measured figure loses its meaning.

Neither bids "of a kind", and both judge such a bid by their best face.
"""

from fractions import Fraction

from loegn.bots.dice.bot import DiceBot
from loegn.games.dice import ANY, LIFT, Bid, DiceView, chance, preben
from loegn.games.dice.match import Move


class Preben(DiceBot):
    """Trusts the rule of thumb on the coaster."""

    def choose(self, view: DiceView) -> Move:
        hidden = sum(self.others(view))
        estimate = {f: preben(f, self.cup, hidden, view.rules) for f in (ANY, *view.rules.faces)}
        bids, standing = _named_bids(view), view.standing
        if not bids or (standing and standing.count > estimate[standing.face] + Fraction(1, 2)):
            return LIFT
        return max(bids, key=lambda bid: estimate[bid.face] - bid.count)


class Odds(DiceBot):
    """Does whatever is most likely to be right, going by its own cup alone."""

    def choose(self, view: DiceView) -> Move:
        others = self.others(view)

        def holds(bid: Bid) -> Fraction:
            faces = view.rules.faces if bid.face == ANY else (bid.face,)
            return max(chance(Bid(bid.count, f), self.cup, others, view.rules) for f in faces)

        bids = _named_bids(view)
        if not bids:
            return LIFT
        best = max(reversed(bids), key=holds)
        return LIFT if view.standing and 1 - holds(view.standing) > holds(best) else best


def _named_bids(view: DiceView) -> list[Bid]:
    return [bid for bid in view.bids_offered if bid.face != ANY]

"""Short ways to set up a game of cards."""

from random import Random

from loegn.games.cards import CardGame, Rules
from loegn.games.cards.deck import in_order
from loegn.games.cards.match import CardMatch
from loegn.games.cards.moves import WAVE, Doubt, Lay


def holding(hands, **rules):
    """A game with small hands in which seat 0 lays first: `holding("AS 2S | 3S | 4S 5S")`."""
    dealt = tuple(in_order(hand.split()) for hand in hands.split("|"))
    return CardGame(Rules(**rules), len(dealt) - 1, dealt, dealt)


def laid(game, *plays):
    """Each play claims the next rank up."""
    for cards in plays:
        game = game.lay(cards.split(), game.ranks[0])
    return game


class Live:
    def __init__(self, hands, **rules):
        self.match = CardMatch(holding(hands, **rules))

    def lay(self, cards):
        game = self.match.state
        return self._apply(game.turn, Lay(tuple(cards.split()), game.ranks[0]))

    def doubt(self, seat, number=None):
        return self._apply(seat, Doubt(number or len(self.match.state.plays)))

    def wave(self, *seats):
        for seat in seats:
            self._apply(seat, WAVE)
        return self

    def wait(self):
        assert self.match.wait is not None
        self.match = self.match.time_out(Random(0))
        return self

    def view(self, seat=None):
        return self.match.view(seat)

    def _apply(self, seat, move):
        self.match = self.match.apply(seat, move, Random(0))
        return self

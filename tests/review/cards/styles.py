"""Players who are sound but for one fault each."""

from random import Random

from loegn.bots.arena import play_out
from loegn.bots.cards.baselines import Honest
from loegn.bots.contestant import Contestant
from loegn.game import Seat
from loegn.games.cards import Lay, Rules
from loegn.games.cards.coach import coming_ranks
from loegn.games.cards.deck import of_rank
from loegn.games.cards.match import CardMatch
from loegn.games.cards.record import write


def true_and_junk(view):
    """The junk with the longest wait first."""
    true, order = of_rank(view.hand, view.ranks[0]), coming_ranks(view, 13)
    junk = [card for card in view.hand if card not in true]
    return true, sorted(junk, key=lambda card: -order.index(card[0]))


class Sound(Honest):
    def lay(self, view):
        true, junk = true_and_junk(view)
        return Lay(true or (junk[0],), view.ranks[0])


class Trusting(Sound):
    def doubts(self, view, claim):
        return False


class Suspicious(Sound):
    def doubts(self, view, claim):
        return super().doubts(view, claim) or self.rng.random() < 0.5


class Grand(Sound):
    def lay(self, view):
        true, junk = true_and_junk(view)
        return Lay((*true, *junk[:-1])[:4] or view.hand, view.ranks[0])


class Padding(Sound):
    def lay(self, view):
        true, junk = true_and_junk(view)
        return Lay((*true, *junk[:-1])[: max(2, len(true))] or view.hand, view.ranks[0])


class Liar(Sound):
    def lay(self, view):
        true, junk = true_and_junk(view)
        return Lay(tuple(junk[:1]) or true, view.ranks[0])


class Miser(Sound):
    def lay(self, view):
        true, _ = true_and_junk(view)
        return Lay(true[:1], view.ranks[0]) if true else super().lay(view)


class Hasty(Sound):
    def lay(self, view):
        return Lay(view.hand, view.ranks[0]) if len(view.hand) <= 4 else super().lay(view)


class Shortsighted(Sound):
    def lay(self, view):
        true, junk = true_and_junk(view)
        return super().lay(view) if true else Lay((junk[-1],), view.ranks[0])


def played(bots, seed, rules=None):
    """A game's entry. Bots are named as in the arena, or by their class here."""
    rng = Random(seed)
    names = [bot if isinstance(bot, str) else f"{__name__}:{bot.__name__}" for bot in bots]
    match = CardMatch.start(rules or Rules(), len(bots), Seat(seed % len(bots)), rng)
    return write(play_out(match, [Contestant("cards", name, rng) for name in names], rng))

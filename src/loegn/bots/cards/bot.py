"""What every card bot does alike: judge each play once, and lay on its turn."""

from abc import abstractmethod

from loegn.bots.bot import Bot
from loegn.games.cards import CardView, Claim
from loegn.games.cards.moves import WAVE, Doubt, Lay, Move


class CardBot(Bot[CardView, Move]):
    def act(self, view: CardView) -> Move:
        if not view.may_wave:
            return self.lay(view)
        claim = view.open[-1]
        return Doubt(claim.number) if self.doubts(view, claim) else WAVE

    @abstractmethod
    def lay(self, view: CardView) -> Lay:
        """One to four cards of `view.hand`, as one of `view.ranks`."""

    @abstractmethod
    def doubts(self, view: CardView, claim: Claim) -> bool:
        """Whether to doubt the play that has just been laid."""

"""What every dice bot does alike: shake when asked, and remember what the rules take away."""

from abc import abstractmethod
from random import Random

from loegn.bots.bot import Bot
from loegn.games.dice.bid import Call
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move
from loegn.games.dice.view import DiceView


class DiceBot(Bot[DiceView, Move]):
    def __init__(self, chance: Random) -> None:
        super().__init__(chance)
        self.cup: Cup = ()
        """This round's dice, also once the cup has locked."""
        self.dice: tuple[int, ...] = ()
        """Each seat's number of dice, which under `hidden_count` follows from the reveals."""

    def see(self, view: DiceView) -> None:
        if view.cup is not None:
            self.cup = view.cup
        if view.reveal is not None:
            self.dice = view.reveal.dice
        elif not self.dice:
            self.dice = tuple(view.rules.dice if n is None else n for n in view.dice)

    def act(self, view: DiceView) -> Move:
        return Call.SHAKE if view.may_shake else self.choose(view)

    @abstractmethod
    def choose(self, view: DiceView) -> Move:
        """One of `view.bids_offered`, or `LIFT` if there is a standing bid."""

    def others(self, view: DiceView) -> list[int]:
        """The sizes of the other cups that are still in."""
        return [n for seat, n in enumerate(self.dice) if n and seat != view.seat]

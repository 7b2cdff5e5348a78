"""The strategies that come with the package, and where they apply."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from loegn.bots.dice.counting import counting_rules
from loegn.bots.dice.endgame.duel import Duel
from loegn.bots.dice.endgame.strategy import Strategy
from loegn.frozen import replace
from loegn.games.dice import STANDARD, Rules

POSITIONS = ((1, 1), (2, 1), (1, 2), (2, 2))


class Endgame(NamedTuple):
    dice: tuple[int, int]
    """The opener's, and the other's."""
    rules: Rules = STANDARD

    @property
    def name(self) -> str:
        return "v".join(map(str, self.dice)) + ("-must-show" if self.rules.must_show else "")

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.xz")

    @property
    def duel(self) -> Duel:
        return Duel.of(self.dice, self.rules)


ENDGAMES = [Endgame(dice, Rules(must_show=must)) for must in (False, True) for dice in POSITIONS]


def find(dice: tuple[int, int], rules: Rules) -> Endgame | None:
    counting = counting_rules(rules)
    if counting.stairs == "always":  # with so few dice, it is the end anyway
        counting = replace(counting, stairs="end")
    return endgame if (endgame := Endgame(dice, counting)) in ENDGAMES else None


@cache
def strategy(endgame: Endgame) -> Strategy:
    return Strategy.read(endgame.path.read_bytes())

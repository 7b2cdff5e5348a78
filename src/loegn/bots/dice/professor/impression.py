"""What the professor has learnt of one player, which he keeps from game to game.

It is two beliefs: whether they play by habit at all or as soundly as the network; and if by habit,
by which. Each shown cup weighs in by Bayes' rule, and each round both fade a little, so that a
player who changes is soon a stranger again.
"""

from math import exp, log
from typing import NamedTuple

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.professor.habits import PRIOR, STRICT

_HABITUAL = 0.3
_CHANGE_OF_HEART = 0.03
"""The chance each round that a player takes up new ways."""
_MARGIN = 0.75
"""By so much a move, in nats, habits must explain a player better. Of one who fits neither, he
assumes the best."""
_MOST_EVIDENCE = 50


class Impression(NamedTuple):
    habitual: float = _HABITUAL
    habits: Array = PRIOR
    """[lifting habit, raising habit]"""

    @property
    def strict(self) -> float:
        """The chance that they follow one fixed rule."""
        return self.habitual * float(self.habits[:STRICT, :STRICT].sum())

    def after(self, moves: int, by_habit: Array, log_scale: float) -> "Impression":
        """Of a round's moves. `by_habit` times e to the `log_scale` is how much likelier each habit
        made them than sound play did."""
        habits = self.habits * by_habit
        evidence = log(habits.sum()) + log_scale - _MARGIN * moves
        weight = self.habitual * exp(min(evidence, _MOST_EVIDENCE))
        habitual, habits = weight / (weight + 1 - self.habitual), habits / habits.sum()
        return Impression(
            habitual + _CHANGE_OF_HEART * (_HABITUAL - habitual),
            habits + _CHANGE_OF_HEART * (PRIOR - habits),
        )

"""Ways that people play, worked out for every cup at once.

A *rule* is one fixed way to decide: lift when the bid's chance is under a third, say, or raise on
your best face. A *habit* is a mixture of rules. Each player has one habit of lifting and one of
raising, and the professor starts out not knowing which.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rungs_per_count, tails
from loegn.games.dice import Rules
from loegn.games.dice.chances import divisor

# Rules for lifting: by the rule of thumb, by the better bet, and under each of these chances.
_DOUBTS = np.array([0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.62, 0.75])
_NERVES = np.exp(-0.5 * (np.arange(len(_DOUBTS)) - np.arange(1, 7)[:, None]) ** 2)
LIFTING = np.zeros((2 + len(_NERVES), 2 + len(_DOUBTS)))
LIFTING[:2, :2], LIFTING[2:, 2:] = np.eye(2), _NERVES / _NERVES.sum(axis=1, keepdims=True)
"""[habit, rule]. The first two habits keep strictly to one rule; the others waver."""

# Rules for raising: the least on the best face; the most that is certain, likely or safe; one more
# of the same face; and five bluffs that ignore the cup.
_LIKELY, _SAFE = 0.6, 0.85
_BLUFFS = 5
_MIXES = np.array([
    [1.00, 0.00, 0.00, 0.00, 0.00, 0.00],
    [0.00, 1.00, 0.00, 0.00, 0.00, 0.00],
    [0.45, 0.15, 0.10, 0.10, 0.10, 0.10],
    [0.15, 0.15, 0.40, 0.10, 0.10, 0.10],
    [0.05, 0.05, 0.05, 0.70, 0.05, 0.10],
    [0.20, 0.10, 0.10, 0.10, 0.35, 0.15],
    [0.20, 0.10, 0.10, 0.20, 0.05, 0.35],
    [0.05, 0.05, 0.00, 0.25, 0.05, 0.60],
])  # fmt: skip
RAISING = np.hstack([_MIXES[:, :-1], np.repeat(_MIXES[:, -1:] / _BLUFFS, _BLUFFS, axis=1)])
"""[habit, rule]. Again the first two are strict."""

STRICT = 2
PRIOR = np.zeros((len(LIFTING), len(RAISING)))
PRIOR[STRICT:, STRICT:] = np.outer([1, 3, 4, 3, 2, 1], [3, 2, 3, 2, 2, 1])
PRIOR = 0.68 * PRIOR / PRIOR.sum() + 0.08 / PRIOR.size
PRIOR[range(STRICT), range(STRICT)] += 0.12
"""[lifting habit, raising habit]"""


class Position(NamedTuple):
    """What one player knows before looking in the cup."""

    size: int
    others: tuple[int, ...]
    highest: int
    rules: Rules


class Answers(NamedTuple):
    """[rule, cup, standing bid]"""

    lifts: Array
    raises: Array
    """The rung raised to. It means nothing on the highest bid, where every rule lifts."""


@lru_cache(maxsize=1024)
def answers(position: Position, count: int) -> Answers:
    """To each bid of this count. For count 0 the last column is the opening of a round."""
    size, others, highest, rules = position
    cups, tail, width = cups_of(size, rules), tails(others, rules), rungs_per_count(rules)
    faces = np.arange(len(rules.faces))[:, None]
    # A raise is the same count of a higher face, or one more of any: [which of the two, face, cup].
    least = np.maximum([count, count + 1], 1)[:, None, None]
    own, shows = cups.worth.T, cups.shows.T.astype(int)
    holds = tail[shows, faces, (least - own).clip(0, tail.shape[2] - 1)]

    def over_raises(values: Array) -> Array:
        """[standing bid, cup]: the greatest value among the raises that the bid allows."""
        same_count = np.maximum.accumulate(values[0, ::-1])[::-1]
        one_more = np.maximum.accumulate(values[1])
        named = np.vstack([np.maximum(one_more[:-1], same_count[1:]), one_more[-1:]])
        return np.vstack([same_count[:1], named]) if rules.any_kind else named

    def best(score: Array, counts: Array, ties_go: int) -> Array:
        """Packs the rung into the score's last digits, so that one maximum finds both."""
        rungs = (counts - 1) * width + faces + rules.any_kind
        packed = (score * 1e9).round().astype(np.int64) * 4096 + ties_go * rungs + 2048
        found: Array = over_raises(np.where(counts <= highest, packed, -(2**62))) % 4096 - 2048
        return found * ties_go

    def on_standing_face(values: Array) -> Array:
        """[face, cup] to [standing bid, cup]. "Of a kind" is judged by the best face."""
        return np.vstack([values.max(axis=0, keepdims=True), values]) if rules.any_kind else values

    stands = on_standing_face(holds[0])
    expected = on_standing_face(own) + sum(others) / divisor(rules)
    lifts = np.concatenate([
        [count > expected + 0.5 + 1e-9, 1 - stands > over_raises(holds) + 1e-9],
        stands < _DOUBTS[:, None, None],
    ]) & (count > 0)  # fmt: skip
    lifts[:, -1] |= count >= highest

    def most_with(chance: float) -> Array:
        hoped = (tail[1, :, 1:] >= chance).sum(axis=1, keepdims=True)
        return np.asarray(np.maximum(least, np.minimum(own + hoped, highest)))

    raises = np.empty((RAISING.shape[1], *stands.shape), np.int16)
    raises[0] = best(own - least, least, -1)
    certain = own + 1 - shows  # or as good as it gets: an unshown face needs a die anyway
    raises[1] = best(holds, np.maximum(least, certain), 1)
    raises[2] = best(holds, most_with(_LIKELY), 1)
    raises[3] = best(np.minimum(holds, _SAFE), most_with(_SAFE), 1)
    standing = (count - 1) * width + np.arange(width)
    blind = faces + rules.any_kind + width * ((standing - faces - rules.any_kind) // width + 1)
    blind = blind.clip(0, highest * width - 1)
    raises[4] = blind[np.arange(width) - rules.any_kind, np.arange(width), None]
    raises[5:] = blind[-_BLUFFS:, :, None]
    return Answers(lifts.transpose(0, 2, 1).copy(), raises.transpose(0, 2, 1).copy())

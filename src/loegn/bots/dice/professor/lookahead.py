"""Playing a round out in many imagined worlds at once.

In each world every opponent has a cup and a way to answer each bid, so any bid of ours either ends
in a lift or comes back to us raised. Working down from the highest bid, we then pick our own
answer to each such return. It must be one answer for all the worlds that look alike to us, or the
professor would be playing with the cups up.

The bids that are searched are a stretch of the ladder, and a *step* is a place in that stretch. One
more step at the top stands for every higher bid: false, and lifted at once.
"""

from collections.abc import Callable, Sequence

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rungs_per_count
from loegn.bots.dice.professor.habits import answers
from loegn.bots.dice.professor.reading import Imagined, Reading
from loegn.games.dice import ANY, LIFT, Bid, Rules
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move

_RUNGS_SEARCHED = 45
_CAUTION = 3.0
"""In worlds. A return that few worlds lead to is judged partly by all the others."""
_LIFTED = -1
"""In place of the step at which a bid comes back."""

Stakes = Callable[[int, bool], float]
"""(lifter, held) to our risk. Players are numbered from us, 0, in the order of play."""


def look_ahead(
    cup: Cup,
    standing: Bid | None,
    opponents: Sequence[Reading],
    stakes: Stakes,
    worlds: int,
    luck: np.random.Generator,
) -> dict[Move, float]:
    """The risk of each sensible move."""
    _, _, highest, rules = opponents[0].position
    imagined = [reading.imagine(worlds, luck) for reading in opponents]
    found = _found(cup, imagined, rules)
    counts = _worth_searching(found, standing, highest)
    faces = (ANY, *rules.faces) if rules.any_kind else rules.faces
    stretch = [Bid(count, face) for count in counts for face in faces]
    holds = np.hstack([*(found >= count for count in counts), np.zeros((worlds, 1), bool)])

    lift_risks = [
        np.where(holds, np.float32(stakes(lifter, True)), np.float32(stakes(lifter, False)))
        for lifter in range(len(opponents) + 1)
    ]
    risk, returns = _go_round(imagined, counts, lift_risks[1:])
    steps = [step for step, bid in enumerate(stretch) if standing is None or bid > standing]
    risks = _with_our_answers(risk, returns, lift_risks[0], steps).mean(axis=1)

    moves: dict[Move, float] = {}
    if standing:
        held = float((found[:, faces.index(standing.face)] >= standing.count).mean())
        moves[LIFT] = held * stakes(0, True) + (1 - held) * stakes(0, False)
    return moves | {stretch[step]: float(mean) for step, mean in zip(steps, risks, strict=True)}


def _found(cup: Cup, opponents: Sequence[Imagined], rules: Rules) -> Array:
    """[world, face]: how many there are, with "of a kind" first if it can be bid."""
    own = cups_of(len(cup), rules)
    worth, shown = own.worth[own.row[cup]], own.shows[own.row[cup]]
    for opponent in opponents:
        cups = cups_of(opponent.position.size, rules)
        worth, shown = worth + cups.worth[opponent.cup], shown | cups.shows[opponent.cup]
    found: Array = worth * shown
    return np.hstack([found.max(axis=1, keepdims=True), found]) if rules.any_kind else found


def _worth_searching(found: Array, standing: Bid | None, highest: int) -> range:
    """The counts up to the first that hardly any world holds."""
    least = standing.count if standing else 1
    rare = int(np.quantile(found.max(axis=1), 0.98, method="higher")) + 1
    top = min(highest, max(rare, least + 1))
    return range(max(least, top + 1 - _RUNGS_SEARCHED // found.shape[1]), top + 1)


def _go_round(
    opponents: Sequence[Imagined], counts: range, lift_risks: Sequence[Array]
) -> tuple[Array, Array]:
    """[world, our step]: the risk where an opponent lifts, and else the step that comes back.

    Worked backwards: a bid is lifted, or else it fares as its raise does with the next player.
    """
    worlds, steps = lift_risks[0].shape
    risk = np.zeros((worlds, steps), np.float32)
    returns = np.broadcast_to(np.arange(steps, dtype=np.int16), (worlds, steps))
    for opponent, lift_risk in zip(opponents[::-1], lift_risks[::-1], strict=True):
        lifts, raises = _answers(opponent, counts)
        risk = np.where(lifts, lift_risk, np.take_along_axis(risk, raises, axis=1))
        returns = np.where(lifts, _LIFTED, np.take_along_axis(returns, raises, axis=1))
    return risk, returns


def _answers(opponent: Imagined, counts: range) -> tuple[Array, Array]:
    """[world, step]: whether they lift that bid, and else the step that they raise it to."""
    rules, each = opponent.position.rules, [answers(opponent.position, n) for n in counts]
    lifts = np.hstack([one.lifts[opponent.lifting, opponent.cup] for one in each])
    rungs = np.hstack([one.raises[opponent.raising, opponent.cup] for one in each])
    first = (counts[0] - 1) * rungs_per_count(rules)
    top = np.ones((len(lifts), 1), bool)
    return np.hstack([lifts, top]), np.hstack([(rungs - first).clip(0, lifts.shape[1]), top])


def _with_our_answers(risk: Array, returns: Array, lift_risk: Array, steps: list[int]) -> Array:
    """[each of `steps`, world]: the whole risk of bidding it, worked out from the highest down."""
    higher = np.empty((0, len(risk)), np.float32)
    for step in reversed(steps):
        whole = risk[:, step].copy()
        if (worlds := np.flatnonzero(returns[:, step] != _LIFTED)).size:
            back = returns[worlds, step]
            whole[worlds] = _best_answers(worlds, back, lift_risk, higher, step + 1)
        higher = np.vstack([whole, higher])
    return higher


def _best_answers(
    worlds: Array, back: Array, lift_risk: Array, raise_risk: Array, first: int
) -> Array:
    """[each of `worlds`]: the risk of the answer that is best wherever the same step comes `back`.

    `raise_risk` is [raise, world], for the steps from `first` up.
    """
    returned = np.arange(back.min(), back.max() + 1)
    options = np.vstack([lift_risk[worlds, back], raise_risk[:, worlds]])  # [answer, world]
    totals = options @ (back[:, None] == returned).astype(np.float32)  # [answer, return]
    lifting = totals[0] + _CAUTION * lift_risk[:, returned].mean(axis=0)
    raising = totals[1:] + _CAUTION * raise_risk.mean(axis=1, keepdims=True)
    is_raise = np.arange(first, first + len(raise_risk))[:, None] > returned
    best = np.vstack([lifting, np.where(is_raise, raising, np.inf)]).argmin(axis=0)
    return np.asarray(options[best[back - returned[0]], np.arange(len(back))])

"""Playing a round out in many imagined worlds at once.

In each world every opponent has a cup and a way to answer each bid, so any bid of ours either ends
in a lift or comes back to us raised. Working down from the highest bid, we then pick our own
answer to each such return. It must be one answer for all the worlds that look alike to us, or the
professor would be playing with the cups up.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rung, rungs_per_count
from loegn.bots.dice.professor.habits import Position, answers
from loegn.bots.dice.professor.reading import Reading
from loegn.games.dice import ANY, Bid, Rules
from loegn.games.dice.cup import Cup

_RUNGS_SEARCHED = 45
_CAUTION = 3.0
"""In worlds. A return that few worlds lead to is judged partly by all the others."""

Stakes = Callable[[int, bool], float]
"""(lifter, held) to our risk. Players are numbered from us, 0, in the order of play."""


class Prospects(NamedTuple):
    bids: dict[Bid, float]
    lift: float | None
    holds: dict[Bid, float]
    """The chance that each of those bids holds, and that the standing one does."""


def look_ahead(
    cup: Cup,
    standing: Bid | None,
    opponents: Sequence[Reading],
    stakes: Stakes,
    worlds: int,
    luck: np.random.Generator,
    also: Bid | None = None,
) -> Prospects:
    """The risk of each sensible move, and of the bid `also` however senseless."""
    _, _, highest, rules = opponents[0].position
    width = rungs_per_count(rules)
    imagined = [reading.imagine(worlds, luck) for reading in opponents]
    found = _counts(cup, opponents, [rows for _, _, rows in imagined], rules)
    first = standing.count if standing else 1
    top = min(highest, max(int(np.sort(found.max(axis=1))[-worlds // 50]) + 1, first + 1))
    low = max(first, top + 1 - _RUNGS_SEARCHED // width)
    if also is not None:
        low, top = min(low, also.count), max(top, also.count)
    counts = range(low, top + 1)
    base, span = (low - 1) * width, len(counts) * width

    # One more column stands for every bid above those searched: false, and lifted at once.
    holds = np.zeros((worlds, span + 1), bool)
    holds[:, :span] = (found[:, None, :] >= np.array(counts)[:, None]).reshape(worlds, span)
    risk, returns = _go_round(opponents, imagined, counts, holds, stakes)
    lift_risk = np.where(holds, stakes(0, True), stakes(0, False)).astype(np.float32)
    lowest = max(rung(standing, rules) + 1 - base, 0)
    _answer_returns(risk, returns, lift_risk, lowest)

    faces = (ANY, *rules.faces)[-width:]
    means = risk.mean(axis=1).tolist()
    bids = {Bid(low + n // width, faces[n % width]): means[n] for n in range(lowest, span)}
    chances = dict(zip(bids, holds[:, lowest:span].mean(axis=0).tolist(), strict=True))
    if standing is None:
        return Prospects(bids, None, chances)
    held = chances[standing] = float(
        (found[:, rung(standing, rules) % width] >= standing.count).mean()
    )
    return Prospects(bids, held * stakes(0, True) + (1 - held) * stakes(0, False), chances)


def _counts(cup: Cup, opponents: Sequence[Reading], rows: Sequence[Array], rules: Rules) -> Array:
    """[world, face], with "of a kind" first if it can be bid."""
    own = cups_of(len(cup), rules)
    found, shown = own.worth[own.row[cup]], own.shows[own.row[cup]]
    for reading, row in zip(opponents, rows, strict=True):
        found, shown = found + reading.cups.worth[row], shown | reading.cups.shows[row]
    counted: Array = found * shown
    return np.hstack([counted.max(axis=1, keepdims=True), counted]) if rules.any_kind else counted


def _go_round(
    opponents: Sequence[Reading],
    imagined: Sequence[tuple[Array, Array, Array]],
    counts: range,
    holds: Array,
    stakes: Stakes,
) -> tuple[Array, Array]:
    """[our bid, world]: the risk where an opponent lifts, and else the bid that returns to us."""
    worlds, span = len(holds), holds.shape[1] - 1
    risk = np.zeros(span * worlds, np.float32)
    alive = np.arange(span * worlds)
    standing, world = np.divmod(alive, worlds)
    tables = {where: _answers(where, counts) for where in {r.position for r in opponents}}
    for place, (reading, (lifting, raising, rows)) in enumerate(
        zip(opponents, imagined, strict=True), 1
    ):
        lifts, raises = tables[reading.position]
        cell = world * (span + 1) + standing
        lifted = lifts[lifting, rows].take(cell)
        held = holds.take(cell[lifted])
        risk[alive[lifted]] = np.where(held, stakes(place, True), stakes(place, False))
        alive, world = alive[~lifted], world[~lifted]
        standing = raises[raising, rows].take(cell[~lifted])
    returns = np.full(span * worlds, -1, np.int16)
    returns[alive] = standing
    return risk.reshape(span, worlds), returns.reshape(span, worlds)


def _answers(position: Position, counts: range) -> tuple[Array, Array]:
    """[rule, cup, column], with rungs turned into the columns of the search."""
    lifts, raises = zip(*(answers(position, count) for count in counts), strict=True)
    width = lifts[0].shape[2]
    columns = np.concatenate([*raises, raises[0][:, :, :1]], axis=2) - (counts[0] - 1) * width
    above = np.ones_like(lifts[0][:, :, :1])
    return np.concatenate([*lifts, above], axis=2), columns.clip(0, len(counts) * width)


def _answer_returns(risk: Array, returns: Array, lift_risk: Array, lowest: int) -> None:
    """Fill in `risk` for the worlds in which a bid returns, from the highest bid down."""
    span = len(risk)
    usual_lift, usual = lift_risk.mean(axis=0), np.zeros(span + 1, np.float32)
    by_world = np.full(lift_risk.shape, np.inf, np.float32)
    columns = np.arange(span + 1)
    for bid in range(span - 1, lowest - 1, -1):
        back = np.flatnonzero(returns[bid] >= 0)
        if back.size:
            back = back[returns[bid, back].argsort(kind="stable")]
            standing = returns[bid, back]
            new = np.concatenate([[True], standing[1:] != standing[:-1]])
            starts, group = np.flatnonzero(new), new.cumsum() - 1
            lifts = lift_risk[back, standing]
            lifting = np.add.reduceat(lifts, starts) + _CAUTION * usual_lift[standing[starts]]
            raising = np.add.reduceat(by_world[back], starts) + _CAUTION * usual
            raising[columns <= standing[starts, None]] = np.inf
            raises = (raising.min(axis=1) < lifting)[group]
            risk[bid, back] = np.where(raises, by_world[back, raising.argmin(axis=1)[group]], lifts)
        by_world[:, bid] = risk[bid]
        usual[bid] = risk[bid].sum() / len(by_world)

"""A judge's figures, as options with their reasons."""

from loegn.games.dice import LIFT, Bid
from loegn.games.dice.cup import is_stairs
from loegn.games.dice.match import Move
from loegn.review.decisions import Decision, Option, Reason, least_marked, option
from loegn.review.dice.faults import Manner, fault
from loegn.review.dice.judge import Judge, Prospect


def decision(judge: Judge, move: Move, manner: Manner) -> Decision:
    prospects, bid = judge.weigh_beside(move), _in_question(judge, move)
    return Decision.of(
        str(move),
        options(judge, prospects),
        fault(judge, move, _ranked(judge, prospects)[0], manner),
        judge.by_the_cup(bid),
        judge.holds(bid),
        judge.is_solved,
    )


def options(judge: Judge, prospects: dict[Move, Prospect]) -> list[Option]:
    ranked = _ranked(judge, prospects)

    def explained(move: Move) -> Option:
        # A move of the mix is set beside the best that is not, and any other beside the best.
        rivals = [m for m in ranked if m != move and (move not in judge.mix or m not in judge.mix)]
        reason = _reason(judge, move, next(iter(rivals), None), prospects)
        share, players = judge.mix.get(move, 0), len(judge.view.dice)
        return option(str(move), prospects[move].cost, share, reason, players)

    return [*map(explained, ranked)]


def _ranked(judge: Judge, prospects: dict[Move, Prospect]) -> list[Move]:
    return sorted(prospects, key=lambda move: (-judge.mix.get(move, 0), prospects[move].cost))


def _in_question(judge: Judge, move: Move) -> Bid:
    return move if isinstance(move, Bid) else judge.view.bids[-1].bid


def _reason(
    judge: Judge, move: Move, other: Move | None, prospects: dict[Move, Prospect]
) -> Reason:
    """What the cup gave, what the bids suggested, and what the move risked beside the other."""
    mine = prospects[move]
    is_faulted = move not in judge.mix and round(mine.cost, 3) > 0
    should_lift = is_faulted and other is LIFT
    bid = _in_question(judge, LIFT if should_lift else move)
    gives, holds = judge.own(bid), judge.holds(bid)
    chances = {"holds": holds, "loses": mine.loses}
    counts = {"own": gives, "more": round(max(judge.expected(bid.face) - gives, 0), 1)}
    moves: dict[str, object] = {"bid": str(bid), "move": str(move)}

    cup = "stairs" if is_stairs(judge.cup, judge.view.rules) else "cup" if gives else "nothing"
    table = "certain" if judge.is_certain(bid) else "heard" if judge.view.bids else "unheard"
    if move is LIFT:
        risk, chances["loses"] = "lift", holds
    elif should_lift:
        risk = "past_a_lift"
    elif holds > 0.75 and mine.returns > 0.5 and is_faulted:
        risk, chances["returns"] = "too_low", mine.returns
    else:
        risk, chances["lifted"] = "bid", mine.lifted
    clauses = cup, table, risk, "alone"
    if other is not None:
        moves["other"] = str(other)
        chances["other_loses"] = holds if should_lift else prospects[other].loses
        beside = "beside_lift" if other is LIFT else "beside"
        riskier = round(chances["loses"], 2) - round(chances["other_loses"], 2)
        if is_faulted and riskier <= 0:
            beside = "yet"  # the round is not all: it also matters who else keeps a die
        elif not is_faulted and riskier >= 0:
            is_worse = prospects[other].cost >= least_marked(len(judge.view.dice))
            beside = "other_yet" if is_worse and other not in judge.mix else "level"
        clauses = cup, table, risk, beside
    return Reason(clauses, {k: round(v, 3) for k, v in chances.items()}, counts, moves)

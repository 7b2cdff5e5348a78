"""Reviewing Løgn."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from loegn.bots.dice.endgame.guide import Guide
from loegn.bots.dice.outlook import chance_of_losing
from loegn.bots.dice.professor.player import Professor
from loegn.game import Seat
from loegn.games.dice import LIFT, Bid, DiceView, chance
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import count
from loegn.games.dice.match import DiceMatch, Move, read_move
from loegn.games.dice.record import DiceEntry, steps
from loegn.games.dice.story import spoken
from loegn.review.moments import (
    BENEFIT_OF_THE_DOUBT,
    Decision,
    Deed,
    Moment,
    Mover,
    Reviewer,
    grade,
)


def moments(entry: DiceEntry, players: int, seat: Seat) -> Iterator[Moment]:
    professor = Professor(Random(0))
    for before, after in pairwise(steps(entry, players)):
        professor.see(view := before.view(seat))
        if not before.state.cups:
            continue
        game, (move, bid, by) = before.state, _move_between(before, after, entry)
        own = game.turn == seat and by == "player"
        yield Moment(
            view=view,
            face_up=game.cups,
            seat=game.turn,
            by=by,
            move=str(move),
            held=count(game.cups, bid.face, game.rules) >= bid.count,
            outcome=after.reveal if move is LIFT else None,
            outlook=1 - chance_of_losing(after.state.dice, seat),
            decision=_judge(professor, view, move, bid) if own else None,
        )


def deeds(entry: DiceEntry, players: int) -> Iterator[Deed]:
    """A bluff is a bid that the bidder's own cup gives nothing to."""
    for before, after in pairwise(steps(entry, players)):
        if (game := before.state).cups:
            move, bid, by = _move_between(before, after, entry)
            if by == "player" and move is LIFT:
                yield Deed(game.turn, "challenge", not after.state.rounds[-1].held)
            elif by == "player":
                yield Deed(
                    game.turn, "claim", not own_worth(bid.face, game.cups[game.turn], game.rules)
                )


def _move_between(before: DiceMatch, after: DiceMatch, entry: DiceEntry) -> tuple[Move, Bid, Mover]:
    """The move, the bid that it made or lifted, and who made it."""
    lifted = not after.state.cups
    said = (before if lifted else after).state.bids[-1]
    by: Mover = "stand_in" if (before.state.turn, before.turn) in entry.stand_ins else "player"
    by_clock = after.state.rounds[-1].by_clock if lifted else said.by_clock
    return LIFT if lifted else said.bid, said.bid, "clock" if by_clock else by


def _judge(professor: Professor, view: DiceView, move: Move, bid: Bid) -> Decision:
    judged = professor.judge(view, also=None if move is LIFT else bid, care=4)
    risks, guide = judged.risks, Guide.find(view, professor.dice, professor.cup)
    solved = guide and guide.risks([*risks])
    if solved:
        risks = {option: risk * judged.stake for option, risk in solved.items()}
    best = min([move, *risks], key=risks.__getitem__)
    cost = (risks[move] - risks[best]) * (1 if solved else BENEFIT_OF_THE_DOUBT)
    return Decision(
        move=str(move),
        best=str(best),
        cost=cost,
        grade=grade(cost, judged.stake),
        chance=float(chance(bid, professor.cup, professor.others(view), view.rules)),
        reading=judged.holds[bid],
        solved=bool(solved),
    )


def _say(written: object) -> str:
    move = read_move(written)
    return f"bid {spoken(move)}" if isinstance(move, Bid) else "lift"


def _knowledge(view: DiceView) -> str:
    cup = " ".join(map(str, view.cup)) if view.cup else "a locked cup"
    return f"with {cup}, " + (f"facing {spoken(view.standing)}" if view.standing else "opening")


REVIEWER = Reviewer[DiceEntry, DiceView](moments, deeds, _say, _knowledge)

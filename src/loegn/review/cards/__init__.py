"""Reviewing Løgneren. Each play is one moment, together with any doubt that followed it."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from msgspec import to_builtins

from loegn.bots.cards.outlook import chances_of_winning
from loegn.bots.cards.professor.player import Professor
from loegn.game import Seat
from loegn.games.cards import CardView, Claim
from loegn.games.cards.coach import is_disproved
from loegn.games.cards.match import CardMatch
from loegn.games.cards.moves import WAVE, Doubt, Lay, Move, read_move
from loegn.games.cards.record import CardEntry
from loegn.games.cards.story import spoken
from loegn.review.cards.plays import plays
from loegn.review.cards.redraw import retake
from loegn.review.decisions import Decision, Reason, option
from loegn.review.moments import Deed, Fault, Moment, Reviewer

_Option = TypeVar("_Option", bound=Move)


def moments(entry: CardEntry, players: int, seat: Seat) -> Iterator[Moment]:
    professor, stand_ins = Professor(Random(0)), set(entry.stand_ins)
    for step in plays(entry, players):
        play, verdict, decision = step.laid.state.plays[-1], step.verdict, None
        lay = Lay(play.cards, play.rank)
        stood_in = (play.seat, step.before.turn) in stand_ins
        professor.see(view := step.before.view(seat))
        if play.seat == seat and not stood_in:
            decision = _decision(professor.weigh_plays(view, lay), lay, view)
        professor.see(heard := step.laid.view(seat))
        if play.seat != seat:
            view = heard
            # Someone else's doubt leaves this seat with no decision that the record shows.
            if (seat, step.laid.turn) not in stand_ins and (
                not verdict or seat in verdict.doubters
            ):
                claim = verdict.claim if verdict else play.claim
                decision = _judge_doubt(professor, view, claim, doubted=bool(verdict))
        after = step.settled.view(None)
        yield Moment(
            view=step.faced_by(seat).view(seat),
            face_up=step.before.state.hands,
            seat=play.seat,
            by="stand_in" if stood_in else "player",
            move=to_builtins(lay),
            held=play.honest,
            outcome=verdict,
            outlook=_outlook(after, seat),
            decision=decision,
        )


def deeds(entry: CardEntry, players: int) -> Iterator[Deed]:
    stand_ins = set(entry.stand_ins)
    for step in plays(entry, players):
        play = step.laid.state.plays[-1]
        if (play.seat, step.before.turn) not in stand_ins:
            yield Deed(play.seat, "claim", not play.honest)
        if (verdict := step.verdict) and (verdict.doubter, step.laid.turn) not in stand_ins:
            yield Deed(verdict.doubter, "challenge", not verdict.honest)


def _outlook(view: CardView, seat: Seat) -> float:
    return (
        chances_of_winning(view.cards)[seat] if view.winner is None else float(view.winner == seat)
    )


def _judge_doubt(professor: Professor, view: CardView, claim: Claim, doubted: bool) -> Decision:
    doubt = Doubt(claim.number)
    worth: dict[Move, float] = dict(
        zip((doubt, WAVE), professor.weigh_doubt(view, claim), strict=True)
    )
    chance = 0.0 if is_disproved(claim, view) else None
    return _decision(
        worth, doubt if doubted else WAVE, view, chance, 1 - professor.lies[claim.number]
    )


def _decision(
    worth: dict[_Option, float],
    move: _Option,
    view: CardView,
    chance: float | None = None,
    reading: float | None = None,
) -> Decision:
    assert view.seat is not None
    best = max([move, *worth], key=worth.__getitem__)
    stake = 0.7 * _outlook(view, view.seat) / (worth[best] or 1)
    reason, players = Reason(("worse",)), len(view.cards)
    options = [
        option(to_builtins(one), (worth[best] - value) * stake, one == best, reason, players)
        for one, value in worth.items()
    ]
    return Decision.of(to_builtins(move), options, "loose", chance, reading)


def _say(written: object) -> str:
    move = read_move(written)
    if isinstance(move, Lay):
        return f"lay {' '.join(move.cards)} as {spoken(len(move.cards), move.rank)}"
    return "doubt" if isinstance(move, Doubt) else "let it pass"


def _knowledge(view: CardView) -> str:
    return f"with {' '.join(view.hand)} and {sum(view.piles)} on the table"


REVIEWER = Reviewer[CardEntry, CardMatch, CardView](
    moments=moments,
    luck=lambda entry, players, seat: 0,
    retake=retake,
    deeds=deeds,
    say=_say,
    name=_say,
    knowledge=_knowledge,
    clauses={"worse": "It is weighed against the other plays."},
    faults={"loose": Fault("Loose play", "Count your cards.", "counting")},
)

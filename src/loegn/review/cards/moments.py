"""A finished game of Løgneren, play by play."""

from collections.abc import Iterator

from msgspec import to_builtins

from loegn.game import Seat
from loegn.games.cards import Lay
from loegn.games.cards.record import CardEntry, replay
from loegn.review.cards import doubts, lays
from loegn.review.cards.judge import Judge
from loegn.review.cards.plays import plays
from loegn.review.moments import Deed, Moment


def moments(entry: CardEntry, players: int, seat: Seat) -> Iterator[Moment]:
    judge, stand_ins = Judge(seat), set(entry.stand_ins)
    turned = {verdict.claim.number for verdict in replay(entry, players).state.verdicts}
    for step in plays(entry, players):
        play, verdict, decision = step.play, step.verdict, None
        lay, view = Lay(play.cards, play.rank), step.faced_by(seat).view(seat)
        stood_in = (play.seat, step.before.turn) in stand_ins
        if play.number == 1:
            judge.see(step.before.view(seat))
        if play.seat == seat and not stood_in:
            decision = lays.decision(view, judge.prospects(view, [lay]), lay)
        judge.see(step.laid.view(seat) if play.seat == seat else view)
        if play.seat != seat and (seat, step.laid.turn) not in stand_ins:
            if verdict and seat in verdict.doubters:
                decision = doubts.decision(view, judge.wager(view, verdict.claim), doubted=True)
            # A seat that was beaten to the doubt, or saved it for later, let nothing pass.
            elif not verdict and play.number not in turned:
                decision = doubts.decision(view, judge.wager(view, play.claim), doubted=False)
        judge.see(after := step.settled.view(seat))
        yield Moment(
            view=view,
            face_up=step.before.state.hands,
            seat=play.seat,
            by="stand_in" if stood_in else "player",
            move=to_builtins(lay),
            held=play.honest,
            outcome=verdict,
            outlook=round(judge.outlook(after), 3),
            decision=decision,
        )


def deeds(entry: CardEntry, players: int) -> Iterator[Deed]:
    stand_ins = set(entry.stand_ins)
    for step in plays(entry, players):
        if (step.play.seat, step.before.turn) not in stand_ins:
            yield Deed(step.play.seat, "claim", not step.play.honest)
        if (verdict := step.verdict) and (verdict.doubter, step.laid.turn) not in stand_ins:
            yield Deed(verdict.doubter, "challenge", not verdict.honest)

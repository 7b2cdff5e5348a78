"""A finished game as a row of plays, each together with any doubt that followed it."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from loegn.frozen import replace
from loegn.game import Seat, every_seat
from loegn.games.cards import Verdict
from loegn.games.cards.match import CardMatch
from loegn.games.cards.play import Play
from loegn.games.cards.record import CardEntry, steps


class Step(NamedTuple):
    before: CardMatch
    laid: CardMatch
    settled: CardMatch

    @property
    def play(self) -> Play:
        return self.laid.state.plays[-1]

    @property
    def verdict(self) -> Verdict | None:
        verdicts = self.settled.state.verdicts
        return verdicts[-1] if len(verdicts) > len(self.laid.state.verdicts) else None

    def faced_by(self, seat: Seat) -> CardMatch:
        """The seat is to lay, with the play before let pass by all, or to answer this play."""
        if seat != self.play.seat:
            return self.laid if self.laid.state.last_card else replace(self.laid, phase="held")
        seats = every_seat(len(self.before.state.hands))
        waved = [one for play in self.before.state.table[-1:] for one in seats if one != play.seat]
        return replace(self.before, waved=tuple(waved))


def plays(entry: CardEntry, players: int) -> Iterator[Step]:
    for (before, laid), (_, then) in pairwise(pairwise(chain(steps(entry, players), [None]))):
        assert before is not None
        assert laid is not None
        if laid.length > before.length:
            yield Step(before, laid, then if then and then.length == laid.length else laid)

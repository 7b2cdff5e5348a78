"""Seeded games of dice in which one player has a habit, or has none."""

from functools import cache

from loegn.bots.arena import Arena
from loegn.bots.dice import Odds
from loegn.games.dice import LIFT
from loegn.games.dice.chances import own_worth
from loegn.review.report import review

HASTY = "tests.support.habits:Hasty"


class Hasty(Odds):
    """Lifts any bid that is not in its own cup."""

    def act(self, view):
        bid = view.standing
        if bid and own_worth(bid.face, view.cup, view.rules) < bid.count:
            return LIFT
        return super().act(view)


@cache
def reviewed(bot, number, players=3, **rules):
    arena = Arena("dice", rules, [bot, *["odds"] * (players - 1)], keeps_records=True)
    entry = arena.play(number).entry
    return review(entry, "ABCDEF"[:players], entry.seats.index(0))

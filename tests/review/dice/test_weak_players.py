"""Bad play is called bad play, and by its name. `scripts/bench reviews` looks at more games."""

from statistics import fmean, stdev

import pytest

from benchmarks.reviews import games
from loegn.review.dice import REVIEWER, moments
from loegn.review.report import habits
from tests.support.dice import one_round


def decisions(bot, how_many):
    each = (REVIEWER.moments(entry, 3, seat) for entry, seat, _ in games("dice", bot, how_many))
    return [moment.decision for game in each for moment in game if moment.decision]


def test_luck_is_what_the_dice_did():
    good, bad = (one_round(cups, "1x2 lift") for cups in ("1111 2345", "2345 1111"))
    assert REVIEWER.luck(good, 2, 0) > 0.03 > -0.03 > REVIEWER.luck(bad, 2, 0)
    assert REVIEWER.luck(good, 2, 0) == REVIEWER.luck(one_round("1111 2345", "8x2 lift"), 2, 0)


@pytest.mark.parametrize("bot", ["Blind", "Hasty", "Wild"])
def test_those_who_lose_by_bad_play_are_not_called_unlucky(bot, monkeypatch):
    monkeypatch.setattr(moments, "_LUCKY_WORLDS", 8)
    played = [*games("dice", bot, 100)]
    lucks = [REVIEWER.luck(entry, 3, seat) for entry, seat, _ in played]
    noise = 3 * stdev(lucks) / len(lucks) ** 0.5
    shortfall = fmean(lost for *_, lost in played) - 1 / 3
    assert abs(fmean(lucks)) < noise < shortfall


def test_the_mean_cost_ranks_the_regulars_as_the_arena_does():
    hard, medium, easy = (
        fmean(decision.cost for decision in decisions(bot, 10))
        for bot in ("hard", "medium", "easy")
    )
    assert hard < medium < easy


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("Creeper", "lowest_raise"),
        ("Hasty", "lifts_early"),
        ("Trusting", "lifts_late"),
        ("Leaper", "overbids"),
        ("Contrary", "ignores_cup"),
    ],
)
def test_the_costliest_habit_is_the_real_fault(bot, fault):
    assert habits("dice", decisions(bot, 3))[0].fault == fault

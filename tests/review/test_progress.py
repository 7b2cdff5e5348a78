from random import Random

import pytest
from msgspec import structs

from loegn.bots.dice.outlook import chance_of_losing
from loegn.review.progress import Summary, progress
from loegn.review.report import Habit
from tests.support.habits import HASTY, reviewed


def game(decisions=10, times=2, **costs):
    return Summary(decisions, [Habit(fault, "bluff", times, cost) for fault, cost in costs.items()])


def named(games):
    habit = progress(games).habit
    return habit and habit.fault


def played(bot):
    return [Summary.of(reviewed(bot, number, dice=3)) for number in range(6)]


def test_the_professor_has_no_habit():
    assert named(played("professor")) is None


def test_whoever_lifts_too_soon_is_told_so_until_they_stop():
    habit = progress(played(HASTY)).habit
    assert (habit.fault, habit.theme, habit.games) == ("lifts_early", "lift_or_raise", 6)
    assert named(played(HASTY) + played("professor")[:4]) is None


def as_charted(name, players, cost):
    habits = [Habit("any", "bluff", 1, cost)]
    made = structs.replace(
        reviewed(HASTY, 0, dice=3), game=name, names="A" * players, habits=habits
    )
    return Summary.of(made).cost


@pytest.mark.parametrize("players", [2, 3, 6, 12])
def test_a_round_or_a_game_thrown_away_counts_alike_at_any_size_of_table(players):
    others = (3,) * (players - 2)
    a_round = chance_of_losing((4, 3, *others), 0) - chance_of_losing((3, 4, *others), 0)
    assert as_charted("dice", players, a_round) == pytest.approx(0.3, rel=0.15)
    assert as_charted("cards", players, 1 / players) == pytest.approx(0.25)


def test_a_habit_is_named_after_five_games_and_not_before():
    games = [game(timid=0.1, deaf=0.02)] * 5
    assert [(named(games[:n]), progress(games[:n]).games_wanted) for n in (0, 4, 5)] == [
        (None, 5),
        (None, 1),
        ("timid", 0),
    ]
    habit = progress(games).habit
    assert (habit.times, habit.cost) == (10, 0.1)


@pytest.mark.parametrize(
    "games",
    [
        pytest.param([game(timid=0.01)] * 12, id="it costs too little"),
        pytest.param([game()] * 9 + [game(timid=0.02)] * 3, id="it costs too little on the whole"),
        pytest.param([game()] * 4 + [game(times=9, timid=0.5)] * 2, id="two bad games"),
        pytest.param([game()] + [game(times=1, timid=0.1)] * 4, id="too few times"),
        pytest.param([game(timid=0.1, deaf=0.09)] * 8, id="no clear lead"),
        pytest.param([game(timid=0.1)] * 8 + [game()] * 4, id="it has been dropped"),
    ],
)
def test_no_habit_is_named_on_thin_evidence(games):
    assert named(games) is None


def test_a_dropped_habit_makes_way_for_the_next():
    assert named([game(timid=0.4, deaf=0.05)] * 8 + [game(deaf=0.05)] * 4) == "deaf"


def test_the_average_is_of_the_last_five_games_and_weighs_each_decision_alike():
    points = progress([game(1, timid=0.5), *[game(12, timid=0.12)] * 5]).points
    assert [point.cost for point in points[:2]] == [0.5, 0.01]
    assert [point.average for point in points[4:]] == [0.02, 0.01]


def test_a_trend_takes_ten_games():
    games = [game(timid=0.2)] * 5 + [game(timid=0.1)] * 5
    assert progress(games[1:]).change is None
    assert structs.astuple(progress(games).change) == ("better", 0.02, 0.01)
    assert progress(games[::-1]).change.trend == "worse"
    assert progress([game()] * 10).change.trend == "steady"


@pytest.mark.parametrize("games", [10, 40])
def test_mere_chance_is_seldom_called_a_trend(games):
    rng = Random(games)
    players = [[game(timid=rng.expovariate(10)) for _ in range(games)] for _ in range(200)]
    assert sum(progress(player).change.trend != "steady" for player in players) < 12

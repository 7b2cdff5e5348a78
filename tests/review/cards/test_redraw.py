from random import Random
from statistics import mean

import pytest

from loegn.bots.arena import Arena
from loegn.games.cards.record import history
from loegn.review.cards.plays import plays
from loegn.review.cards.redraw import retake


def played(rules, players, seed):
    bots = ["easy", "reader", "bluffer", "jumpy", "honest"][:players]
    return Arena("cards", rules, bots, seed, keeps_records=True).play(0).entry


@pytest.mark.parametrize(
    ("rules", "players"), [({}, 2), ({}, 4), ({"claims": "adjacent", "doubt_tie": "left"}, 5)]
)
def test_a_retake_shows_the_seat_all_that_it_saw_from_the_deal_on(rules, players):
    entry = played(rules, players, 1)
    for place, step in [*enumerate(plays(entry, players))][:60:7]:
        faced, fresh = step.faced_by(1), retake(entry, players, 1, place, Random(place))
        assert fresh.view(1) == faced.view(1)
        assert fresh.view(1).asked
        assert [*history(fresh, 1)] == [*history(faced, 1)]


def test_the_hidden_cards_are_drawn_afresh():
    entry = played({}, 4, 2)
    assert len({retake(entry, 4, 0, 14, Random(seed)).state.hands for seed in range(5)}) == 5


def test_claims_are_about_as_often_true_as_in_the_games_themselves():
    real, fresh = [], []
    for seed in range(8):
        entry = played({}, 4, seed)
        for place, step in [*enumerate(plays(entry, 4))][1:32:4]:
            real.append(step.play.honest)
            fresh.append(retake(entry, 4, 0, place, Random(place + seed)).state.plays[-1].honest)
    assert mean(fresh) == pytest.approx(mean(real), abs=0.2)

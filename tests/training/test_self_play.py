"""The training's quick rounds are the game's own."""

from random import Random

import numpy as np
import pytest

from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.deals import Deals, seated
from loegn.bots.dice.network.features import LIFTING, describe
from loegn.bots.dice.network.policy import heard
from loegn.bots.dice.network.spot import cup_facts
from loegn.games.dice import ANY, STANDARD, Bid, Rules
from loegn.games.dice.cup import count, every_roll
from loegn.training import tables
from loegn.training.people import People
from loegn.training.self_play import DEALS, SelfPlay


def test_cups_are_counted_as_the_rules_count_them():
    rng = Random(0)
    drawn = [tables.draw(rng) for _ in range(300)]
    for rules, sizes in drawn:
        cups = [rng.choice(every_roll(size)) for size in sizes]
        facts = cup_facts((rules, cup) for cup in cups)
        (found,) = Deals.of(seated(rules, sizes), facts, np.array([len(sizes)])).found
        for face in (ANY, *rules.faces):
            assert found[face] == count(cups, face, rules)
    assert {len(table.sizes) for table in drawn} == {*range(2, 13)}


def test_a_wrong_lift_costs_the_lifter_who_then_opens():
    payoffs, table = tables.Table(STANDARD, (3, 2, 1)).lift(bids=4, held=True)
    assert (payoffs[1], table.sizes) == (pytest.approx(-1), (2, 2))


def test_it_is_the_game_that_counts_and_not_the_round():
    """With two dice against one and four, it is better that the big cup stays in."""
    big_cup_loses, _ = tables.Table(STANDARD, (2, 1, 4)).lift(bids=2, held=True)
    small_cup_loses, _ = tables.Table(STANDARD, (2, 1, 4)).lift(bids=1, held=True)
    assert big_cup_loses[0] > small_cup_loses[0]


def test_under_a_classic_lift_a_bystander_gains_less():
    usual, classic = (
        tables.Table(rules, (2, 2, 2)).lift(bids=1, held=False)[0]
        for rules in (STANDARD, Rules(classic_lift=True))
    )
    assert classic[2] < usual[2]


def test_each_round_has_one_lift_which_pays_as_the_cups_say():
    experience = SelfPlay(25, "seed").play_round(shipped.network())
    assert experience.seen.allowed[np.arange(len(experience.move)), experience.move].all()
    lifts = experience.move == LIFTING
    assert lifts.sum() == 25 * DEALS
    assert (np.isclose(experience.payoff, -1) == experience.holds[:, LIFTING])[lifts].all()
    assert experience.was_lifted.sum() == lifts.sum()


def test_what_people_do_is_not_learnt_from():
    experience = SelfPlay(25, "seed", with_people=True).play_round(shipped.network())
    assert 0.6 < (experience.move == LIFTING).sum() / (25 * DEALS) < 0.95


@pytest.mark.parametrize(("standing", "lifts"), [(Bid(2, 3), False), (Bid(10, 3), True)])
def test_people_raise_a_likely_bid_and_lift_a_wild_one(standing, lifts):
    deals = tables.shake([tables.Table(STANDARD, (4, 4, 4))], 50, Random(0))
    places = deals.place(np.arange(50), 1)
    seen = describe(deals.tables[places], deals.cups[places], heard([standing], 50))
    leanings = People.at(deals, np.random.default_rng(0)).leanings(seen, places)
    assert ((leanings.argmax(axis=1) == LIFTING) == lifts).all()
    assert not leanings[~seen.allowed].any()

from fractions import Fraction
from itertools import product

import pytest

from loegn.games.dice import ANY, Bid, Rules, chance, preben


def table_count(cups, face, rules):
    """The count, written out a second time and as plainly as can be."""
    if face == ANY:
        return max(table_count(cups, f, rules) for f in range(1 + rules.jokers, 7))
    if rules.must_show and not any(face in cup for cup in cups):
        return 0
    longest = {"off": 0, "end": 2, "always": 6}[rules.stairs]
    return sum(
        len(cup) + 1
        if len(cup) <= longest and sorted(cup) == list(range(1, len(cup) + 1))
        else sum(die == face or (rules.jokers and die == 1) for die in cup)
        for cup in cups
    )


@pytest.mark.parametrize("jokers", [True, False])
@pytest.mark.parametrize("stairs", ["off", "end", "always"])
@pytest.mark.parametrize("must_show", [True, False])
@pytest.mark.parametrize(
    ("cup", "others"), [((1, 1), (3, 1)), ((1, 2), (2, 1, 1)), ((3, 5, 5), (4,)), ((1,), (2, 2))]
)
def test_exact_chances_agree_with_trying_every_roll(jokers, stairs, must_show, cup, others):
    rules = Rules(jokers=jokers, stairs=stairs, must_show=must_show, any_kind=True)
    rolls = list(product(*(product(range(1, 7), repeat=size) for size in others)))
    for face in (ANY, *rules.faces):
        counts = [table_count((cup, *roll), face, rules) for roll in rolls]
        for count in range(1, 12):
            holding = sum(found >= count for found in counts)
            assert chance(Bid(count, face), cup, others, rules) == Fraction(holding, len(rolls))


def test_preben_takes_a_third_of_the_hidden_dice_or_without_jokers_a_sixth():
    assert preben(5, [1, 3, 5, 5], 12) == 7
    assert preben(5, [1, 3, 5, 5], 12, Rules(jokers=False)) == 4


def test_preben_counts_his_own_staircase():
    assert preben(6, [2, 1], 3) == 4

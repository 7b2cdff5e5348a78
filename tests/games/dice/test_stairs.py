import pytest

from tests.support.dice import lifted


@pytest.mark.parametrize(
    ("cup", "end", "always", "off"),
    [("1", 2, 2, 1), ("21", 3, 3, 1), ("123", 1, 4, 1), ("1234", 1, 5, 1), ("123456", 2, 7, 2)],
)
def test_a_staircase_counts_one_more_than_its_dice(cup, end, always, off):
    counts = [lifted(f"{cup} 2", "1x6", stairs=rule).count for rule in ("end", "always", "off")]
    assert counts == [end, always, off]


@pytest.mark.parametrize("cup", ["2", "23", "11", "1224", "2345"])
def test_only_one_to_n_is_a_staircase(cup):
    assert not lifted(f"{cup} 2", "1x6", stairs="always").cups[0].stairs


def test_it_replaces_the_ordinary_count_and_the_reveal_says_so():
    reveal = lifted("1234 5562 1663", "3x6 8x5", stairs="always")
    assert (reveal.count, reveal.held, reveal.loser) == (8, True, 2)
    assert (reveal.cups[0].gives, reveal.cups[0].roles) == (5, ("stair",) * 4)


def test_the_end_goes_by_the_cup_and_not_by_the_table():
    assert lifted("21 44 16", "6x4").count == 6
    assert lifted("12 6666 6666", "1x4").count == 3


def test_it_works_without_jokers_even_for_ones():
    assert lifted("12 34", "1x1", jokers=False).count == 3

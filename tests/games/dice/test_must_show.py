from tests.support.dice import lifted


def test_jokers_and_staircases_alone_count_as_zero():
    reveal = lifted("1234 1162 1663", "2x5", must_show=True, stairs="always")
    assert (reveal.count, reveal.unshown, reveal.loser) == (0, True, 0)


def test_one_real_die_lets_them_all_count():
    assert lifted("1115 1162", "2x5", must_show=True).count == 6


def test_a_die_in_a_staircase_shows_its_own_face():
    assert lifted("1234 1166", "2x4", must_show=True, stairs="always").count == 7

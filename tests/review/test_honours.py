from loegn.review.honours import honours
from tests.support.dice import one_round


def test_the_evening_knows_who_bluffed_and_who_lifted_well():
    titles = honours([(one_round("2345 2345", "1x2 2x2 5x6 lift"), [7, 3])], {3: "Bo", 7: "Anna"})
    players = titles["dice"].players
    assert players[titles["dice"].bluffed_most].name == "Anna"
    assert players[titles["dice"].challenged_best].name == "Bo"


def test_a_tie_shares_the_title_and_nobody_gets_one_for_nothing():
    entry = one_round("2345 2345 6666", "1x6 2x6 3x6 lift")
    titles = honours([(entry, [0, 1, 2])], dict(enumerate("ABC")))["dice"]
    assert (titles.bluffers, titles.bluffed_most) == ([0, 1], 0)
    assert (titles.challengers, titles.challenged_best) == ([], None)

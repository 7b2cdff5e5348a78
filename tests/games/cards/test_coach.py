from loegn.games.cards.coach import advise
from tests.support.cards import Live


def test_it_sees_a_lie_that_your_own_hand_disproves():
    live = Live("9S 9H 2S | AC AD AH | AS 3C").lay("9S 9H")
    assert [[lie.held for lie in advise(live.view(s), None).lies] for s in range(3)] == [
        [],
        [3],
        [],
    ]


def test_it_lists_the_ranks_to_come_and_what_you_hold_of_each():
    hints = advise(Live("9S 9H | 2C | 3C 3D 9C").lay("9S").view(2), None)
    assert [(c.rank, c.held) for c in hints.coming] == [
        ("3", 2),
        ("6", 0),
        ("9", 1),
        ("Q", 0),
        ("2", 0),
    ]


def test_it_foretells_nothing_under_freer_claims():
    assert advise(Live("9S | 2C", claims="adjacent").view(0), None).coming == []

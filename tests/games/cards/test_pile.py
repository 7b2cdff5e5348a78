import pytest

from tests.support.cards import Live

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


@pytest.mark.parametrize("pile", ["own", "shared"])
def test_the_result_is_the_same_however_the_cards_lie(pile):
    live = Live(HANDS, pile=pile).lay("AS 9H").wait().lay("5D")
    assert live.view().piles == (2, 1, 0, 0)
    assert live.doubt(0).view().cards == (1, 5, 3, 3)

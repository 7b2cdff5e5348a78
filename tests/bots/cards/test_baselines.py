from random import Random

import pytest

from loegn.bots.cards.baselines import Doubter, Honest
from loegn.games.cards.moves import WAVE, Doubt, Lay
from tests.support.cards import Live


def move_of(kind, live, seat):
    return kind(Random(0)).act(live.view(seat))


@pytest.mark.parametrize("kind", [Honest, Doubter])
def test_both_lay_all_of_the_rank_or_else_one_card(kind):
    assert move_of(kind, Live("AS AH 9S | 2C"), 0) == Lay(("AH", "AS"), "A")
    assert len(move_of(kind, Live("8S 9H 9S | 2C"), 0).cards) == 1


@pytest.mark.parametrize(("hand", "rank"), [("KS KH 2C", "K"), ("KS AH 2C", "2"), ("KS AH", "A")])
def test_under_freer_claims_they_take_the_rank_held_most_and_upward_on_a_tie(hand, rank):
    live = Live(f"9S 9H | {hand}", claims="adjacent").lay("9S").wave(1)
    assert move_of(Honest, live, 1).rank == rank


def test_honest_doubts_what_its_hand_disproves_and_last_cards():
    live = Live("9S 9H 2S | AC AD AH | AS 3C").lay("9S 9H")
    assert (move_of(Honest, live, 1), move_of(Honest, live, 2)) == (Doubt(1), WAVE)
    assert move_of(Honest, Live("AS | 2C").lay("AS"), 1) == Doubt(1)


def test_doubter_doubts_everything():
    assert move_of(Doubter, Live("AS 9H | 2C").lay("AS"), 1) == Doubt(1)

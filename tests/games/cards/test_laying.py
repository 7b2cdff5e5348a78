from random import Random

import pytest

from loegn.games.cards import CardGame
from tests.support.cards import holding, laid
from tests.support.refusals import refused

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def test_ranks_rise_by_one_and_aces_follow_kings():
    game = CardGame.deal(2, Random(0))
    for _ in range(15):
        game = laid(game, game.hands[game.turn][0])
    assert "".join(play.rank for play in game.plays) == "A23456789TJQKA2"


def test_only_the_rank_due_can_be_claimed():
    with refused("bad_rank"):
        holding(HANDS).lay(["9H"], "9")


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("", "bad_count"),
        ("AS AH 2S 3S 4S", "bad_count"),
        ("KS", "not_in_hand"),
        ("AS AS", "not_in_hand"),
    ],
)
def test_a_play_is_one_to_four_cards_from_the_hand(cards, code):
    with refused(code):
        laid(holding("AS AH 2S 3S 4S | KS"), cards)

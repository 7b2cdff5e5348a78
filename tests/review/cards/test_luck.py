from math import sqrt
from statistics import mean, stdev

import pytest

from loegn.games.cards import CardGame
from loegn.games.cards.deck import DECK, of_rank
from loegn.games.cards.match import CardMatch
from loegn.games.cards.record import write
from loegn.review.cards.luck import luck
from tests.review.cards import styles
from tests.review.cards.styles import played


@pytest.mark.parametrize(
    ("weakling", "first_seed"), [("doubter", 0), ("easy", 100), (styles.Miser, 200)]
)
def test_a_weak_players_luck_is_zero_in_the_mean(weakling, first_seed):
    games = [played([weakling, "honest", "honest"], first_seed + n) for n in range(12)]
    lucks = [luck(entry, 3, 0) for entry in games]
    assert abs(mean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))


def test_luck_is_the_same_however_the_deal_is_played():
    well, badly = (played([bot, "honest", "honest"], 1) for bot in ("professor", "jumpy"))
    assert well.moves != badly.moves
    assert luck(well, 3, 0) == luck(badly, 3, 0)


def test_it_is_lucky_to_hold_the_ranks_of_your_first_turns():
    def holding(hand):
        rest = [card for card in DECK if card not in hand]
        game = CardGame.start([hand, rest[::3], rest[1::3], rest[2::3]], dealer=3)
        return luck(write(CardMatch(game)), 4, 0)

    def ranks(named):
        return [card for rank in named for card in of_rank(DECK, rank)][:13]

    assert holding(ranks("A59K")) > 0.3 + holding(ranks("2T6J"))

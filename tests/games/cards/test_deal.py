from random import Random

import pytest

from loegn.games.cards import CardGame
from loegn.games.cards.deck import DECK, deal
from tests.support.refusals import refused


@pytest.mark.parametrize("players", range(2, 13))
def test_the_whole_deck_is_dealt_and_the_first_seats_may_get_one_more(players):
    game = CardGame.deal(players, Random(players), dealer=1)
    each, extra = divmod(52, players)
    from_the_left = [len(game.hands[(2 + n) % players]) for n in range(players)]
    assert from_the_left == [each + 1] * extra + [each] * (players - extra)
    assert (game.turn, game.ranks) == (2 % players, ("A",))


def test_cards_come_in_packets_and_singly_at_the_end():
    assert deal(range(52), 4, dealer=3)[0] == [0, 1, 2, 12, 13, 14, 24, 25, 26, 36, 37, 38, 48]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([DECK[:26], DECK[25:51]], "dealt more than once"),
        ([DECK[:26], DECK[26:51]], "KS is in no hand"),
        ([DECK[:20], DECK[20:]], "seat 0 gets 26 cards, not 20"),
    ],
)
def test_a_deal_that_cannot_have_happened_is_refused(hands, cause):
    with refused("bad_deal", cause):
        CardGame.start(hands)

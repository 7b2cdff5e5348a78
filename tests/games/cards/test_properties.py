from random import Random

from hypothesis import given, settings
from msgspec import json

from loegn.games.cards.deck import DECK, in_order
from tests.support.playouts import playout, seeds, table_sizes
from tests.support.redrawing import redraw_cards


@given(table_sizes, seeds)
def test_all_52_cards_are_always_accounted_for(players, seed):
    for match in playout("cards", players, seed):
        places = [*match.state.hands, *(play.cards for play in match.state.table)]
        assert in_order(card for cards in places for card in cards) == DECK
        assert sum(match.view(None).cards) + sum(match.view(None).piles) == 52


@settings(max_examples=30)
@given(table_sizes, seeds)
def test_bytes_and_timing_are_the_same_when_what_a_seat_cannot_see_is_redrawn(players, seed):
    luck = Random(seed)
    for match in playout("cards", players, seed, most_steps=150):
        seat = luck.choice([None, *range(players)])
        other = redraw_cards(match, seat, luck)
        assert json.encode(other.view(seat)) == json.encode(match.view(seat))
        assert other.wait == match.wait
        assert [*map(other.pace, range(players))] == [*map(match.pace, range(players))]

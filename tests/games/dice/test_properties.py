from random import Random

from hypothesis import given
from msgspec import json

from loegn.errors import Illegal
from loegn.games.dice import (
    Bid,
)
from loegn.games.dice.bid import LIFT
from tests.support.playouts import playout, seeds, table_sizes
from tests.support.redrawing import redraw_dice


@given(table_sizes, seeds)
def test_every_game_ends_with_one_loser(players, seed):
    *_, match = playout("dice", players, seed, most_steps=10_000)
    assert [seat for seat, n in enumerate(match.state.dice) if n] == [match.state.loser]


@given(table_sizes, seeds)
def test_what_is_offered_is_what_is_accepted(players, seed):
    match = Random(seed).choice(list(playout("dice", players, seed)))
    tries = [Bid(count, face) for count in range(87) for face in range(-1, 8)]
    for seat in {match.state.turn, (match.state.turn + 1) % players}:
        view = match.view(seat)
        assert [bid for bid in tries if accepts(match, seat, bid)] == view.bids_offered
        assert accepts(match, seat, LIFT) == bool(view.offer and view.offer.lift)


@given(table_sizes, seeds)
def test_a_view_is_the_same_bytes_when_what_it_cannot_see_is_redrawn(players, seed):
    luck = Random(seed)
    for match in playout("dice", players, seed):
        if match.state.cups:
            seat = luck.choice([None, *range(players)])
            other = redraw_dice(match, seat, luck)
            assert json.encode(other.view(seat)) == json.encode(match.view(seat))
            assert other.wait == match.wait


def accepts(match, seat, move):
    try:
        match.apply(seat, move, Random(0))
    except Illegal:
        return False
    return True

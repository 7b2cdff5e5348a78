from random import Random

from hypothesis import given, settings
from msgspec import json, structs

from loegn.games.cards.deck import DECK, in_order
from tests.support.playouts import playout, seeds, table_sizes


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
        other = redrawn(match, seat, luck)
        assert json.encode(other.view(seat)) == json.encode(match.view(seat))
        assert other.wait == match.wait
        assert [*map(other.pace, range(players))] == [*map(match.pace, range(players))]


def redrawn(match, viewer, luck):
    """Swap round every card that the viewer neither holds, has laid, took nor saw turned."""
    game = match.state
    known = {card for play in game.table if play.seat == viewer for card in play.cards}
    known |= set(() if viewer is None else game.hands[viewer])
    if game.verdicts and game.verdicts[-1].taker == viewer:
        since = game.verdicts[-2].after if len(game.verdicts) > 1 else 0
        known |= {c for play in game.plays[since : game.verdicts[-1].after] for c in play.cards}
    hidden = [card for card in DECK if card not in known]
    swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return in_order(swap.get(card, card) for card in cards)

    state = structs.replace(
        game,
        dealt=tuple(map(swapped, game.dealt)),
        hands=tuple(map(swapped, game.hands)),
        plays=tuple(structs.replace(play, cards=swapped(play.cards)) for play in game.plays),
    )
    return structs.replace(match, state=state)

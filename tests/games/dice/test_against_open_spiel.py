"""An outside check, wherever the two games coincide.

There, sixes are wild and can be bid. Here, ones are wild and cannot. So its faces are shifted
round by one, staircases are off, and nobody bids on the wild face.
"""

from random import Random

import pyspiel
import pytest

from loegn.games.dice import Bid, DiceGame, Rules


def their_loser(game, cups, bids):
    state, dice = game.new_initial_state(), sum(map(len, cups))
    for die in (*cups[0], *cups[1]):
        state.apply_action((die - 2) % 6)
    for bid in bids:
        state.apply_action((bid.count - 1) * 6 + bid.face - 2)
    state.apply_action(dice * 6)
    return state.returns().index(-1)


@pytest.mark.parametrize("dice", [1, 2, 3, 4, 6])
def test_the_count_and_the_loser_agree(dice):
    theirs = pyspiel.load_game("liars_dice", {"numdice": dice})
    luck = Random(0)
    for _ in range(1000):
        game = DiceGame.start(2, Rules(stairs="off", dice=dice)).shake(luck)
        while game.legal_bids and (not game.bids or luck.random() < 0.7):
            game = game.bid(luck.choice(game.legal_bids[:8]))
        reveal = game.lift().reveal
        assert reveal.loser == their_loser(theirs, game.cups, [said.bid for said in game.bids])
        # It does not tell its count, but that is how many bids on the face would have held.
        every_count = [[Bid(count, reveal.face)] for count in range(1, 2 * dice + 1)]
        assert reveal.count == sum(their_loser(theirs, game.cups, bids) for bids in every_count)

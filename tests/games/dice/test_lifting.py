from random import Random

import pytest

from loegn.games.dice import (
    DiceGame,
    Rules,
)
from tests.support.dice import lifted, played, shaken
from tests.support.refusals import refused


def test_the_lifter_loses_when_the_count_reaches_the_bid():
    reveal = lifted("2255 3355 4466", "4x5")
    assert (reveal.count, reveal.held, reveal.loser) == (4, True, 1)


def test_the_bidder_loses_when_it_falls_short():
    reveal = lifted("2255 3355 4466", "5x5")
    assert (reveal.count, reveal.held, reveal.loser) == (4, False, 0)


def test_everyone_but_the_loser_sheds_and_the_loser_opens():
    game = played(shaken("2255 3355 4466"), "1x2 4x5 lift")
    assert (game.dice, game.turn, game.loser) == ((3, 3, 4), 2, None)


def test_several_get_out_at_once_and_the_last_with_dice_loses():
    game = played(shaken("23 4 5"), "4x6 lift")
    assert (game.dice, game.loser) == ((2, 0, 0), 0)
    with refused("game_over"):
        game.shake(Random(0))


@pytest.mark.parametrize("cups", [[[2, 3]], [[2], [3, 4]], [[2, 7], [3, 4]]])
def test_cups_must_fit_the_seats(cups):
    with refused("bad_cups"):
        DiceGame.start(2, Rules(dice=2)).set_cups(cups)


@pytest.mark.parametrize("players", [1, 13])
def test_a_game_takes_two_to_twelve(players):
    with refused("player_count"):
        DiceGame.start(players)

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.features import Bids, observe
from loegn.bots.dice.network.policy import heard, heard_before, move_at, policy, spot_of
from loegn.games.dice import LIFT, Bid, chance
from tests.support.dice import live
from tests.support.playouts import playout, seeds, table_sizes


def decision(game):
    return spot_of(game.turn, game.cups[game.turn], game.dice, game.rules), game.bids


@settings(max_examples=40)
@given(table_sizes, seeds)
def test_every_move_is_legal_whatever_the_rules_and_however_wild_the_bids(players, seed):
    for match in playout("dice", players, seed, most_steps=40):
        if (game := match.state).cups:
            spot, bids = decision(game)
            seen, moves = observe([spot], heard(bids)), policy(shipped.network(), spot, bids)
            allowed = {move_at(seen, n) for n in np.flatnonzero(seen.allowed[0]).tolist()}
            assert moves.keys() <= allowed <= {*game.legal_bids, *[LIFT] * bool(game.bids)}
            assert sum(moves.values()) == pytest.approx(1, abs=1e-4)


def test_a_rounds_decisions_are_seen_together_as_each_is_alone():
    spot, bids = decision(live("2345 1166 2256", "1x4 2x2 2x6 3x3 4x6 5x2 5x6").state)
    together = observe([spot] * 8, heard_before(bids, range(8)))
    for n in range(8):
        for part, alone in zip(together, observe([spot], heard(bids[:n])), strict=True):
            assert np.allclose(part[n], alone[0])


def test_the_chances_that_it_is_shown_are_the_coasters():
    spot, bids = decision(live("2345 1166 2256 3344", "3x4").state)
    seen = observe([spot], heard(bids))
    for face in range(2, 7):
        for count, shown in zip(seen.counts[0, face], seen.faces[0, face, 12:18], strict=True):
            assert shown == pytest.approx(chance(Bid(count, face), spot.cup, [4] * 3), abs=1e-5)


def test_a_decision_looks_the_same_alone_and_among_others():
    games = [live(cups, "1x3 2x5").state for cups in ("2345 1166 2256", "23 45", "1 2 3 4 5 6")]
    spots, bids = zip(*map(decision, games), strict=True)
    together = observe(spots, Bids(*map(np.vstack, zip(*map(heard, bids), strict=True))))
    for row, (spot, said) in enumerate(zip(spots, bids, strict=True)):
        alone = observe([spot], heard(said))
        assert all(
            np.allclose(own[0], all_[row]) for own, all_ in zip(alone, together, strict=True)
        )


def test_it_opens_high_at_a_full_table():
    moves = policy(shipped.network(), *decision(live(" ".join(["2346"] * 12)).state))
    assert all(10 <= bid.count <= 17 for bid in moves)


def test_it_is_small_and_plays_with_numpy_alone():
    assert shipped.PATH.stat().st_size < 2_000_000
    code = """import sys; sys.modules.update(jax=None, optax=None)
from loegn.bots.arena import Arena
print(Arena("dice", {}, ["professor"] * 2).play(0).singled_out)"""
    assert subprocess.check_output([sys.executable, "-c", code]).strip() in (b"0", b"1")

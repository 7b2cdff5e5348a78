from random import Random

import pytest
from hypothesis import given, settings

from loegn.bots.arena import Arena
from loegn.bots.dice.arrays import cups_of, rung, rungs_per_count
from loegn.bots.dice.baselines import Odds, Preben
from loegn.bots.dice.counting import counting_rules
from loegn.bots.dice.outlook import chance_of_losing
from loegn.bots.dice.professor.habits import Position, answers
from loegn.bots.dice.professor.player import Professor
from loegn.games.dice import LIFT, DiceGame
from loegn.games.dice.bid import highest_count
from loegn.games.dice.match import DiceMatch
from loegn.games.dice.record import history
from tests.support.dice import live, played
from tests.support.playouts import playout, seeds, table_sizes


def seated(match, seed=0):
    professor = Professor(Random(seed))
    professor.see(view := match.view(match.state.turn))
    return professor, view


def trust(professor, view):
    """Lifting's risk, as a share of the stake. It rises with the chance that the bid holds."""
    risks, stake = professor.judge(view)
    return risks[LIFT] / stake


def test_it_reads_the_others_cups_from_their_bids():
    def belief(moves):
        return trust(*seated(live("2222 2222 2222 2346", moves)))

    assert belief("1x5 2x5 5x5") > belief("1x2 2x3 5x5") + 0.15


def test_it_lifts_the_impossible_and_never_the_certain():
    for seed in range(20):
        assert Professor.act(*seated(live("234 234", "4x6"), seed)) == LIFT
        assert Professor.act(*seated(live("234 166", "3x6"), seed)) != LIFT


def test_it_does_not_always_make_the_same_move():
    assert len({Professor.act(*seated(live("2345 2345 2345"), seed)) for seed in range(20)}) > 2


def test_it_learns_from_reveals_who_bids_on_nothing():
    def belief(shown):
        game = DiceGame.start(2, opener=1)
        for size in (4, 3):
            game = played(game.set_cups([shown[:size], [2, 3, 4, 4]]), "1x2 1x6 7x2 lift")
        game = played(game.set_cups([[2, 2], [2, 2, 3, 3]]), "1x2 1x5")
        professor = Professor(Random(0))
        for view in history(DiceMatch(game), 1):
            professor.see(view)
        return trust(professor, view)

    assert belief([6, 6, 6, 2]) > belief([3, 3, 3, 2]) + 0.1


@settings(max_examples=30)
@given(table_sizes, seeds)
def test_its_two_strict_habits_are_exactly_the_baselines(players, seed):
    for match in playout("dice", players, seed, most_steps=25):
        game, seat = match.state, match.state.turn
        if not game.cups:
            continue
        rules = counting_rules(game.rules)
        others = tuple(sorted(n for other, n in enumerate(game.dice) if n and other != seat))
        position = Position(game.dice[seat], others, highest_count(game.dice, game.rules), rules)
        lifts, raises = answers(position, game.standing.count if game.standing else 0)
        row = cups_of(game.dice[seat], rules).row[game.cups[seat]]
        column = rung(game.standing, rules) % rungs_per_count(rules)
        for rule, kind in enumerate((Preben, Odds)):
            bot = kind(None)
            bot.cup, bot.dice = game.cups[seat], game.dice
            move = bot.choose(match.view(seat))
            assert lifts[rule, row, column] == (move == LIFT)
            if move != LIFT and sum(others) < 12:  # beyond that, near-certainties tie as floats
                assert raises[rule, row, column] == rung(move, rules)


@pytest.mark.parametrize(("dice", "chance"), [((4, 4, 4), 1 / 3), ((1, 2), 1 / 4), ((0, 2), 0)])
def test_the_outlook_between_equals(dice, chance):
    assert chance_of_losing(dice, 0) == pytest.approx(chance)


@pytest.mark.parametrize("opponent", ["preben", "odds", "bluffer", "reader", "jumpy"])
def test_it_loses_far_less_than_its_share(opponent):
    arena = Arena("dice", {}, ["professor", *[opponent] * 3])
    assert [arena.play(number).singled_out for number in range(60)].count(0) <= 9

"""The bots, the solver and the environments work from their own picture of the rules."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from loegn.bots.dice.arrays import rung, tails
from loegn.bots.dice.counting import BESIDE_THE_COUNT, counting_rules
from loegn.bots.dice.endgame import shipped
from loegn.bots.dice.endgame.duel import Duel
from loegn.frozen import replace
from loegn.games import GAMES
from loegn.games.dice import Bid, DiceGame, Rules, chance
from loegn.games.dice.chances import every_cup
from loegn.rulebook import Choice, Number
from tests.support.playouts import random_rules, seeds

SWITCH = {True, False}
COUNTING = {
    "jokers": SWITCH,
    "stairs": {"end", "always", "off"},
    "any_kind": SWITCH,
    "must_show": SWITCH,
}
ALLOWED_FOR = {
    "dice": {
        **COUNTING,
        "peek_once": SWITCH,
        "turn_seconds": Number,
        "hidden_count": SWITCH,
        "classic_lift": SWITCH,
        "stay_in_viborg": SWITCH,
        "dice": Number,
    },
    "cards": {
        "pile": {"own", "shared"},
        "doubt_tie": {"first", "left"},
        "doubt_until": {"next_play", "one_later"},
        "claims": {"fixed", "adjacent"},
        "doubt_seconds": Number,
    },
}
WHERE_TO_LOOK = """Allow for the new rule or value in these, and then list it above.
Dice: bots/dice/counting.py, arrays.py, endgame, outlook.py; games/dice/chances.py, any_kind.py.
Cards: games/cards/coach.py; bots/cards/professor.
Both: envs, the terminal's slips, and tests/support/redrawing.py if it hides anything."""


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_value_has_been_allowed_for(game):
    offered = {
        key: set(option.choices) if isinstance(option, Choice) else Number
        for key, option in GAMES[game].rulebook.options.items()
    }
    assert offered == ALLOWED_FOR[game], WHERE_TO_LOOK


def test_a_dice_rule_either_bears_on_the_count_or_is_set_aside():
    assert sorted([*COUNTING, *BESIDE_THE_COUNT]) == sorted(Rules.__struct_fields__)


def test_a_rule_that_nobody_has_classified_is_kept_and_leaves_the_solved_endgame():
    class Later(Rules, frozen=True, kw_only=True):
        sixes_double: bool = False

    assert counting_rules(Later(sixes_double=True, peek_once=True)) == Later(sixes_double=True)
    assert not shipped.find((1, 1), Later(sixes_double=True))


def truths(dice, rules):
    """For each bid and pair of cups, whether a lift finds that it holds: by the game itself."""
    found = {}
    for cups in product(*map(every_cup, dice)):
        game = DiceGame(replace(rules, hidden_count=False), dice, 0).set_cups(cups)
        found |= {(bid, cups): game.bid(bid).lift().rounds[0].held for bid in game.legal_bids}
    return found


@settings(max_examples=30)
@given(seeds)
def test_the_solver_counts_as_the_game_does_and_its_strategies_cover_no_other_count(seed):
    rules = random_rules("dice", Random(seed))
    held, shared = truths((2, 1), rules), counting_rules(rules)
    payoff, rows = Duel.of((2, 1), shared).payoff[1], [*every_cup(2)]
    for (bid, (two, (one,))), holds in held.items():
        assert (payoff[rung(bid, shared), rows.index(two), one - 1] > 0) == holds
    alike = [e for e in shipped.ENDGAMES if e.dice == (2, 1) and truths(e.dice, e.rules) == held]
    assert [shipped.find((2, 1), rules)] == (alike or [None])


@settings(max_examples=30)
@given(seeds)
def test_the_coaster_and_the_professor_count_as_the_game_does(seed):
    rules = random_rules("dice", Random(seed))
    held, shared = truths((1, 2), rules), counting_rules(rules)

    def share(bid, own):
        return sum(ways * held[bid, (own, cup)] for cup, ways in every_cup(2).items()) / 36

    for bid, own in {(bid, cups[0]) for bid, cups in held}:
        assert float(chance(bid, own, [2], rules)) == share(bid, own)
    for count in (1, 2, 3):  # a lone two gives nothing to sixes
        assert tails((2,), shared)[int(not rules.must_show), -1, count] == pytest.approx(
            share(Bid(count, 6), (2,))
        )

import pytest

from loegn.games.dice import Rules
from loegn.games.dice.rules import RULEBOOK
from tests.support.refusals import refused


def test_the_three_sets():
    assert RULEBOOK.read({}) == Rules(jokers=True, stairs="end", dice=4)
    assert RULEBOOK.read({"preset": "tournament"}) == Rules(
        stairs="always", turn_seconds=15, stay_in_viborg=True
    )
    assert RULEBOOK.read({"preset": "hardcore"}) == Rules(
        stairs="always", peek_once=True, must_show=True, hidden_count=True
    )


def test_own_rules_are_read_as_people_type_them():
    typed = {"Preset": " Tournament", "turn-seconds": "off", "JOKERS": "No", "stairs": "OFF"}
    assert RULEBOOK.read({**typed, "dice": " 2 "}) == Rules(
        jokers=False, stairs="off", stay_in_viborg=True, dice=2
    )


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ({"joker": True}, "Did you mean 'jokers'"),
        ({"preset": "turnament"}, "Did you mean 'tournament'"),
        ({"dice": 7}, "from 1 to 6, not 7"),
        ({"dice": True}, "from 1 to 6, not True"),
        ({"jokers": 1}, "true or false"),
        ({"turn_seconds": 4}, "from 5 to 300, or null"),
        ({"stairs": "sometimes"}, '"always" or "end" or "off"'),
        ({"dice": 2, "Dice": 3}, "twice"),
    ],
)
def test_a_bad_rule_is_told_how_to_mend(written, advice):
    with refused("bad_rules", advice):
        RULEBOOK.read(written)

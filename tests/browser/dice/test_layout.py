import pytest

from tests.browser.dice.staged import Staged
from tests.browser.layout import check_every_screen

PARTS = ".place, .middle > *, .verdict > p, dice-table button"


@pytest.mark.parametrize("players", [2, 6, 12])
def test_everything_fits_without_overlap(new_phone, players):
    rules = {"jokers": False, "any_kind": True, "stairs": "always", "turn_seconds": 15}
    table = Staged(new_phone(locale="da"), "123456 " * players, opener=players - 1, **rules)
    table.play("2x3")
    check_every_screen(table.page, PARTS)
    table.play("lift")
    check_every_screen(table.page, PARTS)

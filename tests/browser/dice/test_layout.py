from itertools import combinations

import pytest

from tests.browser.dice.staged import Staged

SCREENS = [(320, 568), (390, 844), (844, 390), (1280, 720)]
PARTS = ".place, .middle > *, .verdict > p, dice-table button"
BOXES = """parts => parts
  .filter(part => part.checkVisibility() && part.offsetHeight)
  .map(part => ({ name: part.className, button: part.localName === "button",
                  ...part.getBoundingClientRect().toJSON() }))"""
SLACK = 4
"""Pixels. The coaster is round and lies askew, so its box is larger than it is."""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > SLACK


def check_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.locator(PARTS).evaluate_all(BOXES)
        for box in boxes:
            assert 0 <= box["left"] <= box["right"] <= width + SLACK, (width, box)
            assert 0 <= box["top"] <= box["bottom"] <= height, (width, box)
            assert not box["button"] or min(box["width"], box["height"]) >= 44, (width, box)
        assert [(width, a, b) for a, b in combinations(boxes, 2) if overlap(a, b)] == []


@pytest.mark.parametrize("players", [2, 6, 12])
def test_everything_fits_without_overlap(new_phone, players):
    rules = {"jokers": False, "any_kind": True, "stairs": "always", "turn_seconds": 15}
    table = Staged(new_phone(locale="da"), "123456 " * players, opener=players - 1, **rules)
    table.play("2x3")
    check_every_screen(table.page)
    table.play("lift")
    check_every_screen(table.page)

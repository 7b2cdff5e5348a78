"""The check that a table fits every screen."""

from itertools import combinations

SCREENS = [(320, 568), (390, 844), (844, 390), (1280, 720)]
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


def check_every_screen(page, parts):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.locator(parts).evaluate_all(BOXES)
        for box in boxes:
            assert 0 <= box["left"] <= box["right"] <= width + SLACK, (width, box)
            assert 0 <= box["top"] <= box["bottom"] <= height, (width, box)
            assert not box["button"] or min(box["width"], box["height"]) >= 44, (width, box)
        assert [(width, a, b) for a, b in combinations(boxes, 2) if overlap(a, b)] == []

import shutil
from pathlib import Path

import pytest

import loegn
from loegn.review.edition import edition


@pytest.mark.parametrize(
    ("changed", "is_new"),
    [
        ("review/decisions.py", True),
        ("bots/dice/network/weights.npz", True),
        ("games/cards/view.py", True),
        ("puzzles/own.py", True),
        ("game.py", True),
        ("server/limits.py", False),
    ],
)
def test_the_edition_changes_with_whatever_has_a_say_in_a_review(tmp_path, changed, is_new):
    without = shutil.ignore_patterns("web", "__pycache__")
    copy = shutil.copytree(Path(loegn.__file__).parent, tmp_path / "loegn", ignore=without)
    with (copy / changed).open("ab") as file:
        file.write(b"\n")
    assert (edition(copy) != edition()) == is_new

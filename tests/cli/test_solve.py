import json
import subprocess
import sys


def test_it_prints_bounds_and_how_to_open(loegn):
    asked = "solve", "1v1", "--set", "stairs=off", "--set", "jokers=false"
    bounds = json.loads(loegn(*asked, "--json").stdout)
    assert bounds["low"] <= -1 / 9 <= bounds["high"] <= bounds["low"] + 0.01
    assert "\n  6   1x6" in loegn(*asked).stdout


def test_only_some_positions_are_shipped(loegn):
    assert json.loads(loegn("solve", "2v1", "--shipped", "--json").stdout)["low"] > 0.17
    assert "The bots have 1v1" in loegn("solve", "3v1", "--shipped").stderr


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys; sys.modules['numba'] = None; from loegn.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "solve", "1v1"], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "pip install '.[solver]'" in done.stderr

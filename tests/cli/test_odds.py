import json

import pytest

ASKED = ("odds", "7x5", "--cup", "1,3,5,5", "--others", "4,4,4")


def test_it_prints_preben_and_the_exact_chance(loegn):
    assert json.loads(loegn(*ASKED, "--json").stdout) == {
        "preben": 7.0,
        "probability": pytest.approx(322545 / 3**12),
    }
    assert "60.7%" in loegn(*ASKED).stdout


def test_it_takes_house_rules(loegn):
    done = loegn(*ASKED, "--rules", "hardcore", "--set", "jokers=false", "--json")
    assert json.loads(done.stdout)["preben"] == 4


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        (("--set", "joker=false"), "Did you mean 'jokers'"),
        (("--set", "jokers"), "KEY=VALUE"),
        (("--cup", "1,7"), "--cup takes numbers from 1 to 6"),
        (("--others", ""), "--others takes 1 to 11 numbers"),
    ],
)
def test_bad_input_names_its_cause(loegn, extra, cause):
    done = loegn(*ASKED, *extra)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr

import json

from msgspec import convert

from loegn.review.decisions import Reason
from loegn.review.english import sentence
from tests.support.records import evening, one_round

LIFTS_OWN_SIXES = evening(one_round("3x6 lift", cups=[[2] * 4, [6] * 4, [3] * 4])).decode()


def unwrapped(text):
    return " ".join(text.split())


def test_a_marked_decision_gets_its_sentence_its_figure_and_its_habit(loegn):
    command = "review", "-", "--player", "east"
    shown = loegn(*command, input=LIFTS_OWN_SIXES).stdout
    (entry,) = json.loads(loegn(*command, "--json", input=LIFTS_OWN_SIXES).stdout)["reviews"]
    decision = entry["review"]["moments"][1]["decision"]
    (made,) = (option for option in decision["options"] if option["move"] == "lift")
    cost = f"{100 * decision['cost']:.1f}"

    assert "Blunder. Chose to lift, with 6 6 6 6, facing 3 sixes." in shown
    assert sentence("dice", convert(made["reason"], Reason)) in unwrapped(shown)
    assert f"{cost} points lost: lift, as chosen" in shown
    assert " 0.0 points lost: bid" in shown
    assert f"Lifting what your own cup holds. Once, for {cost} points." in unwrapped(shown)
    assert max(map(len, shown.splitlines())) <= 80


def test_steps_show_everything_face_up_and_a_grade_is_called_an_estimate(loegn):
    shown = loegn("review", "-", "--player", "south", "--steps", input=LIFTS_OWN_SIXES).stdout
    assert "South: 3 3 3 3" in shown
    assert "no decisions of their own" in shown
    assert "estimates" in shown

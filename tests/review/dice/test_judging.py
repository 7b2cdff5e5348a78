from random import Random

from msgspec import structs

from loegn.review.dice import REVIEWER
from loegn.review.english import sentence
from loegn.review.report import review
from tests.support.dice import one_round


def decisions(entry, seat):
    return [moment.decision for moment in REVIEWER.moments(entry, len(entry.rounds[0].cups), seat)]


def test_lifting_a_bid_that_your_own_cup_holds_is_the_turning_point():
    report = review(one_round("2345 1666", "3x6 lift"), "AB", 1)
    assert report.turning_points == [1]
    decision = report.moments[1].decision
    assert (decision.grade, decision.chance, decision.fault) == ("blunder", 1, "miscounts")
    assert sentence("dice", decision.made.reason).startswith(
        "The cup gave 4 towards 3 sixes, so it was sure to hold; lifting loses 100% of such rounds"
    )


def test_a_decision_is_judged_on_what_was_known_and_not_on_how_the_dice_fell():
    lucky, unlucky = (one_round(f"{cup} 2345", "4x6 lift") for cup in ("2345", "6666"))
    assert decisions(lucky, 1) == decisions(unlucky, 1)


def test_the_bids_so_far_count():
    decision = decisions(one_round("2345 2345 2345 2345", "4x6 5x6 6x6 lift"), 3)[-1]
    assert decision.reading > decision.chance + 0.1


def test_no_move_of_a_mix_is_faulted():
    options = decisions(one_round("1111 2345 2345", "4x6 lift"), 0)[0].options
    mix = [option.move for option in options if option.share]
    assert len(mix) > 1
    for move in mix:
        assert decisions(one_round("1111 2345 2345", f"{move} lift"), 0)[0].cost == 0


def test_the_clocks_and_a_stand_ins_moves_are_not_yours():
    entry = one_round("2345 2345", "timeout 2x2 8x6 lift", rules={"turn_seconds": 5})
    assert [bool(decision) for decision in decisions(entry, 0)] == [False, False, True, False]
    assert not any(decisions(structs.replace(entry, stand_ins=((0, 3),)), 0))


def test_throwing_a_game_away_is_put_down_to_skill():
    loser = review(one_round("2 6", "1x6 lift", rules={"dice": 1}), "AB", 1)
    assert loser.skill < -0.4
    assert loser.luck > 0


def test_a_retake_keeps_your_cup_and_draws_the_others_to_fit_their_bids():
    entry = one_round("2345 2345 2345", "5x6 6x6 lift")
    games = [REVIEWER.retake(entry, 3, 2, 2, Random(seed)).state for seed in range(40)]
    assert {(game.cups[2], game.turn, str(game.standing)) for game in games} == {
        ((2, 3, 4, 5), 2, "6x6")
    }
    sixes = [sum(die in (1, 6) for cup in game.cups[:2] for die in cup) for game in games]
    assert len({game.cups for game in games}) > 30
    assert sum(sixes) / len(sixes) > 8 / 3 + 0.5

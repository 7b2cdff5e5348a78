from tests.support.records import evening, one_round


def test_it_tells_the_turning_point_and_that_a_grade_is_an_estimate(loegn):
    record = evening(one_round("3x6 lift", cups=[[2] * 4, [6] * 4, [3] * 4])).decode()
    shown = loegn("review", "-", "--player", "east", "--steps", input=record).stdout
    assert "Chose to lift, with 6 6 6 6, facing 3 sixes." in shown
    assert "South: 3 3 3 3" in shown
    assert "estimates" in shown

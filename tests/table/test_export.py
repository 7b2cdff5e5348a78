import pytest

from loegn import records
from loegn.table.board import marks_of
from tests.support.evening import Evening


def replayed(night):
    return records.replay(records.read(records.write(night.export())))


def test_an_evening_replays_to_its_own_board():
    night = Evening().start().lose_dice_game("Bo")
    night.join("Dan")
    night.do("Anna", "arrange", order=[3, 1]).start().lose_dice_game("Bo")
    night.do("Anna", "correct", person=2, marks={"viborg": True, "strokes": 4})
    night.start().lose_dice_game("Carl")
    assert night["Carl"].marks["strokes"] == 5
    assert replayed(night).board == [marks_of(person) for person in night.table.people]


def test_a_wiped_board_is_wiped_in_the_record_too():
    night = Evening().start().lose_dice_game("Bo").do("Bo", "leave").do("Anna", "wipe")
    assert not any(mark for marks in replayed(night).board for mark in marks.values())


def test_those_who_have_left_keep_their_names():
    night = Evening().start().lose_dice_game("Bo").do("Carl", "leave").start()
    assert night.export().players == ["Anna", "Bo", "Carl"]


@pytest.mark.parametrize(("hidden", "rounds"), [(False, [1]), (True, [])])
def test_a_running_game_gives_only_finished_rounds_and_none_under_a_hidden_count(hidden, rounds):
    night = Evening(hidden_count=hidden).start()
    night.move(night.asked(), "1x2").move(night.asked(), "lift").wait(30)
    night.move(night.asked(), "1x2")
    assert [len(game.rounds) for game in night.export().games] == rounds


def test_an_abandoned_game_is_kept_and_counts_for_nobody():
    night = Evening().start().do("Anna", "abandon", game=1)
    evening = replayed(night)
    assert [played.match.over for played in evening.games] == [False]
    assert not any(mark for marks in evening.board for mark in marks.values())

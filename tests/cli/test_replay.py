import json

from tests.support.records import evening, one_round


def test_it_prints_results_for_programs_and_a_story_for_people(loegn, tmp_path):
    (file := tmp_path / "evening.json").write_bytes(evening(one_round(dice=1)))
    assert json.loads(loegn("replay", file, "--json").stdout)["games"] == [
        {"rounds": [{"count": 0, "held": False, "loser": 0, "dice": [1, 0, 0]}], "loser": 0}
    ]
    assert "North loses the game." in loegn("replay", file).stdout


def test_an_illegal_move_is_named_with_its_cause(loegn):
    done = loegn("replay", "-", input=evening(one_round("3x6 2x2", dice=1)).decode())
    assert (done.returncode, done.stdout) == (2, "")
    assert "game 1: round 1: move 2 (seat 1): 2x2 is not higher" in done.stderr


def test_a_missing_file_is_named(loegn, tmp_path):
    done = loegn("replay", tmp_path / "none.json")
    assert done.returncode == 2
    assert "none.json: No such file" in done.stderr


def test_names_cannot_command_the_terminal(loegn):
    record = evening(one_round(dice=1), players=["\x1b[2J[red]N", "\u202eE", "S"])
    shown = loegn("replay", "-", input=record.decode()).stdout
    assert shown.count("[2J[red]N") >= 2
    assert not {"\x1b", "\u202e"} & set(shown)

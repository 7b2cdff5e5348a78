import json

import pytest

from loegn.bots.arena import Arena, wilson

OWN_BOTS = """
from loegn.bots.dice.bot import DiceBot

class Timid(DiceBot):
    def choose(self, view):
        return print("hm") or "lift" if view.standing else view.bids_offered[0]

class Clumsy(DiceBot):
    def choose(self, view):
        return 1 / 0

class Cheeky(DiceBot):
    def choose(self, view):
        return "99x6"
"""


@pytest.fixture
def arena(loegn, tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    return lambda *arguments: loegn("arena", *arguments, cwd=tmp_path)


def test_a_seed_gives_the_same_games_on_any_number_of_cores_and_they_replay(arena, loegn, tmp_path):
    done = arena("dice", "--bots", "odds,mine:Timid", "--games", 50, "--save", "x.json", "--json")
    shared_out = json.loads(done.stdout)
    replayed = json.loads(loegn("replay", tmp_path / "x.json", "--json").stdout)["games"]
    seats = [game["seats"] for game in json.loads((tmp_path / "x.json").read_text())["games"]]
    losers = [at[game["loser"]] for at, game in zip(seats, replayed, strict=True)]
    assert [bot["rate"] for bot in shared_out["bots"]] == [losers.count(n) / 50 for n in (0, 1)]
    assert {*map(tuple, seats)} == {(0, 1), (1, 0)}
    contest = Arena("dice", {}, ["odds", "easy"], seed=4)
    assert list(contest.run(50)) == [*map(contest.play, range(50))]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (
            "mine:Clumsy",
            "mine:Clumsy crashed: ZeroDivisionError: division by zero (mine.py, line 10)",
        ),
        ("mine:Cheeky", "mine:Cheeky moved '99x6': The count must be"),
        ("mine:Absent", "mine:Absent cannot be loaded"),
        ("proffesor", "Did you mean 'professor'"),
    ],
)
def test_a_faulty_bot_is_reported_by_name(arena, bot, cause):
    done = arena("dice", "--bots", f"odds,{bot}", "--games", 50)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_card_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr("loegn.bots.arena.MOST_PLAYS", 5)
    contest = Arena("cards", {}, ["doubter", "doubter"], keeps_records=True)
    outcomes = list(contest.run(3))
    assert contest.standings(outcomes).unfinished == 3
    assert sum(bool(move.play) for move in outcomes[0].entry.moves) == 5


def test_the_interval_is_wilsons():
    assert wilson(10, 100) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)

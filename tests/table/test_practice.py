import pytest

from loegn.table import play, practice
from loegn.table.person import REGULARS
from tests.support.evening import Evening
from tests.support.refusals import refused


def practising(night, name):
    """The same game, with regulars in all seats but one."""
    were, seat = [person.name for person in night.table.people], night[name].id
    people = practice.company(were, seat, name, name)
    night.table = practice.lay("BCDFG", "uid", night.table.setup, night.match, people, seat)
    night.steps.clear()
    night.arrive(name)
    return night


def at_dice(**rules):
    night = Evening(**rules).start()
    return practising(night, name := night.asked()), name


def test_regulars_keep_their_seats_and_others_take_the_peoples():
    people = practice.company(["Ida", "Oda", "Bo", "Professoren"], 2, "Svend", "key")
    assert [(person.name, person.bot) for person in people] == [
        ("Svend", "medium"),
        ("Oda", "medium"),
        ("Svend 2", None),
        ("Professoren", "hard"),
    ]


@pytest.mark.parametrize("regulars", [(), REGULARS["medium"], REGULARS["easy"] + REGULARS["hard"]])
def test_twelve_seats_get_twelve_names(regulars):
    were = [*regulars, *["?"] * (12 - len(regulars))]
    people = practice.company(were, 5, "Ida", "key")
    assert len({person.name for person in people}) == 12
    assert [person.id for person in people if not person.regular] == [5]


def test_no_time_passes_before_the_first_move():
    night, name = at_dice(turn_seconds=15)
    night.do(name, "pause", paused=True).do(name, "pause", paused=False).wait(600)
    assert night.view(name).bids == ()
    night.move(name, "1x2").wait(15)
    assert night.view(name).reveal.by_clock


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("abandon", {"game": 1}),
        ("lock", {"locked": False}),
        ("add_bot", {"level": "easy"}),
        ("correct", {"person": 0, "marks": {"strokes": 1}}),
        ("wipe", {}),
        ("set_up", {"game": "cards"}),
    ],
)
def test_nothing_can_make_an_ordinary_table_of_it(kind, fields):
    night, name = at_dice()
    with refused("only_practice"):
        night.do(name, kind, **fields)


def test_hints_can_be_switched_off():
    night, name = at_dice()
    assert not night.do(name, "set_up", game="dice", hints=False).table.setup.hints


def test_a_game_that_goes_on_too_long_is_called_off_without_a_result(monkeypatch):
    monkeypatch.setattr(play, "MOST_PLAYS", 1)
    night = Evening(game="cards").start()
    view = practising(night, name := night.asked_to_lay()).view(name)
    night.move(name, {"play": view.hand[:1], "as": view.ranks[0]}).wait(60)
    assert (night.table.sitting, night.table.result) == (None, None)
    assert not any(step.events for step in night.steps)

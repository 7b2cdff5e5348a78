import pytest

from loegn import names
from tests.support.refusals import refused


@pytest.mark.parametrize(
    "name",
    ["Søren", "李小龍", "محمد", "می\u200cرود", "👨\u200d👩\u200d👧" * 6, "<b>Bo</b>", "क्षत्रिय"],
)
def test_any_script_emoji_and_markup_are_kept_as_text(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Bo \r\n Ask ", "Bo Ask"),
        ("\u202eBo\u2066\x00\x9b", "Bo"),
        ("\x1b[31mBo", "[31mBo"),
        ("A\u030ase", "Åse"),
        ("x" + "\u0338" * 50, "x" + "\u0338" * 4),
    ],
)
def test_what_could_command_a_screen_is_dropped(typed, name):
    assert names.clean(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u200d", "\u3164", "\u0301"])
def test_a_name_must_show(typed):
    with refused("name_empty"):
        names.clean(typed)


def test_a_name_has_a_limit():
    with refused("name_too_long"):
        names.clean("x" * 25)


def test_names_that_look_alike_are_numbered():
    assert names.apart("ＢＯ\u200d", ["bo", "Bo 2"]).endswith(" 3")

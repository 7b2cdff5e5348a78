import pytest
from playwright.sync_api import expect

from tests.browser.dice.player import bid, move_button, standing_bid
from tests.browser.dice.staged import Staged

CUPS = "1355 2246 3456"


def test_a_bid_takes_two_taps_and_lower_ones_are_not_on_offer(new_phone):
    table = Staged(new_phone(), CUPS, opener=2, any_kind=True)
    table.play("3x4")
    expect(table.page.get_by_text("Liv says three fours.")).to_be_attached()
    expect(move_button(table.page, "three fours")).to_have_count(0)

    bid(table.page, "four of a kind")
    assert table.moves == ["4xany"]


def test_a_tap_that_lands_as_the_turn_arrives_does_not_lift(new_phone):
    table = Staged(new_phone(), CUPS, opener=2)
    table.page.clock.install(time=0)
    table.page.clock.pause_at(60)
    lift = move_button(table.page, "Lift")
    place = lift.bounding_box()

    table.play("3x4")
    lift.click(force=True)
    assert table.moves == []

    table.page.clock.resume()
    lift.dblclick()
    assert table.moves == ["lift"]
    assert lift.bounding_box() == place


@pytest.mark.parametrize(("locale", "seven"), [("da", "syv af en slags"), ("nb", "sju like")])
def test_bids_are_said_as_people_say_them(new_phone, locale, seven):
    table = Staged(new_phone(locale=locale), CUPS, any_kind=True)
    for move, words in (("1x2", "én toer"), ("5x5", "fem femmere"), ("7xany", seven)):
        table.play(move)
        expect(standing_bid(table.page)).to_have_text(words)


def test_the_coaster_sums_the_standing_bid_and_then_the_picked_one(new_phone):
    table = Staged(new_phone(), CUPS, opener=2)
    table.play("4x5")
    coaster = move_button(table.page, "Preben’s coaster")
    expect(coaster.locator(".uncovered")).to_have_text("8/3+3=5.796%")
    expect(coaster.locator(".uncovered")).to_have_css("opacity", "0")

    move_button(table.page, "five sixes").click()
    coaster.click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Exact chance 26%")


def test_under_a_hidden_count_the_coaster_works_from_a_guess(new_phone):
    table = Staged(new_phone(), CUPS, opener=2, hidden_count=True)
    table.play("4x5")
    expect(table.page.get_by_role("img", name="dice")).to_have_count(0)

    move_button(table.page, "Preben’s coaster").click()
    move_button(table.page, "Guess one fewer").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("7 hidden / 3")
    expect(table.page.get_by_role("dialog")).to_contain_text("Estimated chance")

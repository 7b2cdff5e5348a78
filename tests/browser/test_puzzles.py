"""Puzzles, as a player meets them."""

import pytest
from playwright.sync_api import expect

from loegn.games import GAMES
from loegn.puzzles import shelf

MOVES = ".position-choices .button, .lift[aria-disabled=false]"


def make_any_move(phone):
    phone.page.locator(MOVES).first.click()
    phone.page.locator(".exercise-answer").wait_for()


def test_todays_puzzle_starts_a_streak_and_can_be_passed_on(new_phone):
    ida, bo = new_phone("Ida").open(), new_phone("Bo")
    ida.tap("Puzzles New today")
    question = ida.page.locator(".exercise-question").inner_text()
    make_any_move(ida)
    ida.sees("1 day in a row")
    ida.tap("Pass it on")
    bo.page.goto(ida.sheet.locator(".link").inner_text())
    bo.sees(question)
    bo.sees("Today’s puzzle")

    ida.open().tap("Puzzles 1 day in a row")
    expect(ida.page.locator(".puzzles h1")).to_have_text("Puzzles")
    ida.tap("1 day in a row")
    ida.sees("Your move:")


def test_the_best_move_is_praised_and_a_second_tap_answers_nothing(new_phone):
    puzzle = next(one for one in shelf.puzzles("dice") if one.options[0].move == "lift")
    phone = new_phone().open(f"/puzzles/{puzzle.id}")
    phone.sees("A puzzle for you")
    expect(phone.page.locator(".puzzles-upshot")).to_have_count(0)
    make_any_move(phone)
    phone.sees("Well played!")
    phone.sees("(+")
    phone.button("Next puzzle").dblclick()
    phone.sees("Today’s puzzle")
    expect(phone.page.locator(".exercise-question")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_theme_is_trained_though_storage_is_full(new_phone, game):
    phone = new_phone()
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    phone.open(f"/puzzles?theme={shelf.puzzles(game)[0].theme}&game={game}")
    expect(phone.page.locator(".exercise")).to_have_attribute("data-game", game)
    make_any_move(phone)
    theme = phone.page.locator(".puzzles h1").inner_text()
    expect(phone.page.locator(".puzzles-upshot")).to_contain_text(theme)


def test_a_reason_that_both_moves_share_is_given_once(new_phone):
    puzzle = next(
        one
        for one in shelf.puzzles("cards")
        if one.options[-1].move == "wave" and one.options[-1].reason == one.options[0].reason
    )
    phone = new_phone().open(f"/puzzles/{puzzle.id}")
    phone.tap("Let it pass")
    phone.sees("Best: Doubt it")
    expect(phone.page.locator(".exercise-answer h3 + p")).to_have_count(1)

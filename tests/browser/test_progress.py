"""A player sees themselves improve."""

from msgspec import to_builtins
from playwright.sync_api import expect

from loegn.wire.players import MyProgress
from tests.browser.axe import barriers
from tests.browser.staged_progress import improving


def test_the_chart_fills_in_and_leads_to_a_review_and_to_puzzles(ida):
    answers = [improving("dice", 30), improving("dice", 3, pending=27)]
    ida.page.route(
        "**/me/progress", lambda route: route.fulfill(json=to_builtins(MyProgress([answers.pop()])))
    )
    ida.open("/me/games").sees("27 to go")
    ida.sees("You are improving")
    ida.sees("Lifting too soon")
    assert barriers(ida.page) == []

    ida.page.get_by_role("img", name="Game by game").click(position={"x": 2, "y": 20})
    expect(ida.button("Earlier game")).to_be_disabled()
    ida.tap("Later game")
    ida.page.route("**/me/games/*/0", lambda route: None)
    with ida.page.expect_request("**/me/games/dice1/0"):
        ida.tap("See its review")
    ida.page.keyboard.press("Escape")
    ida.tap("Train it with puzzles")
    assert ida.page.url.endswith("/puzzles?theme=lift_or_raise&game=dice")

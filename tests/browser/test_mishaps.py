"""Bouncing thumbs, odd browsers, odd names and a busy server."""

import re

from playwright.sync_api import expect

FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Forbidden", "SecurityError"); },
})"""

SECOND_TAP_LANDS_ON = """button => {
  const { x, y, width, height } = button.getBoundingClientRect();
  button.click();
  return document.elementFromPoint(x + width / 2, y + height / 2).tagName;
}"""


def test_the_second_half_of_a_double_tap_hits_nothing(ida):
    assert ida.button("Easy").evaluate(SECOND_TAP_LANDS_ON) == "HTML"
    expect(ida.guests).to_have_text(["Ida", "Preben"])
    ida.tap("Menu")
    ida.button("Leave the table").hover()
    assert ida.button("Leave the table").evaluate(SECOND_TAP_LANDS_ON) == "HTML"
    ida.sees("Leaving so soon?")


def test_a_seat_survives_a_reload_and_the_back_button_without_storage(ida, new_phone):
    bo = new_phone("Bo")
    bo.page.add_init_script(FORBID_STORAGE)
    bo.join(ida.code).page.reload()
    bo.tap("Menu", "To the front page")
    bo.sees("Lay a table")
    bo.page.go_back()
    expect(bo.page.get_by_role("listitem").filter(has_text="you")).to_contain_text("Bo")


def test_two_tabs_at_the_door_take_one_seat(ida, new_phone):
    bo = new_phone("Bo")
    other_tab = bo.context.new_page()
    other_tab.goto(f"{bo.origin}/t/{ida.code}")
    other_tab.get_by_role("textbox").fill("Bo")
    bo.join(ida.code)
    other_tab.get_by_role("button", name="Take a seat").click()
    expect(other_tab.locator(".guest-name")).to_have_text(["Ida", "Bo"])


def test_a_name_is_only_text_and_reorders_no_sentence(new_phone):
    name = "עדי <b>🎲!"
    bo = new_phone("Bo").join(new_phone(name).lay_table())
    expect(bo.guests).to_have_text([name, "Bo"])
    assert f"for \u2068{name}\u2069 to" in bo.page.locator(".waiting").text_content()


def test_a_proxy_that_says_slow_down_is_put_in_words_with_a_way_to_retry(ida, new_phone):
    bo = new_phone("Bo")
    bo.page.route("**/api/tables/*", lambda route: route.fulfill(status=429, body="No."), times=1)
    bo.open(f"/t/{ida.code}").sees("Wait a moment")
    bo.tap("Try again")
    bo.sees("Ida has laid a table")


def test_a_phone_whose_clock_is_wrong_counts_down_right(ida, new_phone):
    bo = new_phone("Bo")
    bo.page.clock.set_system_time("2001-01-01")
    bo.join(ida.code)
    ida.pick("Tournament")
    ida.start_game()
    countdown = bo.page.get_by_role("timer").filter(visible=True).first
    expect(countdown).to_have_text(re.compile(r"^([1-9]|1[0-5])$"), timeout=10_000)

from playwright.sync_api import expect

from tests.browser.dice.player import expect_cup, move_button, own_cup, own_dice
from tests.browser.dice.staged import Staged

CUPS = "1355 2246 3456"


def test_the_cup_is_up_only_while_it_is_held(new_phone):
    page = Staged(new_phone(), CUPS).page
    expect_cup(page, lifted=False)

    own_cup(page).hover()
    page.mouse.down()
    expect_cup(page, lifted=True)
    assert own_dice(page) == [1, 3, 5, 5]
    page.mouse.up()
    expect_cup(page, lifted=False)


def test_a_dragged_cup_follows_the_finger(new_phone):
    page = Staged(new_phone(), CUPS).page
    # With time stopped, a slow machine cannot turn the drag into a hold.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    mat = own_cup(page).bounding_box()
    x, edge = mat["x"] + mat["width"] / 2, mat["y"] + mat["height"] - 20

    page.mouse.move(x, edge)
    page.mouse.down()
    page.mouse.move(x, edge - 28)
    expect(page.locator("dice-table")).to_have_css("--peek", "0.5")
    page.mouse.up()
    expect_cup(page, lifted=False)


def test_the_keyboard_peeks_and_only_then_are_the_dice_read_aloud(new_phone):
    page = Staged(new_phone(), CUPS).page
    spoken = page.locator("[aria-live]", has_text="You have")
    expect(spoken).to_have_count(0)

    own_cup(page).focus()
    page.keyboard.down("Space")
    expect_cup(page, lifted=True)
    page.keyboard.up("Space")
    expect_cup(page, lifted=False)
    expect(spoken).to_contain_text("You have one one, one three, and two fives.")


def test_a_cup_left_open_is_remembered(new_phone):
    phone = new_phone()
    move_button(Staged(phone, CUPS).page, "Leave the cup open").click()
    expect_cup(phone.page, lifted=True)

    phone.page = phone.context.new_page()
    expect_cup(Staged(phone, CUPS).page, lifted=True)


def test_a_locked_cup_holds_no_dice_and_the_coaster_forgets_them(new_phone):
    table = Staged(new_phone(), CUPS, peek_once=True)
    move_button(table.page, "Leave the cup open").click()
    table.play("3x5")

    expect(own_cup(table.page)).to_contain_text("Your cup is locked")
    assert own_dice(table.page) == []
    move_button(table.page, "Preben’s coaster").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Add your own dice from memory.")
    expect(table.page.get_by_text("%")).to_have_count(0)

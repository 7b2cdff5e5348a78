"""What a player does at the dice table, in English."""

from playwright.sync_api import expect


def own_cup(page):
    return page.get_by_role("button", name="Your cup")


def own_dice(page):
    """The faces drawn on the player's mat, whether the cup covers them or not."""
    dice = own_cup(page).locator(".die")
    return dice.evaluate_all("dice => dice.map(die => Number(die.dataset.face))")


def expect_cup(page, *, lifted):
    expect(own_cup(page).locator(".mat-dice")).to_have_css("opacity", str(int(lifted)))


def move_button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shake(page):
    """The dice may fall by themselves first, so this does not wait for a button."""
    move_button(page, "Shake").evaluate_all("buttons => buttons.forEach(each => each.click())")


def bid(page, words):
    move_button(page, words).click()
    move_button(page, f"Bid {words}").click()


def bid_highest_in_rack(page):
    page.locator("button.choice:visible").last.click()
    page.get_by_role("button", name="Bid ").click()


def standing_bid(page):
    return page.locator(".call-below")

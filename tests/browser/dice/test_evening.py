"""Real games against the real server."""

import re

from playwright.sync_api import expect

from tests.browser.dice.player import (
    bid_highest_in_rack,
    move_button,
    own_cup,
    own_dice,
    standing_bid,
)


def on_turn(phones):
    """The one phone that offers a move, once every phone agrees on whose turn it is."""
    for phone in phones:
        expect(phone.page.locator(".on-turn")).to_have_count(1)
    (phone,) = [phone for phone in phones if phone.page.locator(".own-place.on-turn").count()]
    return phone


def shake(phones):
    for phone in phones:
        phone.page.wait_for_selector("dice-table:not([data-phase=over])")
        # The round may begin without this shake, and then the tap is only a glance.
        own_cup(phone.page).click()


def make_bid(phones, choose=bid_highest_in_rack):
    bidder = on_turn(phones)
    choose(bidder.page)
    for phone in phones:
        expect(standing_bid(phone.page)).not_to_be_empty()


def lift(phones):
    move_button(on_turn(phones).page, "Lift").click()


def bid_the_impossible(page):
    """The highest bid there is, which holds only if every die is a one."""
    more = move_button(page, "One more")
    page.locator("button.choice:visible").last.click()
    while more.get_attribute("aria-disabled") == "false":
        more.click()
    page.get_by_role("button", name="Bid ").click()


def result(phones):
    for phone in phones:
        expect(phone.page.locator(".result")).to_be_visible()
    return [phone.page.locator(".result").inner_text() for phone in phones]


def test_four_friends_play_through_viborg_to_a_stroke_on_the_board(new_phone, server):
    host, *guests = phones = [new_phone(name) for name in ("Ida", "Bo", "Liv", "Kaj")]
    code = host.lay_table()
    for guest in guests:
        guest.join(code)
    # With one die each, a game is one round.
    host.tap("Change rules", *["Dice: fewer"] * 3, "Done")
    guests[0].sees("Everyone starts with one die.")
    host.start_game()

    shake(phones)
    make_bid(phones)
    dice = [own_dice(phone.page) for phone in phones]
    standing = standing_bid(host.page).inner_text()
    assert [len(cup) for cup in dice] == [1, 1, 1, 1]

    guests[0].page.reload()
    expect(standing_bid(guests[0].page)).to_have_text(standing)
    server.kill()
    server.start()
    guests[1].page.reload()
    for phone in phones:
        expect(phone.page.locator(".offline")).to_be_empty(timeout=10_000)
        expect(phone.page.locator(".place.absent")).to_have_count(0, timeout=10_000)
        expect(standing_bid(phone.page)).to_have_text(standing)
    assert [own_dice(phone.page) for phone in phones] == dice

    lift(phones)
    said = result(phones)
    assert [own_dice(phone.page) for phone in phones] == dice

    # A loser opens the next game, so the same one overbids again.
    while "lost outright" not in said[0]:
        traveller = phones[said.index("You lose the game and go to Viborg.")]
        assert said.count(f"{traveller.name} loses the game and goes to Viborg.") == 3
        expect(own_cup(traveller.page)).to_have_accessible_name(re.compile("in Viborg"))
        host.tap("Another game")
        shake(phones)
        make_bid(phones, bid_the_impossible)
        lift(phones)
        said = result(phones)

    loser = phones[said.index("You have lost outright: a stroke on the board.")]
    expect(loser.page.locator(".mat.viborg")).to_have_count(0)
    for phone in phones:
        phone.tap("Board")
        expect(phone.sheet.get_by_role("img", name="1 stroke")).to_have_count(1)


def test_one_tap_starts_a_game_against_bots(new_phone):
    phone = new_phone().open()
    phone.tap("Play against bots")
    expect(phone.page.get_by_role("img", name="bot, 4 dice")).to_have_count(3)

    move_button(phone.page, "Shake").click()
    expect(own_cup(phone.page).locator(".die")).to_have_count(4)
    expect(phone.page.locator(".on-turn")).to_have_count(1)

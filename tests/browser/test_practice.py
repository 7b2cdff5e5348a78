"""From the review to a practice table, and back to one's friends."""

import re

from tests.browser.axe import barriers
from tests.browser.dice import player

FACES = {1: "two", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def lift_on_own_die(*phones):
    """Gives the one who makes that blunder."""
    for phone in phones:
        phone.sees_game()
        player.shake(phone.page)
    for phone in phones:
        phone.sees(" open")
    lifter, opener = sorted(phones, key=lambda phone: phone.page.get_by_text("You open").count())
    player.bid(opener.page, f"one {FACES[player.own_dice(lifter.page)[0]]}")
    player.move_button(lifter.page, "Lift").click()
    return lifter


def test_a_blunder_is_played_again_and_the_seat_among_friends_is_kept(ida, bo):
    ida.tap("Change rules", *["Dice: fewer"] * 3, "Done")
    ida.start_game()
    you = lift_on_own_die(ida, bo)
    code, die = you.code, player.own_dice(you.page)
    you.tap("Review", re.compile("Facing one"))
    you.button("Play on from here").dblclick()
    you.sees("Practice counts for nothing. Take your time.")
    you.page.reload()
    player.move_button(you.page, "Lift").click()
    you.sees("You lose the game.")
    assert (player.own_dice(you.page), barriers(you.page)) == (die, [])

    you.tap("Same spot again")
    you.sees("Take your time.")
    you.tap("Leave practice")
    you.sees("to Viborg")
    assert you.code == code
    assert len(you.page.evaluate("JSON.parse(localStorage['loegn.seats'])")) == 1


def test_one_who_is_at_practice_is_called_back_when_friends_wait(ida, bo):
    ida.tap("Change rules", *["Dice: fewer"] * 3, "Done")
    ida.start_game()
    you = lift_on_own_die(ida, bo)
    code = you.code
    ida.tap("Another game")
    you.sees(" open")
    you.tap("Menu", "Review the last game", re.compile("Facing one"), "Play on from here")
    you.sees("They are waiting for you at your table.")
    you.tap("Go there")
    you.sees("You open")
    assert you.code == code

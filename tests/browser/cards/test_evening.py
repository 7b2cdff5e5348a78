"""Whole games through a real server."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("choice", "rule"),
    [
        ("Shared", {"pile": "shared"}),
        ("Nearest on the left", {"doubt_tie": "left"}),
        ("One play longer", {"doubt_until": "one_later"}),
        ("Freer", {"claims": "adjacent"}),
    ],
)
def test_a_game_with_a_short_doubt_time_is_won_under_each_rule(ida, party, choice, rule):
    party.start(choice)
    liar = party.play_until_guest_lays()
    assert {**rule, "doubt_seconds": 1}.items() <= party.view["rules"].items()
    name = ["Bo", "Liv", "Kaj"][liar - 1]
    ida.tap(f"I doubt it {name}: one")
    ida.sees(f"{name} takes")

    party.play_until_last_card()
    ida.sees("You are rid of every card, and win!")
    ida.tap("Board")
    expect(ida.sheet.get_by_role("row", name="Ida 1 win")).to_be_visible()


def test_the_table_keeps_its_people_and_board_through_a_change_of_game(ida, party):
    party.start()
    party.play_until_last_card()
    ida.tap("Change game")
    ida.pick("Løgn Dice")
    ida.sees("Ones are jokers")
    ida.tap("Close", "Board")
    expect(ida.sheet.get_by_role("columnheader")).to_have_text(["Løgn", "Løgneren"])
    expect(ida.sheet.get_by_role("img", name="1 win")).to_be_visible()
    ida.tap("Close", "Play Løgn")
    ida.sees("Tap to shake")


def test_whoever_loses_the_race_is_told_who_was_first(ida, party):
    held_back, lines = [], []

    def delay_doubts(socket):
        lines.append(line := socket.connect_to_server())
        socket.on_message(lambda text: (held_back.append if '"doubt"' in text else line.send)(text))

    ida.page.route_web_socket("**/socket", delay_doubts)
    ida.page.reload()
    party.start()
    rival = party.play_until_guest_lays() % 3 + 1
    ida.tap("I doubt it")
    party.move(rival, {"doubt": party.view["plays"]})
    ida.sees(" takes ")
    lines[-1].send(*held_back)
    ida.sees(f"{['Bo', 'Liv', 'Kaj'][rival - 1]} doubted first.")


def test_the_host_can_end_a_game_against_bots(new_phone):
    phone = new_phone().open()
    phone.pick("Løgneren Cards")
    phone.tap("Play against bots")
    expect(phone.page.locator(".stack")).to_have_count(13)
    phone.tap("Menu", "End the game")
    phone.sees("counts for nobody")
    phone.tap("End the game")
    expect(phone.guests).to_have_count(4)
    expect(phone.page.locator("dialog")).to_have_count(0)

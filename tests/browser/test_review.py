"""After a game, a player can see why it went as it did."""

from decimal import Decimal

from playwright.sync_api import expect

from loegn.games.cards.deck import DECK
from loegn.games.cards.record import write
from loegn.review.english import points, sentence
from loegn.review.report import review
from tests.browser.axe import barriers
from tests.browser.staged_review import dice_game, open_review
from tests.browser.test_playing import play_one_round
from tests.support.cards import Live

SMALL = {"width": 360, "height": 640}
# Ida lifts three sixes while holding four. Then the dice are against her whatever she does.
BLUNDER = dice_game("1666 2345: 1x2 3x6 lift", "2345 666: 1x2 3x6 lift")


def call(page):
    return page.locator(".review-call p")


def line(page, label):
    """What is written against a label on a bill."""
    return page.locator(".review-bill div", has_text=label).locator("dd")


def figure(page, move):
    """What a move costs, in the professor's note."""
    return page.locator(".review-options tbody tr", has_text=move).locator("td").last


def test_a_turning_point_says_why_and_can_be_tried_again(new_phone):
    phone = new_phone(viewport=SMALL)
    page = open_review(phone, BLUNDER)
    expect(page.locator(".review-habits h3")).to_contain_text("Lifting what your own cup holds")
    start, skill, luck, others, end = (
        Decimal(text.rstrip("%")) for text in page.locator(".review-bill dd").all_inner_texts()
    )
    assert (start, skill < 0, start + skill + luck + others) == (50, True, end)
    expect(page.locator(".review-total")).to_contain_text(f"cost {-skill} points")
    assert barriers(page) == []

    phone.tap("Show me")
    expect(call(page)).to_have_text("You lift on three sixes The bid held. You lost the round.")
    judged = review(BLUNDER, "AB", 0)
    made = judged.moments[judged.turning_points[0]].decision.made
    said = sentence("dice", made.reason).replace("3 sixes", "three sixes")
    expect(page.locator(".review-reason")).to_contain_text(said[: said.index(";")])
    expect(figure(page, "your move")).to_have_text(points(made.cost))
    expect(page.locator(".review-reason")).to_be_in_viewport(ratio=1)
    expect(page.locator(".review-options table")).to_be_in_viewport(ratio=1)
    expect(page.locator(".review-pieces .die")).to_have_count(8)
    expect(line(page, "by the cup alone")).to_have_text("100%")
    phone.sees("In the cup: 1, 6, 6, and 6. The other cups hid 4 dice.")
    assert barriers(page) == []

    phone.tap("Try again", "Lift")
    expect(phone.sheet.locator("[data-made=blunder]")).to_contain_text("Lift")


def test_stepping_keeps_the_hands_in_sight_for_one_who_has_scrolled_to_them(new_phone):
    phone = new_phone(viewport=SMALL)
    page = open_review(phone, BLUNDER)
    phone.pick("Every move")
    hands = page.locator(".review-seats")
    hands.evaluate("hands => hands.scrollIntoView()")
    for _ in range(2):
        phone.tap("Next move")
        expect(hands).to_be_in_viewport(ratio=0.95)
    phone.pick("Summary")
    phone.tap("Show me")
    expect(call(page)).to_be_in_viewport()


def test_buttons_keys_and_the_chart_all_move_through_the_game(new_phone):
    phone = new_phone(viewport={"width": 1280, "height": 720})
    page = open_review(phone, BLUNDER)
    counter = page.locator(".review-steps > span")
    phone.pick("Every move")
    expect(phone.button("Previous move")).to_be_disabled()
    phone.tap("Next decision")
    expect(counter).to_have_text("3/6")
    page.keyboard.press("ArrowLeft")
    expect(phone.sheet.get_by_role("status")).to_have_text(
        "Bo says three sixes – The dice were there."
    )

    chart = page.locator(".review-plot")
    chart.tap(position={"x": chart.bounding_box()["width"] * 5 / 6, "y": 20})
    expect(counter).to_have_text("5/6")
    page.get_by_role("slider").press("End")
    expect(counter).to_have_text("6/6")
    page.get_by_role("navigation", name="Every move").get_by_role("button").first.click()
    expect(counter).to_have_text("1/6")
    assert barriers(page) == []


def test_the_clocks_and_a_stand_ins_moves_get_no_grade(new_phone):
    phone = new_phone()
    game = dice_game(
        "2345 2345: timeout 2x2 8x6 lift", rules={"turn_seconds": 5}, stand_ins=((0, 3),)
    )
    page = open_review(phone, game)
    phone.sees("no decisions of their own")
    phone.pick("Every move")
    phone.sees("The clock made this move")
    phone.tap("Next move", "Next move")
    phone.sees("A stand-in made this move")
    expect(page.locator("[data-grade]")).to_have_count(0)


def test_another_game_and_another_player_can_be_picked(new_phone):
    phone = new_phone()
    page = open_review(phone, dice_game("5 3: 1x5 lift", rules={"dice": 1}), BLUNDER)
    expect(page.get_by_role("combobox", name="Game")).to_have_value("2. Løgn")
    page.get_by_role("combobox", name="Player").select_option("Bo")
    page.get_by_role("combobox", name="Game").select_option("1. Løgn")
    phone.pick("Every move")
    phone.tap("Next decision")
    expect(page.locator("[data-made] th")).to_have_text("Lift chosen by Bo")
    phone.sees("rests on the solved endgame")


def test_the_evening_names_who_lifted_best_and_all_who_bluffed_most(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    page = open_review(phone, dice_game("2345 2345: 1x6 2x6 lift"), you=None)
    phone.pick("Tonight")
    expect(page.locator(".review-honours dl div")).to_have_text(
        ["Bluffed mostIda and Bo", "Lifted bestIda"]
    )
    assert barriers(page) == []


def test_a_play_of_cards_shows_what_was_really_laid(new_phone):
    deck = sorted(DECK, key=lambda card: card[0] == "A")
    game = Live(f"{' '.join(deck[:26])} | {' '.join(deck[26:])}").lay("2H").doubt(1)
    phone = new_phone()
    page = open_review(phone, write(game.match), you=1)
    phone.pick("Every move")
    expect(page.locator(".review-pieces .playing-card")).to_have_count(52)
    expect(page.locator(".review-laid .playing-card")).to_have_attribute("data-card", "2H")
    expect(call(page)).to_have_text("Ida says one ace It was a lie. Ida takes 1 card.")
    expect(line(page, "by own cards alone")).to_have_text("0%")
    expect(page.locator("[data-made] th")).to_have_text("Doubt it your move")
    assert barriers(page) == []


def test_a_review_that_does_not_arrive_can_be_asked_for_again(new_phone):
    phone = new_phone()
    page = open_review(phone, BLUNDER)
    page.route("**/games/1/1", lambda route: route.abort(), times=1)
    page.get_by_role("combobox", name="Player").select_option("Bo")
    phone.tap("Try again")
    phone.sees("Luck or skill?")


def test_the_review_gives_way_to_the_next_game_and_keeps_its_place(ida, bo):
    ida.tap("Change rules", *["Dice: fewer"] * 3, "Done")
    ida.start_game()
    play_one_round(ida, bo)
    bo.tap("Review")
    bo.sees("Luck or skill?")
    bo.pick("Every move")
    bo.tap("Next move")

    ida.tap("Another game")
    expect(bo.sheet).to_have_count(0)
    bo.tap("Menu", "Review the last game")
    expect(bo.page.locator(".review-steps > span")).to_have_text("2/2")

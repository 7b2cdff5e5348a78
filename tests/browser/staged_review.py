"""The review of games that the test has chosen, with the test in the place of the server's book."""

from msgspec import json

from loegn.games import name_of
from loegn.games.dice.record import DiceEntry, RoundEntry
from loegn.review.honours import Evening, PastGame, honours
from loegn.review.report import review
from tests.browser.stage import NAMES

_OPEN = """async you => {
  const root = document.querySelector("script[type=module]").src;
  const { openReview } = await import(new URL("features/review/index.js", root));
  await openReview({ code: "BCDFG", you });
}"""


def dice_game(*rounds, **fields):
    """Seat 0 opens. A round is its cups, with - for none, and its moves: "25 16: 2x6 lift"."""

    def read(cups, moves):
        dice = tuple(tuple(map(int, cup.strip("-"))) for cup in cups.split())
        return RoundEntry(dice, tuple(moves.split()))

    return DiceEntry(opener=0, rounds=tuple(read(*one.split(":")) for one in rounds), **fields)


def open_review(phone, *entries, players=2, you=0, names=None):
    """A person's id is their seat."""
    names = names or NAMES[:players]
    seats = list(range(len(names)))
    evening = Evening(
        [PastGame(number, name_of(entry), seats, names) for number, entry in enumerate(entries, 1)],
        honours([(entry, seats) for entry in entries], dict(enumerate(names))),
    )

    def answer_review(route):
        number, seat = map(int, route.request.url.split("/")[-2:])
        route.fulfill(body=json.encode(review(entries[number - 1], names, seat)))

    page = phone.open().page
    page.route("**/BCDFG/games", lambda route: route.fulfill(body=json.encode(evening)))
    page.route("**/BCDFG/games/*/*", answer_review)
    page.locator(".choices").wait_for()
    page.evaluate(_OPEN, you)
    page.locator(".review-desk").wait_for()
    return page

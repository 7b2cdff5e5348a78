"""A player's lists and their own page fit every screen."""

import time

from msgspec import to_builtins

from loegn.player.record import Rivalry
from loegn.wire.players import (
    DeviceView,
    Me,
    Membership,
    MyGame,
    MyGames,
    MyProgress,
    MyTables,
    TableGlance,
)
from tests.browser.layout.survey import NAMES, TIGHTEST
from tests.browser.staged_progress import improving

NOW = time.time()
DEVICES = [DeviceView(f"{n}", "Chromebook, Chrome", NOW - 4e7, NOW, n == 0) for n in range(2)]
CLUBS = [Membership("a", "Fredagsbaren på Nørrebrogade", True, 2), Membership("b", "Bo", False, 0)]
RIVALS = (
    Rivalry("dice", "Professoren", "hard", 1204, 311, 420),
    Rivalry("dice", "Oda", "medium", 3, 1, 0),
    Rivalry("cards", "Preben", "easy", 12, 7, 2),
)
MARKS = {"viborg": True, "strokes": 23, "card_wins": 7}
TABLES = [
    TableGlance(f"WMWM{letter}", "dice", NAMES[n:], False, True, [NAMES[1]], n == 1, True, club)
    for n, (letter, club) in enumerate(zip("BCDFG", ["a", *[None] * 4], strict=True))
]
GAMES = [MyGame(f"{n}", "dice", NAMES[: n + 2], 0, NOW - n * 3e7, [], loser=n) for n in range(4)]


def stage(page, path, answer):
    page.route(f"**/api/players/{path}", lambda route: route.fulfill(json=to_builtins(answer)))


def test_the_first_page_and_the_players_own(survey):
    phone, page = survey.phone, survey.page
    phone.lay_table()
    own = page.evaluate("JSON.parse(localStorage['loegn.player']).id")
    stage(page, "me", Me(own, NAMES[1], (), DEVICES, False, CLUBS, MARKS, RIVALS))
    stage(page, "me/tables", MyTables(TABLES))
    stage(page, "me/games", MyGames(GAMES, None))
    stage(page, "me/progress", MyProgress([improving("dice", 40), improving("cards", 1)]))
    phone.open().page.locator(".games").wait_for()
    survey.look("a player's first page", ".sign")
    survey.tap("player.page")
    survey.look("own page", ".me h1")
    for key in ("me.link", "me.recovery.get"):
        survey.tap(key)
        page.locator("dialog .player-code").wait_for()
        survey.look(key, screens=TIGHTEST)
        page.keyboard.press("Escape")

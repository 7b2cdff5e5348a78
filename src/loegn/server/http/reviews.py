"""The review's routes. They read only the book, which holds only games that have ended."""

from collections.abc import Callable, Sequence
from functools import partial

from aiohttp import web
from msgspec import json

from loegn.errors import Illegal
from loegn.game import Seat
from loegn.games import name_of
from loegn.review.honours import Evening, PastGame, honours
from loegn.review.report import review
from loegn.server.access.admission import Admission
from loegn.server.access.workers import Lane
from loegn.server.rooms.registry import Registry
from loegn.storage.codec import Row
from loegn.storage.rows import read_book
from loegn.table.book import GamePage

Reading = Callable[[list[GamePage]], object]


class ReviewRoutes:
    def __init__(self, rooms: Registry, admission: Admission, lane: Lane) -> None:
        self._rooms = rooms
        self._admission = admission
        self._lane = lane

    async def evening(self, request: web.Request) -> web.Response:
        return await self._answer(request, _evening)

    async def game(self, request: web.Request) -> web.Response:
        number, seat = int(request.match_info["number"]), Seat(int(request.match_info["seat"]))
        return await self._answer(request, partial(_game, number, seat))

    async def _answer(self, request: web.Request, reading: Reading) -> web.Response:
        (quota := self._admission.quota(request)).check_work()
        table = await self._admission.table(request, self._rooms)
        book = await self._rooms.store.book(table)
        body = await self._lane.do(quota, table.uid, _in_the_worker, reading, book)
        return web.Response(body=body, content_type="application/json")


def _in_the_worker(reading: Reading, book: Sequence[Row]) -> bytes:
    """Bytes in and bytes out, so that the server's own share is next to nothing."""
    return json.encode(reading([page for page in read_book(book) if isinstance(page, GamePage)]))


def _evening(pages: list[GamePage]) -> Evening:
    names: dict[int, str] = {id_: name for page in pages for id_, name in page.names.items()}
    games = [
        PastGame(number, name_of(page.entry), list(page.names), list(page.names.values()))
        for number, page in enumerate(pages, 1)
    ]
    return Evening(games, honours([(page.entry, list(page.names)) for page in pages], names))


def _game(number: int, seat: Seat, pages: list[GamePage]) -> object:
    if not 1 <= number <= len(pages):
        raise Illegal("not_over", "A game can be reviewed when it is over.")
    names = list(pages[number - 1].names.values())
    if seat >= len(names):
        raise Illegal("no_such_seat", f"That game has seats 0 to {len(names) - 1}.")
    return review(pages[number - 1].entry, names, seat)

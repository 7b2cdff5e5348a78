"""The review's routes. They read only games that have ended."""

from collections.abc import Sequence

from aiohttp import web
from msgspec import json

from loegn.game import Seat, check_seats
from loegn.games import name_of
from loegn.review.honours import Evening, PastGame, honours
from loegn.server.access.admission import Admission
from loegn.server.access.reviews import KeptReviews, Subject
from loegn.server.access.workers import Lane
from loegn.server.http.ended_games import Ended, EndedGames
from loegn.server.rooms.registry import Registry
from loegn.storage.codec import Row
from loegn.storage.rows import read_book
from loegn.table.book import GamePage


class ReviewRoutes:
    def __init__(
        self,
        rooms: Registry,
        admission: Admission,
        lane: Lane,
        ended: EndedGames,
        reviews: KeptReviews,
    ) -> None:
        self._rooms = rooms
        self._admission = admission
        self._lane = lane
        self._ended = ended
        self._reviews = reviews

    async def evening(self, request: web.Request) -> web.Response:
        (quota := self._admission.quota(request)).check_work()
        table = await self._admission.table(request, self._rooms)
        book = await self._rooms.store.book(table)
        # It takes a few milliseconds a game, so it is not kept, and waits for none of the reviews.
        body = await self._lane.do(quota, (table.uid, "evening"), _evening, book)
        return web.Response(body=body, content_type="application/json")

    async def game(self, request: web.Request) -> web.Response:
        return await self._review(request, await self._ended.at_table(request))

    async def my_game(self, request: web.Request) -> web.Response:
        return await self._review(request, await self._ended.of_player(request))

    async def _review(self, request: web.Request, game: Ended) -> web.Response:
        check_seats(len(game.names), seat := Seat(int(request.match_info["seat"])))
        subject = Subject(game.uid, game.number, len(game.names), seat)
        quota = self._admission.quota(request)
        body = await self._reviews.review(quota, subject, game.entry, game.names)
        return web.Response(body=body, content_type="application/json")


def _evening(book: Sequence[Row]) -> bytes:
    pages = [page for page in read_book(book) if isinstance(page, GamePage)]
    names: dict[int, str] = {id_: name for page in pages for id_, name in page.names.items()}
    games = [
        PastGame(number, name_of(page.entry), list(page.names), list(page.names.values()))
        for number, page in enumerate(pages, 1)
    ]
    titles = honours([(page.entry, list(page.names)) for page in pages], names)
    return json.encode(Evening(games, titles))

"""Laying a practice table at one of a review's decisions."""

import asyncio
from random import Random

from aiohttp import web
from msgspec import Raw, Struct, json

from loegn.errors import Illegal
from loegn.game import Seat, check_seats
from loegn.games import AnyMatch, name_of
from loegn.review.report import REVIEWERS
from loegn.server.access import tokens
from loegn.server.access.admission import Admission
from loegn.server.access.reviews import KeptReviews, Subject
from loegn.server.access.workers import Lane
from loegn.server.http.bodies import answer, read
from loegn.server.http.ended_games import Ended, EndedGames
from loegn.server.rooms.registry import Registry
from loegn.storage.codec import Row
from loegn.storage.rows import ENTRIES
from loegn.table import practice
from loegn.table.events import Step
from loegn.table.table import Setup
from loegn.wire.requests import LayPractice, Seated, draw_token


class PracticeRoutes:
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

    async def from_table(self, request: web.Request) -> web.Response:
        return await self._lay(request, await self._ended.at_table(request))

    async def from_my_game(self, request: web.Request) -> web.Response:
        return await self._lay(request, await self._ended.of_player(request))

    async def _lay(self, request: web.Request, game: Ended) -> web.Response:
        asked, token = await read(request, LayPractice), draw_token()
        check_seats(len(game.names), seat := Seat(int(request.match_info["seat"])))
        people = practice.company(game.names, seat, asked.name, tokens.key_of(token))
        quota = self._admission.quota(request)
        subject = Subject(game.uid, game.number, len(people), seat)
        review = await self._reviews.get(quota, subject, game.entry, "review")
        await asyncio.to_thread(_check_decision, review, asked.place)
        quota.count_table()
        rng = Random(self._rooms.rng.getrandbits(128))
        setup, match = await self._lane.do(
            quota, game.uid, _retake, game.entry, subject, asked.place, rng
        )
        table = await self._rooms.lay(
            lambda code, uid: Step(practice.lay(code, uid, setup, match, people, seat))
        )
        return answer(Seated(table.code, token), 201)


class _Review(Struct):
    moments: list[Raw]


def _check_decision(review: bytes, place: int) -> None:
    moments = json.decode(review, type=_Review).moments
    if place >= len(moments) or json.decode(moments[place])["decision"] is None:
        raise Illegal("no_decision", "That seat had no decision of its own at that place.")


def _retake(row: Row, subject: Subject, place: int, rng: Random) -> tuple[Setup, AnyMatch]:
    game = name_of(entry := ENTRIES.unseal(row))
    match = REVIEWERS[game].retake(entry, subject.players, subject.seat, place, rng)
    return Setup.read(game, entry.rules), match

"""The ended game that a path names: in a table's book, or among the asker's own."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from aiohttp import web

from loegn.errors import Illegal
from loegn.server.access.admission import Admission
from loegn.server.access.workers import Lane
from loegn.server.rooms.registry import Registry
from loegn.storage.codec import Row
from loegn.storage.lasting.results import Found, Results
from loegn.storage.rows import ENTRIES, PAGES
from loegn.table.book import GamePage
from loegn.table.person import PlayerId


class Ended(NamedTuple):
    """The same by either way, since each game that ends takes one page."""

    uid: str
    """Its table's."""
    number: int
    names: list[str]
    entry: Row
    """For `rows.ENTRIES` to open, which may take a while."""


class EndedGames:
    def __init__(self, rooms: Registry, admission: Admission, lane: Lane, results: Results) -> None:
        self._rooms = rooms
        self._admission = admission
        self._lane = lane
        self._results = results

    async def at_table(self, request: web.Request) -> Ended:
        """By `{code}` and `{number}`."""
        (quota := self._admission.quota(request)).check_work()
        table = await self._admission.table(request, self._rooms)
        book, number = await self._rooms.store.book(table), int(request.match_info["number"])
        return await self._lane.do(quota, table.uid, _in_the_book, table.uid, number, book)

    async def of_player(self, request: web.Request) -> Ended:
        """By `{game}`."""
        found = await self.result(request)
        return Ended(*found.key, found.kept.result.names, await self._results.entry(found))

    async def result(self, request: web.Request) -> Found:
        player = (await self._admission.device(request)).player
        self._admission.quota(request).check_work()
        return await self.played(player, request.match_info["game"])

    async def played(self, player: PlayerId, id_: str) -> Found:
        if parts := re.fullmatch(r"([0-9a-f]{32})-([0-9]{1,9})", id_):
            found = await self._results.one(parts[1], int(parts[2]))
            if found and found.kept.counts and found.kept.seat_of(player) is not None:
                return found
        raise Illegal("no_such_game", "You have played no such game.")


def _in_the_book(uid: str, number: int, book: Sequence[Row]) -> Ended:
    games = (page for page in map(PAGES.unseal, book) if isinstance(page, GamePage))
    if number and (page := next(islice(games, number - 1, None), None)):
        return Ended(uid, number, [*page.names.values()], ENTRIES.seal(page.entry))
    raise Illegal("not_over", "A game can be reviewed when it is over.")

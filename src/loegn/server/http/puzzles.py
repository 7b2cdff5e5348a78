"""The puzzles that come with the package. They are the same for all, so nobody is recognised."""

import asyncio
from datetime import UTC, date, datetime, timedelta

from aiohttp import hdrs, web

from loegn.errors import Illegal, Malformed
from loegn.games import GAMES
from loegn.puzzles import choosing, shelf
from loegn.puzzles.puzzle import Puzzle
from loegn.server.http.bodies import answer, query
from loegn.wire.puzzles import AskForBatch, AskForDays, Batch, DailyPuzzle, DailyPuzzles

_CACHING = "public, max-age=3600"
"""Not for longer, since an upgrade may bring other puzzles."""


class PuzzleRoutes:
    def __init__(self) -> None:
        self._rota: list[Puzzle] = []
        self._unpacking = asyncio.Lock()

    async def daily(self, request: web.Request) -> web.Response:
        asked, rota = query(request, AskForDays), await self._puzzles()
        first = asked.date or datetime.now(UTC).date()
        if (date.max - first).days < asked.days - 1:
            raise Malformed("The calendar ends before those days do.")
        days = [first + timedelta(later) for later in range(asked.days)]
        found = DailyPuzzles([DailyPuzzle(day, choosing.of_the_day(rota, day)) for day in days])
        return _answer(found, _CACHING if asked.date else "no-cache")

    async def one(self, request: web.Request) -> web.Response:
        for puzzle in await self._puzzles():
            if puzzle.id == request.match_info["id"]:
                return _answer(puzzle)
        raise Illegal("no_such_puzzle", "There is no such puzzle.")

    async def batch(self, request: web.Request) -> web.Response:
        asked = query(request, AskForBatch)
        if asked.game not in (None, *GAMES):
            raise Malformed(f"The game must be one of {', '.join(GAMES)}.")
        fitting = [
            puzzle
            for puzzle in await self._puzzles()
            if asked.game in (None, puzzle.game) and asked.theme in (None, puzzle.theme)
        ]
        ordered = choosing.batch(fitting, asked.level, asked.seen.split(","))
        return _answer(Batch(ordered[: asked.count]))

    async def _puzzles(self) -> list[Puzzle]:
        """Unpacked when they are first asked for, and off the event loop."""
        async with self._unpacking:
            if not self._rota:
                self._rota = await asyncio.to_thread(choosing.rota, map(shelf.puzzles, GAMES))
        return self._rota


def _answer(body: object, caching: str = _CACHING) -> web.Response:
    response = answer(body)
    response.headers.update({hdrs.CACHE_CONTROL: caching, hdrs.VARY: hdrs.ACCEPT_ENCODING})
    response.enable_compression()
    return response

"""A player's own tables, and their finished games with each one's record."""

from aiohttp import hdrs, web
from msgspec import Struct

from loegn import records
from loegn.game import Seat
from loegn.records.record import FORMAT, Record
from loegn.server.access.admission import Admission
from loegn.server.access.workers import Workers
from loegn.server.http.bodies import answer, query
from loegn.server.http.ended_games import EndedGames
from loegn.server.http.glances import glances
from loegn.server.rooms.registry import Registry
from loegn.storage.codec import Row
from loegn.storage.lasting import Lasting
from loegn.storage.lasting.results import Found
from loegn.storage.rows import ENTRIES
from loegn.table.person import PlayerId
from loegn.wire.players import MyGame, MyGames, MyTables

_A_PAGE, _MOST_TABLES, _MOST_NIGHTS = 50, 100, 5


class _Paging(Struct):
    before: str | None = None


class MyGameRoutes:
    def __init__(
        self, rooms: Registry, admission: Admission, workers: Workers, kept: Lasting
    ) -> None:
        self._rooms = rooms
        self._admission = admission
        self._workers = workers
        self._ended = EndedGames(rooms, admission, workers.records, kept.results)
        self._players = kept.players
        self._results = kept.results
        self._tournaments = kept.tournaments

    async def tables(self, request: web.Request) -> web.Response:
        player = (await self._admission.device(request)).player
        codes = (await self._players.tables(player))[:_MOST_TABLES]
        tables = [table for table in await glances(self._rooms, codes, player) if table.seated]
        return answer(MyTables(tables, await self._tournaments.of_player(player, _MOST_NIGHTS)))

    async def games(self, request: web.Request) -> web.Response:
        player = (await self._admission.device(request)).player
        before = query(request, _Paging).before
        last = await self._ended.played(player, before) if before else None
        found = await self._results.of_player(player, last, _A_PAGE + 1)
        games = [as_mine(one, player) for one in found[:_A_PAGE]]
        return answer(MyGames(games, games[-1].id if len(found) > _A_PAGE else None))

    async def record(self, request: web.Request) -> web.Response:
        found = await self._ended.result(request)
        entry = await self._results.entry(found)
        quota, lane = self._admission.quota(request), self._workers.records
        return web.Response(
            body=await lane.do(quota, found.uid, lambda: records.write(as_record(found, entry))),
            content_type="application/json",
            headers={hdrs.CONTENT_DISPOSITION: 'attachment; filename="loegn-game.json"'},
        )


def as_mine(found: Found, player: PlayerId) -> MyGame:
    kept, result = found.kept, found.kept.result
    return MyGame(
        id=f"{found.uid}-{result.number}",
        game=result.game,
        players=found.kept.result.names,
        you=kept.seat_of(player) or Seat(0),
        ended=kept.ended,
        bots=list(kept.bots),
        loser=result.loser,
        winner=result.winner,
    )


def as_record(found: Found, entry: Row) -> Record:
    return Record(FORMAT, found.kept.result.names, [ENTRIES.unseal(entry)])

"""What anyone may read of the games, and anyone with a table's code of that table."""

from typing import Any

from aiohttp import hdrs, web
from yarl import URL

from loegn import records
from loegn.games import GAMES, named
from loegn.server.access.admission import Admission
from loegn.server.access.workers import Workers
from loegn.server.http import qr
from loegn.server.http.bodies import answer, read
from loegn.server.rooms.registry import Registry
from loegn.storage.rows import read_book
from loegn.table import book, rules_name
from loegn.table.person import REGULARS
from loegn.table.table import Table
from loegn.wire.requests import Catalogue, GameInfo, Invitation


def catalogue() -> Catalogue:
    games = {
        name: GameInfo(
            game.rulebook.presets,
            game.rulebook.options,
            game.blank_marks,
            rules_name.preset_names(name),
            game.phrases,
        )
        for name, game in GAMES.items()
    }
    return Catalogue(games, list(REGULARS))


class TableRoutes:
    def __init__(self, rooms: Registry, admission: Admission, workers: Workers) -> None:
        self._rooms = rooms
        self._admission = admission
        self._workers = workers

    async def catalogue(self, request: web.Request) -> web.Response:
        return answer(catalogue())

    async def tool(self, request: web.Request) -> web.Response:
        tools, name = named(request.match_info["game"]).tools, request.match_info["tool"]
        if name not in tools:
            raise web.HTTPNotFound
        question = await read(request, dict[str, Any])
        quota = self._admission.quota(request)
        return answer(await self._workers.hints.do(quota, quota, tools[name], question))

    async def invitation(self, request: web.Request) -> web.Response:
        table = await self._admission.table(request, self._rooms)
        names = {person.id: person.name for person in table.company}
        host, acting_host = names.get(table.host, ""), names.get(table.acting_host)
        link, proxies = self._link(request, table), self._admission.proxies
        return answer(
            Invitation(
                table.code,
                str(link),
                host,
                table.setup.game,
                table.locked,
                table.locked_by,
                acting_host,
                proxies.confinement(link.origin()),
                proxies.temporary,
                table.context is not None,
                table.direction.tournament if table.direction else None,
                table.practice is not None,
            )
        )

    async def qr(self, request: web.Request) -> web.Response:
        table = await self._admission.table(request, self._rooms)
        svg = qr.svg(str(self._link(request, table)))
        return web.Response(body=svg, content_type="image/svg+xml")

    async def record(self, request: web.Request) -> web.Response:
        table = await self._admission.table(request, self._rooms)
        (quota := self._admission.quota(request)).check_work()
        pages = await self._rooms.store.book(table)

        def write() -> bytes:
            return records.write(book.export(table, read_book(pages)))

        return web.Response(
            body=await self._workers.records.do(quota, table.uid, write),
            content_type="application/json",
            headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="loegn-{table.code}.json"'},
        )

    def _link(self, request: web.Request, table: Table) -> URL:
        return self._admission.proxies.site(request) / "t" / table.code

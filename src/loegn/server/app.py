"""The routes, put together, and the life of a server."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import SystemRandom

from aiohttp import web

from loegn.errors import Unavailable
from loegn.server.api import Api
from loegn.server.assets import Assets
from loegn.server.doorman import Doorman
from loegn.server.http import refusals
from loegn.server.reviews import Reviews
from loegn.server.rooms import Rooms
from loegn.server.settings import Settings
from loegn.server.sockets import Sockets
from loegn.storage.sqlite import SqliteStore
from loegn.wire.decoding import LONGEST

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def build(rooms: Rooms, doorman: Doorman, settings: Settings) -> web.Application:
    api, assets = Api(rooms, doorman, settings), Assets()
    reviews = Reviews(rooms, doorman)
    sockets = Sockets(rooms, doorman, settings.limits)
    app = web.Application(middlewares=[refusals, doorman.check], client_max_size=LONGEST)
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/", assets.page),
            web.get("/{screen:t|rules|play}/{rest:.*}", assets.page),
            web.get("/static/{version}/{name:.+}", assets.file),
            web.get("/service-worker.js", assets.worker),
            web.get("/healthz", _alive),
            web.get("/api/games", api.catalogue),
            web.post("/api/games/{game}/{tool}", api.tool),
            web.post("/api/tables", api.lay),
            web.get("/api/tables/{code}", api.invitation),
            web.post("/api/tables/{code}/people", api.join),
            web.get("/api/tables/{code}/qr.svg", api.qr),
            web.get("/api/tables/{code}/record", api.record),
            web.get("/api/tables/{code}/games", reviews.evening),
            web.get("/api/tables/{code}/games/{number:[0-9]{1,9}}/{seat:[0-9]{1,2}}", reviews.game),
            web.get("/api/tables/{code}/socket", sockets.connect),
        ]
    )
    return app


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[int]:
    """Serve for as long as the block lasts. Gives the port."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port))
        store = SqliteStore(settings.data)
        stack.push_async_callback(store.close)
        rooms = Rooms(store, settings, SystemRandom())
        await rooms.count()
        doorman = Doorman(settings.limits, settings.proxies)
        app = build(rooms, doorman, settings)
        app.on_shutdown.append(lambda _: rooms.close())
        # No access log: a table's code in a URL is all that it takes to join.
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=2, keepalive_timeout=75, auto_decompress=False
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        for seconds, chore in (
            (settings.idle_seconds, rooms.close_idle),
            (3600, rooms.expire),
            (60, doorman.tidy),
        ):
            stack.callback(asyncio.create_task(_every(seconds, chore)).cancel)
        yield listener.getsockname()[1]


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        with suppress(Unavailable):  # the store has logged it, and there is a next time
            await chore()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                advice = (
                    f"Port {port} is in use. Stop what is using it, or choose another with --port."
                )
            case errno.EACCES:
                advice = f"You may not listen on port {port}. Choose one above 1023 with --port."
            case _:
                advice = f"{host!r} is not an address of this machine. Choose another with --host."
        raise Unavailable("cannot_listen", advice) from None


async def _alive(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")

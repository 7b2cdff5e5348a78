"""The routes, put together, and the life of a server."""

import errno
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from loegn.errors import Unavailable
from loegn.server.api import Api, refusals
from loegn.server.assets import Assets
from loegn.server.rooms import Rooms
from loegn.server.settings import Settings
from loegn.server.sockets import LONGEST_MESSAGE, Sockets
from loegn.storage.sqlite import SqliteStore

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def build(rooms: Rooms, settings: Settings) -> web.Application:
    api, assets = Api(rooms, settings), Assets()
    app = web.Application(middlewares=[refusals], client_max_size=LONGEST_MESSAGE)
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
            web.get("/api/tables/{code}/socket", Sockets(rooms).connect),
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
        rooms = Rooms(store, settings.bot_pace)
        app = build(rooms, settings)
        app.on_shutdown.append(lambda _: rooms.close())
        # No access log: a table's code in a URL is all that it takes to join.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        yield listener.getsockname()[1]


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

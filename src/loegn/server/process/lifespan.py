"""A server's life: opening its port and store, its periodic jobs, and closing in good order."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from random import SystemRandom
from typing import NamedTuple

from aiohttp import web

from loegn.background import every
from loegn.server import metrics
from loegn.server.access.admission import Admission
from loegn.server.access.proxies import Front
from loegn.server.access.tickets import Tickets
from loegn.server.access.workers import Workers
from loegn.server.addresses import own_url
from loegn.server.halls.halls import Halls
from loegn.server.http.heartbeat import Heartbeat
from loegn.server.http.relay import Relay
from loegn.server.http.routes import build
from loegn.server.process.listening import listen
from loegn.server.rooms.registry import Registry
from loegn.server.settings import Settings
from loegn.storage.lasting.reviews import Reviews
from loegn.storage.sqlite.store import SqliteStore
from loegn.storage.store import Store

log = logging.getLogger(__name__)


class Server(NamedTuple):
    port: int
    store: Store
    tickets: Tickets
    halls: Halls


@asynccontextmanager
async def serving(settings: Settings, front: Front | None = None) -> AsyncIterator[Server]:
    """Serve for as long as the block lasts."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port, "--"))
        port, listeners = listener.getsockname()[1], [listener]
        if front is not None:
            listeners.append(stack.enter_context(listen("127.0.0.1", 0, "--")))
            front.port = listeners[-1].getsockname()[1]
        store = await _open_store(settings, port)
        stack.push_async_callback(store.close)
        rooms = Registry(store, settings, SystemRandom())
        await rooms.count()
        halls = Halls(rooms)
        admission = Admission(settings, store, front)
        relay, heartbeat = Relay(admission), Heartbeat()
        workers = stack.enter_context(closing(Workers()))
        app = build(rooms, halls, admission, relay, heartbeat, workers, settings.limits)
        app.on_shutdown.extend(
            [lambda _: rooms.close(), lambda _: halls.close(), lambda _: relay.close()]
        )
        await _start(app, listeners, stack)
        if settings.metrics:
            metrics.SOCKETS.set_function(lambda: admission.connections)
            metrics.OPEN_TABLES.set_function(lambda: len(rooms.open))
            (private := web.Application()).router.add_get("/metrics", metrics.page)
            listener = stack.enter_context(listen(*settings.metrics, "--metrics-"))
            await _start(private, [listener], stack)

        async def trim_reviews() -> None:
            await Reviews(store).trim(settings.limits.review_megabytes * 10**6)

        for seconds, job in (
            (1, rooms.drop_lost),
            (settings.beat_seconds, heartbeat.beat),
            (settings.idle_seconds, rooms.close_idle),
            (60, halls.close_idle),
            (60, admission.tidy),
            (3600, halls.expire),
            (3600, rooms.expire),
            (600, trim_reviews),
        ):
            stack.callback(asyncio.create_task(every(seconds, job)).cancel)
        yield Server(port, store, admission.tickets, halls)
        log.info("Closing, with %d sockets at %d tables.", admission.connections, len(rooms.open))


async def _open_store(settings: Settings, port: int) -> Store:
    if settings.database is None:
        store = SqliteStore(settings.data)
        log.info("Tables are kept in %s.", settings.data)
        return store
    from loegn.storage.postgres.store import PostgresStore  # only with the extra

    node_url = settings.node_url or str(own_url(settings.host, port))
    shared = await PostgresStore.open(settings.database, node_url)
    log.info("Tables are kept in PostgreSQL. Other nodes reach this one on %s.", node_url)
    return shared


async def _start(
    app: web.Application, listeners: list[socket.socket], stack: AsyncExitStack
) -> None:
    # No access log: a table's code in a URL is all that it takes to join.
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=2, keepalive_timeout=75, auto_decompress=False
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    for listener in listeners:
        await web.SockSite(runner, listener, backlog=1024).start()

import asyncio
from threading import Thread

import pytest

from tests.browser.cards.party import Party
from tests.support.sockets import Site


@pytest.fixture
def party(server, ida):
    """Ida's phone and three guests on plain sockets, whose event loop has a thread of its own."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

    site = run(Site(f"http://127.0.0.1:{server.port}").__aenter__())
    try:
        yield Party(ida, site, run)
    finally:
        run(site.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()

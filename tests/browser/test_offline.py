"""Life without the server, which really goes: Playwright's offline switch spares a worker."""

import os
import shutil
import signal
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

import loegn
from tests.browser.one_phone import gather, lose, start_scoring
from tests.browser.test_puzzles import make_any_move
from tests.browser.test_scoreboard import expect_marks
from tests.support.chromium import find_shell
from tests.support.process import ServerProcess

CACHED = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const entries = await Promise.all(opened.map((cache) => cache.keys()));
  return entries.map((requests) => requests.map(({ url }) => url));
}"""
NEEDS_SERVER = "this page needs it"


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "data") as running:
        yield running


@pytest.fixture
def phone(new_phone, server):
    """It has seen only the front page. Browsers trust loopback as they trust HTTPS."""
    phone = new_phone()
    phone.origin = server.url
    wait_for_worker(phone.open().page)
    return phone


def wait_for_worker(page):
    page.evaluate("""() => navigator.serviceWorker.controller ?? new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))""")


def bundle_of(page):
    """The address of the bundle of the version that is running."""
    return page.evaluate("new URL('bundle.json', document.scripts[0].src).href")


@contextmanager
def gone(server):
    server.kill()
    yield
    server.start()


@contextmanager
def hanging(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@contextmanager
def behind_a_dead_tunnel(server):
    class Tunnel(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(530)

        def do_HEAD(self):
            self.do_GET()

    with gone(server), ThreadingHTTPServer(("127.0.0.1", server.port), Tunnel) as tunnel:
        Thread(target=tunnel.serve_forever, daemon=True).start()
        yield
        tunnel.shutdown()


def test_puzzles_that_were_saved_need_no_server_even_some_days_later(phone, server):
    phone.tap("Puzzles")
    phone.page.wait_for_function("""() => ["week", "batch.dice", "batch.cards"].every(
        (lot) => localStorage[`loegn.puzzles.${lot}`])""")
    server.kill()
    phone.page.clock.set_system_time(time.time() + 3 * 86_400)
    phone.open("/puzzles").sees("Today’s puzzle")
    make_any_move(phone)
    phone.sees("1 day in a row")
    phone.tap("Next puzzle")
    make_any_move(phone)
    phone.sees("Your move:")


def test_the_score_and_the_rules_need_no_server(phone, server):
    server.kill()
    phone.open().sees("Tables and bots need the server")
    gather(phone, "score", ["Ida", "Bo"]).tap("Change rules")
    phone.flip("of a kind")
    phone.tap("Done", "Keep score")
    lose(phone, "Bo")
    phone.page.reload()
    expect_marks(phone, "Bo", "0 strokes in Viborg")

    phone.tap("Preben’s coaster", "Add one six")
    expect(phone.sheet.locator(".jotting.uncovered")).to_have_text("4/3+1=2.380%")
    phone.tap("of a kind")
    phone.sees("The exact chance of this bid needs the server")

    phone.open("/rules/dice/own?dice=2&name=Cellar").sees("Cellar")
    phone.open("/rules/cards").pick("Dansk")
    phone.sees("Spil mod bots")


@pytest.mark.parametrize("outage", [gone, hanging, behind_a_dead_tunnel])
def test_a_table_says_that_it_needs_the_server_and_comes_back_with_it(phone, server, outage):
    code = phone.lay_table()
    with outage(server):
        phone.page.reload()
        expect(phone.page.get_by_text(NEEDS_SERVER)).to_be_visible(timeout=8000)
        expect(phone.button("Keep score")).to_be_visible()
    expect(phone.page.locator(".lobby")).to_be_visible(timeout=8000)
    assert phone.code == code
    assert phone.page.evaluate(CACHED) == [[bundle_of(phone.page)]]


def test_a_browser_starts_cold_with_no_server(browser, server, tmp_path):
    def start_browser():
        return browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=find_shell(), args=["--no-proxy-server"]
        )

    with start_browser() as profile:
        page = profile.new_page()
        page.goto(f"{server.url}/rules/cards")
        wait_for_worker(page)
    server.kill()
    with start_browser() as profile:
        page = profile.new_page()
        answer = page.goto(f"{server.url}/play/score")
        expect(page.locator(".newcomer")).to_be_visible()
        assert "default-src 'none'" in answer.headers["content-security-policy"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The environment of a server whose page asks "Who pays?" where this one's asks "Who lost?"."""
    package = shutil.copytree(
        Path(loegn.__file__).parent, tmp_path_factory.mktemp("next") / "loegn"
    )
    words = package / "web/screens/one-phone/messages/en.js"
    words.write_text(words.read_text("utf-8").replace("Who lost?", "Who pays?"), "utf-8")
    return {**os.environ, "PYTHONPATH": str(package.parent)}


# In these two, no worker takes over while a page is loading. Under a debugger, Chromium may then
# stop the old one in the middle of a request, or not stop it at all: see its
# `ServiceWorkerVersion::OnRequestTermination`.


def test_an_upgrade_replaces_the_kept_page_and_the_open_one(phone, server, upgraded):
    lose(start_scoring(phone), "Bo")
    with gone(server):
        server.environment = upgraded
    phone.page.evaluate("void navigator.serviceWorker.ready.then((ours) => ours.update())")
    phone.sees("Who pays?")
    assert phone.page.evaluate(CACHED) == [[bundle_of(phone.page)]]
    server.kill()
    phone.page.reload()
    phone.sees("Who pays?")
    expect_marks(phone, "Bo", "0 strokes in Viborg")


def test_a_waiting_page_follows_an_upgrade_that_cannot_be_kept_yet(phone, server, upgraded):
    lose(start_scoring(phone), "Bo")
    phone.context.route("**/bundle.json", lambda route: route.abort())
    with gone(server):
        phone.open("/play/pass").sees(NEEDS_SERVER)
        server.environment = upgraded
    phone.page.wait_for_event("load")
    phone.open("/play/score").sees("Who pays?")
    expect_marks(phone, "Bo", "0 strokes in Viborg")

"""Reloads, restarts, and sockets that die without a word."""

import pytest
from playwright.sync_api import expect


class Wire:
    """Stands between a phone and the server, and can lose what passes on the current socket."""

    def __init__(self, phone):
        self.sockets = 0
        self.losing = set()
        self._phone = phone
        phone.page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        self.sockets += 1
        losing = self.losing = set()
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: "commands" in losing or server_end.send(text))
        server_end.on_message(lambda text: "answers" in losing or page_end.send(text))

    def wake_phone(self):
        self._phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_reload_returns_to_the_seat(ida, bo):
    bo.page.reload()
    expect(bo.page.get_by_role("listitem").filter(has_text="you")).to_contain_text("Bo")
    ida.start_game()
    bo.page.reload()
    bo.sees_game()
    expect(bo.page.get_by_text("watching")).to_have_count(0)


def test_a_tap_made_while_the_server_is_down_counts_when_it_is_back(ida, server):
    server.kill()
    try:
        ida.sees("No connection")
        ida.tap("Easy bot")
    finally:
        server.start()
    expect(ida.guests).to_have_text(["Ida", "Preben"], timeout=10_000)
    expect(ida.page.get_by_text("No connection")).to_have_count(0)


@pytest.mark.parametrize("lost", ["commands", "answers"])
def test_a_waking_phone_replaces_a_dead_socket_and_its_tap_counts_once(new_phone, lost):
    ida = new_phone("Ida")
    wire = Wire(ida)
    ida.lay_table()
    wire.losing.add(lost)
    ida.tap("Easy bot")
    wire.wake_phone()
    expect(ida.guests).to_have_text(["Ida", "Preben"], timeout=3000)
    ida.tap("Sharp bot")
    expect(ida.guests).to_have_text(["Ida", "Preben", "Oda"])
    assert wire.sockets == 2


def test_the_heartbeat_notices_a_dead_socket(new_phone):
    ida = new_phone("Ida")
    ida.page.clock.install()
    wire = Wire(ida)
    ida.lay_table()
    wire.losing.add("answers")
    ida.tap("Easy bot")
    ida.page.clock.run_for(10_000)
    expect(ida.guests).to_have_text(["Ida", "Preben"])

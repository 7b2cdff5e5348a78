"""Players on real sockets, speaking the protocol by hand."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import aiohttp

from loegn.errors import OVERTAKEN

_ids = count()
_REFILL_SECONDS = 3
"""After so long, a socket that was told to slow down has its whole allowance again."""


class Player:
    """Keeps the state that the server has shown it, and every byte that it has heard."""

    def __init__(self, site, code, token=None):
        self.site, self.code, self.token = site, code, token
        self.heard, self.said, self.view, self.bye = [], [], None, None

    async def connect(self, **options):
        url = f"{self.site.url}/api/tables/{self.code}/socket"
        self.socket = await self.site.http.ws_connect(url, **options)
        self.seq = 0
        await self.socket.send_json({"type": "hello", "protocol": 1, "token": self.token})
        await self.hear()
        return self

    async def come_back(self, site=None):
        """Keep dialling, as the page does, until the table is there again."""
        self.site = site or self.site
        async with asyncio.timeout(60):
            while True:
                with suppress(ConnectionError, aiohttp.ClientError):
                    if (await self.connect()).seq:
                        return self
                await asyncio.sleep(0.1)

    async def hear(self):
        frame = await self.socket.receive(timeout=20)
        if frame.type != aiohttp.WSMsgType.TEXT:
            raise ConnectionError(frame.type.name)
        self.heard.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] == "sync":
            self.you, self.table, self.view = message["you"], message["table"], message["view"]
        elif message["type"] == "update":
            self.view = self.view and {**self.view, **message["view"]}
        elif message["type"] == "bye":
            self.bye = message["error"]
        if "seq" in message:
            assert message["seq"] == self.seq + 1
            self.seq, self.turn, self.clock = message["seq"], message["turn"], message.get("clock")
        return message

    async def until(self, condition):
        while not condition(self):
            await self.hear()

    async def catch_up(self):
        await self.socket.send_json({"type": "ping"})
        while (message := await self.hear())["type"] != "pong":
            if message.get("error") == "too_fast" and message.get("id") is None:
                await asyncio.sleep(_REFILL_SECONDS)
                await self.socket.send_json({"type": "ping"})
        return self

    async def send(self, kind, **fields):
        """The server's answer, whatever it is."""
        command = {"type": kind, "id": f"c{next(_ids)}", **fields}
        self.said.append(command)
        await self.socket.send_json(command)
        while True:
            message = await self.hear()
            if command["id"] in (message.get("done"), message.get("id")):
                return message

    async def do(self, kind, **fields):
        answer = await self.send(kind, **fields)
        assert answer["type"] != "refused", answer
        return answer

    async def move(self, move):
        await self.catch_up()
        return await self.do("move", turn=self.turn, move=move)

    def sees(self, other):
        return next(person for person in self.table["people"] if person["id"] == other.you)


class Site:
    def __init__(self, url, **connecting):
        self.url, self.connecting = url, connecting

    async def __aenter__(self):
        connector = aiohttp.TCPConnector(limit=0, force_close=True, **self.connecting)
        self.http = aiohttp.ClientSession(connector=connector)
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def request(self, method, path, **options):
        async with self.http.request(method, self.url + path, **options) as response:
            return response.status, await response.json()

    async def lay(self, name="Anna", game="dice", **fields):
        status, seat = await self.request(
            "POST", "/api/tables", json={"name": name, "game": game, **fields}
        )
        assert status == 201, seat
        return await Player(self, **seat).connect()

    async def join(self, code, name):
        status, seat = await self.request("POST", f"/api/tables/{code}/people", json={"name": name})
        assert status == 201, seat
        return await Player(self, **seat).connect()

    async def watch(self, code):
        return await Player(self, code).connect()

    async def party(self, size=3, game="dice", **rules):
        """Players in a game that has started and is asking for its first real decision."""
        host = await self.lay(game=game, rules=rules)
        players = [host, *[await self.join(host.code, f"Guest {n}") for n in range(1, size)]]
        await host.do("start")
        if game == "dice":
            for player in players:
                await player.move("shake")
        return await caught_up(players)


async def caught_up(players):
    return await asyncio.gather(*(player.catch_up() for player in players))


def on_turn(players):
    return players[players[0].view["turn"]]


def opening_move(player):
    view = player.view
    return "1x2" if view["game"] == "dice" else {"play": view["hand"][:1], "as": "A"}


async def plod(players):
    """The first player who is asked makes the plainest move: one two, a lift, one card, a wave."""
    for player in await caught_up(players):
        view = player.view
        if view.get("may_shake") or view.get("may_wave"):
            move = "shake" if view["game"] == "dice" else "wave"
        elif view.get("offer"):
            move = "lift" if view["bids"] else "1x2"
        elif view.get("may_lay") and not any(other.view["may_wave"] for other in players):
            move = {"play": view["hand"][:1], "as": view["ranks"][0]}
        else:
            continue
        answer = await player.send("move", turn=player.turn, move=move)
        # A long game at a machine's pace passes the rate. Catching up waits that out.
        assert answer.get("error") in (None, "too_fast", *OVERTAKEN), answer
        break
    else:
        await players[0].hear()  # only a clock or a bot can move it on
    await caught_up(players)


async def play_out(players):
    while not players[0].table["sitting"]["over"]:
        await plod(players)

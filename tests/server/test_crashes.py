"""SIGKILL at random moments while many tables play flat out. By hand: `--kills 200`."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

import aiohttp

from tests.support.process import ServerProcess
from tests.support.sockets import Site

TABLES = 20
SETTLED = ("cup", "bids", "dice", "hand", "laid", "cards", "plays", "verdict")
"""The fields of a view that cannot change within one turn."""


class Table:
    """Three players who keep their own account of what the server has told them."""

    def __init__(self, players, luck):
        self.players, self.luck = players, luck
        self.acknowledged, self.shown, self.ids = [], {}, count()
        self.unanswered = self.answered = None

    async def play(self):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                await self.reconnect()
                while True:
                    await self.step()
            await self.read_last_words()
            await asyncio.sleep(0.05)

    async def reconnect(self):
        furthest = max(player.turn for player in self.players)
        for player in self.players:
            await player.socket.close()
            await player.connect()
            assert player.turn >= furthest, "a client saw a move that is gone"
            self.note(player)
        if self.answered:  # as if its answer had been lost
            player, command = self.answered
            await player.do(**command)
        if self.unanswered:
            await self.send(*self.unanswered)

    async def read_last_words(self):
        for player in self.players:
            with suppress(ConnectionError, aiohttp.ClientError):
                await player.catch_up()
            self.note(player)

    async def step(self):
        for player in self.players:
            self.note(await player.catch_up())
        for player in self.luck.sample(self.players, 3):
            if move := self.choose(player.view):
                command = {"kind": "move", "turn": player.turn, "move": move}
                return await self.send(player, {**command, "id": f"m{next(self.ids)}"})
        return await self.send(self.players[0], {"kind": "start", "id": f"m{next(self.ids)}"})

    def choose(self, view):
        if view["game"] == "dice":
            if not (offer := view["offer"]):
                return view["may_shake"] and "shake"
            if offer["lift"] and (not offer["faces"] or self.luck.random() < 0.3):
                return "lift"
            return f"{offer['lowest'][-1]}x{offer['faces'][-1]}"
        if view["may_wave"]:
            doubts = view["phase"] == "last_card" or self.luck.random() < 0.1
            return {"doubt": view["plays"]} if doubts else "wave"
        true = [card for card in view["hand"] if card[0] == view["ranks"][0]]
        return view["may_lay"] and {"play": true or view["hand"][:3], "as": view["ranks"][0]}

    async def send(self, player, command):
        self.unanswered = player, command
        answer = await player.send(**command)
        self.unanswered = None
        if answer["type"] == "refused":  # the dice may fall by themselves before a slow shake
            assert (command.get("move"), answer["error"]) == ("shake", "too_late"), answer
            return
        self.answered = player, command
        if command.get("move") not in (None, "shake", "wave"):
            self.acknowledged.append(command["move"])

    def note(self, player):
        seen = [player.view.get(field) for field in SETTLED]
        assert self.shown.setdefault((player.you, player.turn), seen) == seen, "a turn changed"

    async def check_against_record(self, site):
        await self.reconnect()
        host = await self.players[0].catch_up()
        in_progress = [f"{bid['count']}x{bid['face']}" for bid in host.view.get("bids", ())]
        await host.send("abandon", game=host.table["sitting"]["number"])
        _, record = await site.request("GET", f"/api/tables/{host.code}/record")
        lists = [part for game in record["games"] for part in game.get("rounds", [game])]
        stored = [move for part in lists for move in part.get("moves", ())] + in_progress
        assert [*map(gist, stored)] == [*map(gist, self.acknowledged)]


def gist(move):
    return "doubt" if "doubt" in move else move


async def test_no_acknowledged_move_is_lost_or_applied_twice(tmp_path, request):
    luck, kills = Random(0), request.config.getoption("kills")
    no_limits = ("--limit", "messages_per_second=100000", "--limit", "requests_per_minute=1000000")
    with ServerProcess(tmp_path, *no_limits) as server:
        async with Site(server.url) as site:
            games = [("dice", {}), ("cards", {"doubt_seconds": 15})] * (TABLES // 2)
            tables = [Table(await site.party(3, game, **rules), luck) for game, rules in games]
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(table.play()) for table in tables]
                for _ in range(kills):
                    before = acknowledged(tables)
                    while acknowledged(tables) < before + TABLES:  # noqa: ASYNC110
                        await asyncio.sleep(0.01)
                    await asyncio.sleep(luck.uniform(0, 0.2))
                    server.kill()
                    await asyncio.to_thread(server.start)
                for task in playing:
                    task.cancel()
            for table in tables:
                await table.check_against_record(site)
    print(f"{kills} kills, {acknowledged(tables)} acknowledged moves, none lost or repeated")


def acknowledged(tables):
    return sum(len(table.acknowledged) for table in tables)

"""What a player's latest games teach: their progress, and their own worst moves as puzzles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from aiohttp import web

from loegn.puzzles.own import gathered
from loegn.puzzles.puzzle import Puzzle
from loegn.review.progress import Summary, progress
from loegn.server.access.admission import Admission
from loegn.server.access.backlog import Backlog
from loegn.server.http.bodies import answer
from loegn.server.http.my_games import as_mine
from loegn.storage.lasting.results import Found, Results
from loegn.wire.players import GameProgress, MyGame, MyProgress, MyPuzzles

_LOOKED_AT, _CHARTED, _MINED = 120, 40, 12
"""Games: in all, of each kind for progress, and for puzzles."""
_PATIENCE = 3.0
"""Seconds. A phone asks for its puzzles only now and then, so the first answer should have some."""


class ProgressRoutes:
    def __init__(self, admission: Admission, results: Results, backlog: Backlog) -> None:
        self._admission = admission
        self._results = results
        self._backlog = backlog

    async def progress(self, request: web.Request) -> web.Response:
        player, quota = (
            (await self._admission.device(request)).player,
            self._admission.quota(request),
        )
        games = [*_charted(await self._results.of_player(player, None, _LOOKED_AT))]
        summaries = await self._backlog.read(quota, player, games, "summary", Summary)
        kinds: dict[str, list[tuple[MyGame, Summary | None]]] = {}
        for game, summary in zip(games, summaries, strict=True):
            kinds.setdefault(game.kept.result.game, []).append((as_mine(game, player), summary))
        return answer(MyProgress([_progress(kind, of_it[::-1]) for kind, of_it in kinds.items()]))

    async def puzzles(self, request: web.Request) -> web.Response:
        player, quota = (
            (await self._admission.device(request)).player,
            self._admission.quota(request),
        )
        games = await self._results.of_player(player, None, _MINED)
        found = await self._backlog.read(quota, player, games, "puzzles", list[Puzzle], _PATIENCE)
        return answer(MyPuzzles(gathered(filter(None, found)), found.count(None)))


def _charted(games: Sequence[Found]) -> Iterator[Found]:
    seen = Counter[str]()
    for game in games:
        seen[game.kept.result.game] += 1
        if seen[game.kept.result.game] <= _CHARTED:
            yield game


def _progress(kind: str, games: Sequence[tuple[MyGame, Summary | None]]) -> GameProgress:
    judged = [(game, summary) for game, summary in games if summary and summary.decisions]
    return GameProgress(
        game=kind,
        games=[game for game, _ in judged],
        progress=progress([summary for _, summary in judged]),
        pending=sum(summary is None for _, summary in games),
    )

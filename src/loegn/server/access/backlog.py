"""Judging a player's games that nobody has asked to see, for their progress and their puzzles.

It is done for one game at a time in all, so that a review that somebody waits on finds a worker.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from loegn.background import log_fault, spawn
from loegn.errors import Busy, Unavailable
from loegn.game import Seat
from loegn.server.access.quota import Quota
from loegn.server.access.reviews import KeptReviews, Part, Subject
from loegn.storage.lasting.results import Found, Results
from loegn.table.person import PlayerId

T = TypeVar("T")


class Backlog:
    def __init__(self, reviews: KeptReviews, results: Results) -> None:
        self._reviews = reviews
        self._results = results
        self._running: dict[tuple[PlayerId, Part], asyncio.Task[None]] = {}
        self._turn = asyncio.Lock()

    async def read(
        self,
        quota: Quota,
        player: PlayerId,
        games: Sequence[Found],
        part: Part,
        kind: type[T],
        patience: float = 0,
    ) -> list[T | None]:
        """That part of each game's review, or None for now.

        Those that are lacking are waited for, for `patience` seconds, and the work goes on after.
        """
        subjects = [_subject(game, player) for game in games]
        found = await self._reviews.find(subjects, part, kind)
        lacking = [game for game, kept in zip(games, found, strict=True) if kept is None]
        if not lacking:
            return found
        if (job := (player, part)) not in self._running:
            self._running[job] = spawn("Judging games", self._judge(quota, player, lacking, part))
            self._running[job].add_done_callback(lambda _: self._running.pop(job))
        if not patience:
            return found
        await asyncio.wait([self._running[job]], timeout=patience)
        return await self._reviews.find(subjects, part, kind)

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _judge(self, quota: Quota, player: PlayerId, games: list[Found], part: Part) -> None:
        with suppress(Busy, Unavailable):  # the next question takes it up again
            for game in games:
                async with self._turn:
                    if not quota.has_work_to_spare():
                        return
                    await self._judge_one(quota, _subject(game, player), game, part)

    async def _judge_one(self, quota: Quota, subject: Subject, game: Found, part: Part) -> None:
        try:
            await self._reviews.get(quota, subject, await self._results.entry(game), part)
        except (Busy, Unavailable):
            raise
        except Exception as fault:  # or it would be pending for ever, and hold up the older ones
            log_fault("Judging a game", fault)
            await self._reviews.give_up(subject)


def _subject(game: Found, player: PlayerId) -> Subject:
    return Subject(*game.key, len(game.kept.result.players), game.kept.seat_of(player) or Seat(0))

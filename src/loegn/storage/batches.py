"""Group commit: tables that move together share one write to the disk."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Batcher(Generic[Item]):
    """Commits at once when idle, and gathers whatever arrives during a commit into the next."""

    def __init__(self, commit: Callable[[list[Item]], Awaitable[None]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[None]:
        committed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, committed))
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())
        return committed

    async def finish(self) -> None:
        if self._worker is not None:
            await self._worker

    async def _work(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            failure: Exception | None = None
            try:
                await self._commit([item for item, _ in batch])
            except Exception as error:
                failure = error
            for _, committed in batch:
                if committed.cancelled():
                    continue
                if failure is None:
                    committed.set_result(None)
                else:
                    committed.set_exception(failure)
        self._worker = None

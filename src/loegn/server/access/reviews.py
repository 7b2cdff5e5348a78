"""Each seat's review is worked out once, in a worker, and then read from the store by any node.

It is kept in three parts, so that a player's progress and puzzles need not open whole reviews.
"""

import asyncio
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec import Raw, json

from loegn.errors import Unavailable
from loegn.game import Seat
from loegn.puzzles.own import worst_moves
from loegn.review.edition import edition
from loegn.review.progress import Summary
from loegn.review.report import review
from loegn.server.access.quota import Quota
from loegn.server.access.workers import Lane
from loegn.storage.codec import Row
from loegn.storage.lasting.reviews import Reviews
from loegn.storage.rows import ENTRIES

T = TypeVar("T")
Part = Literal["review", "summary", "puzzles"]


class Subject(NamedTuple):
    """Whose play, in which game of which table."""

    uid: str
    number: int
    players: int
    seat: Seat


class KeptReviews:
    def __init__(self, store: Reviews, lane: Lane) -> None:
        self._store = store
        self._lane = lane
        self._edition = edition()
        self._turns: WeakValueDictionary[Subject, asyncio.Lock] = WeakValueDictionary()

    async def review(
        self, quota: Quota, subject: Subject, entry: Row, names: Sequence[str]
    ) -> bytes:
        """As JSON. The names are put in last, since they can be erased."""
        fields = json.decode(await self.get(quota, subject, entry, "review"), type=dict[str, Raw])
        return json.encode({**fields, "names": names})

    async def get(self, quota: Quota, subject: Subject, entry: Row, part: Part) -> bytes:
        """Of those who ask at once, the first pays, and the others find it in the store."""
        async with self._turns.setdefault(subject, asyncio.Lock()):
            (packed,) = await self._store.find([self._key(subject, part)])
            with suppress(zlib.error):  # it is missing, or damaged
                return await asyncio.to_thread(zlib.decompress, packed)
            made = await self._lane.do(quota, subject.uid, _judged, entry, subject)
            with suppress(Unavailable):  # the store has logged it, and the answer is as good
                await self._store.keep({self._key(subject, p): data for p, data in made.items()})
            return await asyncio.to_thread(zlib.decompress, made[part])

    async def find(self, subjects: Sequence[Subject], part: Part, kind: type[T]) -> list[T | None]:
        """Only what is there already."""
        found = await self._store.find([self._key(subject, part) for subject in subjects])
        return await asyncio.to_thread(lambda: [_opened(packed, kind) for packed in found])

    async def give_up(self, subject: Subject) -> None:
        """A game that this edition cannot judge counts as one with no decisions."""
        blanks: dict[Part, object] = {"summary": Summary(0, []), "puzzles": []}
        await self._store.keep({self._key(subject, p): _packed(b) for p, b in blanks.items()})

    def _key(self, subject: Subject, part: Part) -> str:
        return f"{subject.uid}/{subject.number}/{subject.seat}/{part}/{self._edition}"


def _judged(entry: Row, subject: Subject) -> dict[Part, bytes]:
    """Bytes in and bytes out, so that the server's own share is next to nothing."""
    made = review(ENTRIES.unseal(entry), [""] * subject.players, subject.seat)
    return {
        "review": _packed(made),
        "summary": _packed(Summary.of(made)),
        "puzzles": _packed([*worst_moves(made)]),
    }


def _packed(part: object) -> bytes:
    """Under zlib's checksum, which shows any damage."""
    return zlib.compress(json.encode(part))


def _opened(packed: bytes, kind: type[T]) -> T | None:
    try:
        return json.decode(zlib.decompress(packed), type=kind)
    except zlib.error:
        return None

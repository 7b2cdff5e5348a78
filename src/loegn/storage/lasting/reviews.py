"""What has been worked out about ended games. It holds no names, and all of it can be made anew."""

import time
from collections.abc import Mapping, Sequence

from loegn.storage.sql import Sql, do

_AT_ONCE = 100
_KEEP = """INSERT INTO loegn_review VALUES ($1, $2, $3, $4) ON CONFLICT (key)
           DO UPDATE SET made = excluded.made, size = excluded.size, data = excluded.data"""


class Reviews:
    def __init__(self, db: Sql) -> None:
        self._db = db

    async def find(self, keys: Sequence[str]) -> list[bytes]:
        """Each as it was kept, or else empty."""
        blanks = ", ".join(f"${n}" for n, _ in enumerate(keys, 1))
        sql = f"SELECT key, data FROM loegn_review WHERE key IN ({blanks})"
        rows = await self._db.query(sql, *keys) if keys else []
        found = {key: data for key, data in rows if isinstance(data, bytes)}
        return [found.get(key, b"") for key in keys]

    async def keep(self, packed: Mapping[str, bytes]) -> None:
        now = time.time()
        await self._db.commit(*(do(_KEEP, k, now, len(data), data) for k, data in packed.items()))

    async def trim(self, most_bytes: int) -> None:
        """The oldest go first, a few at a time so that no move waits long for the store."""
        ((total,),) = await self._db.query("SELECT coalesce(sum(size), 0) FROM loegn_review")
        sql = "SELECT key, size FROM loegn_review ORDER BY made LIMIT $1"
        while total > most_bytes and (oldest := await self._db.query(sql, _AT_ONCE)):
            dropped = []
            for key, size in oldest:
                if total > most_bytes:
                    dropped.append(do("DELETE FROM loegn_review WHERE key = $1", key))
                    total -= size
            await self._db.commit(*dropped)

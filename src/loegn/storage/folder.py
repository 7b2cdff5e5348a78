"""The data folder, and the SQLite file in it."""

import sqlite3
from pathlib import Path

from loegn.errors import Unavailable

DATABASE = "loegn.sqlite3"
VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, state BLOB NOT NULL);
CREATE TABLE pages (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page BLOB NOT NULL,
    PRIMARY KEY (code, number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def open_database(data: Path) -> sqlite3.Connection:
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds everyone's dice
        db = sqlite3.connect(data / DATABASE, isolation_level=None, check_same_thread=False)
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        if db.execute("PRAGMA user_version").fetchone() == (0,):
            db.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Unavailable(
            "bad_folder",
            f"Tables cannot be kept in {data} ({cause}). "
            "Choose a folder that you may write to with --data.",
        ) from None
    return db

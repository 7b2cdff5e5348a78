"""The schema in numbered steps. `user_version` counts those taken. A released one never changes."""

import sqlite3

from loegn.storage.lasting import schema as lasting
from loegn.storage.store import check_version

STEPS = [
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        touched INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        data BLOB NOT NULL
    );
    CREATE TABLE pages (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (code, number)
    );
    """,
    """
    ALTER TABLE tables ADD format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE tables ADD chunks INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE pages ADD format INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE chunks (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (code, number)
    );
    """,
    lasting.players_and_clubs("tables"),
    lasting.TOURNAMENTS,
    lasting.REVIEWS,
]


def version(db: sqlite3.Connection, where: str) -> int:
    return check_version(db.execute("PRAGMA user_version").fetchone()[0], len(STEPS), where)


def migrate(db: sqlite3.Connection, taken: int) -> None:
    for number, step in enumerate(STEPS[taken:], taken + 1):
        with db:
            db.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}")


def try_writing(db: sqlite3.Connection) -> None:
    """Commits a page, and changes nothing."""
    db.execute(f"PRAGMA user_version = {len(STEPS)}")

"""The data folder, and the SQLite file in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from loegn.errors import Unavailable
from loegn.storage.store import VERSION, check_version

DATABASE = "loegn.sqlite3"

_SCHEMA = f"""
BEGIN;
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
PRAGMA user_version = {VERSION};
COMMIT;
"""


@contextmanager
def owned(data: Path) -> Iterator[sqlite3.Connection]:
    """The folder's database, made if need be, for this process alone to write to."""
    with ExitStack() as stack:
        with _explained(data):
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The system lets go of this lock however the process ends.
            lock = stack.enter_context(closing(_connect(data / "loegn.lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            db = stack.enter_context(closing(_connect(data / DATABASE)))
            version = _version(db, data)
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
            )
            # The same rows are written over and over, so rarer checkpoints are hardly larger.
            db.execute("PRAGMA wal_autocheckpoint = 10000")
            # Either way it writes, so that a read-only file is found out now.
            db.executescript(_SCHEMA if version == 0 else f"PRAGMA user_version = {version}")
        yield db


def back_up(data: Path, target: Path) -> int:
    """Copy the store as it is at one instant, also while a server runs. Gives its table count."""
    if not (data / DATABASE).is_file():
        raise Unavailable(
            "bad_folder", f"There are no tables in {data}. Name the folder with --data."
        )
    with _explained(data), closing(_connect(data / DATABASE)) as db:
        _version(db, data)
        try:
            target.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise Unavailable("bad_file", f"{target}: {error.strerror}. Name a new file.") from None
        try:
            db.execute("VACUUM INTO ?", [str(target)])
        except sqlite3.Error as error:
            target.unlink()
            raise Unavailable("bad_file", f"The backup to {target} failed: {error}.") from None
    with closing(_connect(target)) as copy:
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])


def _connect(file: Path, timeout: float = 5) -> sqlite3.Connection:
    if not file.exists():
        file.touch(mode=0o600)  # it will hold everyone's dice
    return sqlite3.connect(file, timeout=timeout, isolation_level=None, check_same_thread=False)


def _version(db: sqlite3.Connection, data: Path) -> int:
    return check_version(db.execute("PRAGMA user_version").fetchone()[0], str(data))


@contextmanager
def _explained(data: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        match getattr(error, "sqlite_errorcode", None):
            case sqlite3.SQLITE_BUSY:
                advice = f"Another server is using {data}. Stop it, or choose another folder"
            case sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_CORRUPT:
                advice = f"{data / DATABASE} is damaged. Restore a backup, or choose another folder"
            case _:
                cause = error.strerror if isinstance(error, OSError) else error
                advice = f"Tables cannot be kept in {data} ({cause}). Choose a writable folder"
        raise Unavailable("bad_folder", f"{advice} with --data.") from None

"""The PostgreSQL database: connecting, its schema, and moving a SQLite store into it."""

import secrets
from datetime import UTC, datetime
from pathlib import Path

import asyncpg

from loegn.errors import Illegal, Malformed, Refusal, Unavailable
from loegn.storage import folder
from loegn.storage.store import VERSION, check_version

PATIENCE = 3.0
"""Seconds, for a connection or a statement."""
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_SCHEMA = """
CREATE TABLE loegn_store (version int4 NOT NULL, relay_secret text NOT NULL);
CREATE TABLE loegn_nodes (id text PRIMARY KEY, url text NOT NULL, expires timestamptz NOT NULL);
CREATE TABLE loegn_tables (
    code text PRIMARY KEY,
    owner text,
    epoch int8 NOT NULL DEFAULT 0,
    seq int8 NOT NULL DEFAULT 0,
    touched timestamptz NOT NULL DEFAULT now(),
    checksum int8 NOT NULL,
    data bytea NOT NULL
) WITH (fillfactor = 50, toast_tuple_target = 8000);
CREATE TABLE loegn_pages (
    code text NOT NULL REFERENCES loegn_tables ON DELETE CASCADE,
    number int4 NOT NULL,
    checksum int8 NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (code, number)
);
"""


async def connect(url: str) -> tuple[asyncpg.Pool, str]:
    """A pool on a database with our schema, and the secret by which its nodes know each other."""
    if not url.startswith(("postgresql://", "postgres://")):
        raise Malformed("--database takes a URL such as postgresql://user:password@host/name.")
    try:
        pool = await asyncpg.create_pool(
            url,
            min_size=2,
            max_size=6,
            timeout=PATIENCE,
            command_timeout=PATIENCE,
            reset=_nothing_to_reset,
            server_settings={"application_name": "loegn"},
        )
        try:
            return pool, await _prepare(pool)
        except (Refusal, *FAILURES):
            pool.terminate()
            raise
    except (*FAILURES, ValueError) as error:
        cause = "the URL is faulty" if isinstance(error, ValueError) else str(error) or "no answer"
        raise Unavailable(
            "bad_database", f"The database cannot be used: {cause}. Check --database."
        ) from None


async def move_in(data: Path, url: str) -> int:
    """Copy a folder's tables, all or none, and give their number. It can safely be repeated."""
    if not (data / folder.DATABASE).is_file():
        raise Unavailable(
            "bad_folder", f"There are no tables in {data}. Name the folder with --data."
        )
    pool, _ = await connect(url)
    try:
        with folder.owned(data) as db:
            async with pool.acquire() as connection, connection.transaction():
                tables = db.execute(
                    "SELECT code, touched, checksum, CAST(data AS BLOB) FROM tables"
                )
                moved = 0
                for code, touched, checksum, state in tables:
                    await _move_table(connection, code, touched, checksum, state)
                    sql = """SELECT code, number, checksum, CAST(data AS BLOB) FROM pages
                             WHERE code = ?"""
                    await connection.executemany(
                        "INSERT INTO loegn_pages VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                        db.execute(sql, [code]).fetchall(),
                    )
                    moved += 1
                return moved
    except FAILURES as error:
        why = f"The database failed ({type(error).__name__}), and nothing was moved."
        raise Unavailable("bad_database", why) from None
    finally:
        pool.terminate()


async def _move_table(
    connection: asyncpg.Connection, code: str, touched: int, checksum: int, data: bytes
) -> None:
    sql = """INSERT INTO loegn_tables (code, touched, checksum, data) VALUES ($1, $2, $3, $4)
             ON CONFLICT (code) DO UPDATE SET code = excluded.code RETURNING data"""
    if (
        await connection.fetchval(sql, code, datetime.fromtimestamp(touched, UTC), checksum, data)
        != data
    ):
        raise Illegal("code_taken", f"The database has another table {code}. Nothing was moved.")


async def _prepare(pool: asyncpg.Pool) -> str:
    async with pool.acquire() as connection, connection.transaction():
        # Held only while nodes that start together settle who makes the schema.
        await connection.execute("SELECT pg_advisory_xact_lock(8800)")
        if await connection.fetchval("SELECT to_regclass('loegn_store')") is None:
            await connection.execute(_SCHEMA)
            sql = "INSERT INTO loegn_store VALUES ($1, $2)"
            await connection.execute(sql, VERSION, secrets.token_urlsafe(32))
        version, secret = await connection.fetchrow("SELECT version, relay_secret FROM loegn_store")
    check_version(version, "the database")
    return str(secret)


async def _nothing_to_reset(connection: asyncpg.Connection) -> None:
    """No statement leaves anything behind, so a connection can go back without a round trip."""

"""The schema in numbered steps. `loegn_store` counts those taken. A released one never changes.

Nodes of the release before are still running when a step is taken. They leave rows of a newer
format alone, so a step need only keep their statements working, or break them outright.
"""

import asyncpg

from loegn.storage.lasting import schema as lasting
from loegn.storage.store import check_version

_PATIENCE = 600.0
"""Seconds that a step may take, with its wait for another node's."""

STEPS = [
    """
    CREATE TABLE loegn_store (version int4 NOT NULL, relay_secret text NOT NULL);
    INSERT INTO loegn_store VALUES (0, concat(gen_random_uuid(), gen_random_uuid()));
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
    """,
    # A node of format 1 never looks at a row's format. With new names, all that it tries fails,
    # its lease runs out, and its players move on. Its statements lock `loegn_tables` first, too.
    """
    ALTER TABLE loegn_tables RENAME TO loegn_table;
    ALTER TABLE loegn_pages RENAME TO loegn_page;
    ALTER TABLE loegn_nodes RENAME TO loegn_node;
    ALTER TABLE loegn_table
        DROP seq, ADD format int4 NOT NULL DEFAULT 1, ADD chunks int4 NOT NULL DEFAULT 0;
    ALTER TABLE loegn_page ADD format int4 NOT NULL DEFAULT 1;
    CREATE TABLE loegn_chunk (
        code text NOT NULL REFERENCES loegn_table ON DELETE CASCADE,
        number int4 NOT NULL,
        data bytea NOT NULL,
        PRIMARY KEY (code, number)
    );
    """,
    lasting.players_and_clubs("loegn_table"),
    lasting.TOURNAMENTS,
    lasting.REVIEWS,
]


async def migrate(connection: asyncpg.Connection) -> None:
    while await _take_a_step(connection):
        pass


async def _take_a_step(connection: asyncpg.Connection) -> bool:
    # Each statement must see what the node that held the lock before has committed.
    async with connection.transaction(isolation="read_committed"):
        await connection.execute("SELECT pg_advisory_xact_lock(8800)", timeout=_PATIENCE)
        sql = "SELECT FROM pg_class WHERE relname = 'loegn_store' AND pg_table_is_visible(oid)"
        taken = 0
        if await connection.fetch(sql):
            taken = await connection.fetchval("SELECT version FROM loegn_store")
        if check_version(taken, len(STEPS), "the database") == len(STEPS):
            return False
        await connection.execute(STEPS[taken], timeout=_PATIENCE)
        await connection.execute("UPDATE loegn_store SET version = $1", taken + 1)
    return True

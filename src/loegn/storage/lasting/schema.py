"""The schema steps for what outlasts a table. They are the same on both databases."""

_ROW = "format int4 NOT NULL, checksum int8 NOT NULL, data bytea NOT NULL"
_PLAYER = "player text NOT NULL REFERENCES loegn_player ON DELETE CASCADE"
_CLUB = "club text NOT NULL REFERENCES loegn_club ON DELETE CASCADE"

NAMES = (
    *("loegn_result", "loegn_played"),
    *("loegn_player", "loegn_device", "loegn_code", "loegn_seat"),
    *("loegn_club", "loegn_member", "loegn_pass", "loegn_line", "loegn_board", "loegn_club_table"),
    *("loegn_tournament", "loegn_entrant"),
    "loegn_review",
)
"""Each refers only to those before it."""


def players_and_clubs(tables: str) -> str:
    table = f"code text NOT NULL REFERENCES {tables} ON DELETE CASCADE"
    return f"""
    CREATE TABLE loegn_result (
        uid text NOT NULL, number int4 NOT NULL, ended float8 NOT NULL, owed_to text, {_ROW},
        entry_format int4 NOT NULL, entry_checksum int8 NOT NULL, entry bytea NOT NULL,
        PRIMARY KEY (uid, number)
    );
    CREATE INDEX loegn_result_owed ON loegn_result (owed_to, ended) WHERE owed_to IS NOT NULL;
    CREATE TABLE loegn_played (
        player text NOT NULL, ended float8 NOT NULL, uid text NOT NULL, number int4 NOT NULL,
        counts int4 NOT NULL, owed int4 NOT NULL,
        PRIMARY KEY (player, ended, uid, number)
    );
    CREATE INDEX loegn_played_owed ON loegn_played (player, ended) WHERE owed = 1;

    CREATE TABLE loegn_player (id text PRIMARY KEY, version int8 NOT NULL, {_ROW});
    CREATE TABLE loegn_device (
        key text PRIMARY KEY, {_PLAYER}, id text NOT NULL, label text NOT NULL,
        added float8 NOT NULL, seen float8 NOT NULL
    );
    CREATE INDEX loegn_device_player ON loegn_device (player);
    CREATE TABLE loegn_code (
        {_PLAYER}, kind text NOT NULL, key text NOT NULL UNIQUE, expires float8,
        PRIMARY KEY (player, kind)
    );
    CREATE TABLE loegn_seat (
        {_PLAYER}, {table}, person int4 NOT NULL, taken float8 NOT NULL,
        PRIMARY KEY (player, code, person)
    );
    CREATE INDEX loegn_seat_code ON loegn_seat (code);

    CREATE TABLE loegn_club (id text PRIMARY KEY, version int8 NOT NULL, {_ROW});
    CREATE TABLE loegn_member ({_PLAYER}, {_CLUB}, PRIMARY KEY (player, club));
    CREATE TABLE loegn_pass (
        {_CLUB}, key text NOT NULL, kind text NOT NULL, member int4 NOT NULL, expires float8,
        PRIMARY KEY (club, key)
    );
    CREATE TABLE loegn_line (
        {_CLUB}, number int4 NOT NULL, season int4, id text, {_ROW}, PRIMARY KEY (club, number)
    );
    CREATE UNIQUE INDEX loegn_line_id ON loegn_line (club, id) WHERE id IS NOT NULL;
    CREATE INDEX loegn_line_season ON loegn_line (club, season, number);
    CREATE TABLE loegn_board ({_CLUB}, season int4 NOT NULL, {_ROW}, PRIMARY KEY (club, season));
    CREATE TABLE loegn_club_table ({table} PRIMARY KEY, {_CLUB}, used float8 NOT NULL);
    CREATE INDEX loegn_club_table_used ON loegn_club_table (club, used);
    """


TOURNAMENTS = f"""
    CREATE TABLE loegn_tournament (
        code text PRIMARY KEY, version int8 NOT NULL, touched float8 NOT NULL,
        heard float8 NOT NULL, club text,
        name text NOT NULL, game text NOT NULL, phase text NOT NULL, champion text, {_ROW}
    );
    CREATE INDEX loegn_tournament_club ON loegn_tournament (club) WHERE club IS NOT NULL;
    CREATE TABLE loegn_entrant (
        {_PLAYER}, code text NOT NULL REFERENCES loegn_tournament ON DELETE CASCADE,
        PRIMARY KEY (player, code)
    );
    CREATE INDEX loegn_entrant_code ON loegn_entrant (code);
"""

REVIEWS = """
    CREATE TABLE loegn_review (
        key text PRIMARY KEY, made float8 NOT NULL, size int4 NOT NULL, data bytea NOT NULL
    );
    CREATE INDEX loegn_review_made ON loegn_review (made, size);
"""

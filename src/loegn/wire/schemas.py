"""JSON Schemas, generated from the types. `scripts/schemas` writes them into the docs."""

from typing import Any

from msgspec import json

from loegn.games import GAMES, AnyView
from loegn.records import Record
from loegn.wire import requests
from loegn.wire.messages import PROTOCOL, ClientMessage, ServerMessage

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_BODIES = (
    requests.LayTable,
    requests.Join,
    requests.Seated,
    requests.Invitation,
    requests.Failure,
)


def protocol() -> dict[str, Any]:
    """Any message on the socket. `$defs` also has the HTTP bodies."""
    moves = [form for game in GAMES.values() for form in game.move_types]
    (client, server, views, *rest), defs = json.schema_components(
        [ClientMessage, ServerMessage, AnyView, *moves, *_BODIES]
    )
    # Two fields are typed only by the game on the table, which their structs cannot say.
    defs["Move"]["properties"]["move"] = {"anyOf": rest[: len(moves)]}
    defs["Update"]["properties"]["view"] = {
        "anyOf": [
            {**defs[view["$ref"].rpartition("/")[2]], "required": [], "additionalProperties": False}
            for view in views["anyOf"]
        ]
    }
    return {
        "$schema": _DIALECT,
        "title": f"Løgn protocol {PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **defs},
    }


def record() -> dict[str, Any]:
    return {"$schema": _DIALECT, "title": "Løgn record", **json.schema(Record)}


def as_files() -> dict[str, bytes]:
    schemas = {"protocol.json": protocol(), "record.json": record()}
    return {
        name: json.format(json.encode(schema), indent=1) + b"\n" for name, schema in schemas.items()
    }

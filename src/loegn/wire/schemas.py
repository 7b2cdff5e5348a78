"""JSON Schemas, generated from the types. `scripts/schemas` writes them into the docs."""

from typing import Any, get_type_hints

from msgspec import json

from loegn.club.commands import ClubCommand
from loegn.games import GAMES, AnyView
from loegn.records import Record
from loegn.review.honours import Evening
from loegn.review.report import Review
from loegn.rulebook import Choice, Number, Value
from loegn.tournament.commands import TournamentCommand
from loegn.wire import clubs, players, puzzles, requests, tournaments
from loegn.wire.messages import PROTOCOL, ClientMessage, ServerMessage

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_BODIES = (
    requests.LayTable,
    requests.LayPractice,
    requests.Join,
    requests.OwnSeat,
    requests.Erasure,
    requests.AskForTicket,
    requests.IssuedTicket,
    requests.Ticket,
    requests.Seated,
    requests.Invitation,
    requests.Catalogue,
    requests.Failure,
    Evening,
    Review,
    players.NewPlayer,
    players.Recognised,
    players.ShowCode,
    players.IssuedCode,
    players.EditProfile,
    players.Me,
    players.MyTables,
    players.MyGames,
    players.MyProgress,
    players.MyPuzzles,
    puzzles.DailyPuzzles,
    puzzles.Batch,
    clubs.FoundClub,
    clubs.Founded,
    clubs.AskForPass,
    clubs.ShowInvitation,
    clubs.Door,
    clubs.ClubView,
    clubs.Standings,
    clubs.BookPage,
    tournaments.HoldTournament,
    tournaments.AskForEstimate,
    tournaments.Estimate,
    tournaments.NextRound,
    tournaments.AskForPlace,
    tournaments.TournamentView,
)
_UNIONS = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "ClubCommand": ClubCommand,
    "TournamentCommand": TournamentCommand,
    "TournamentClientMessage": tournaments.TournamentClientMessage,
    "TournamentServerMessage": tournaments.TournamentServerMessage,
}


def protocol() -> dict[str, Any]:
    """Any message on the socket. `$defs` also has the HTTP bodies, and the games' advice."""
    moves = [form for game in GAMES.values() for form in game.move_types]
    advice = [get_type_hints(game.advise)["return"] for game in GAMES.values()]
    parts = [AnyView, dict[str, Value], Choice, Number]
    (views, rules, choice, number, *rest), defs = json.schema_components(
        [*parts, *moves, *advice, *_BODIES, *_UNIONS.values()], schema_hook=_anything
    )
    # Two fields are typed only by the game on the table, which their structs cannot say.
    defs["Move"]["properties"]["move"] = {"anyOf": rest[: len(moves)]}
    defs["Update"]["properties"]["view"] = {
        "anyOf": [
            {**defs[view["$ref"].rpartition("/")[2]], "required": [], "additionalProperties": False}
            for view in views["anyOf"]
        ]
    }
    # And three hold rules, which are typed only by the game that they are for.
    defs["Setup"]["properties"]["rules"] = rules
    offered = defs["GameInfo"]["properties"]
    offered["presets"]["additionalProperties"] = rules
    offered["options"]["additionalProperties"] = {"anyOf": [choice, number]}
    return {
        "$schema": _DIALECT,
        "title": f"Løgn protocol {PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": dict(zip(_UNIONS, rest[-len(_UNIONS) :], strict=True)) | defs,
    }


def _anything(kind: type) -> dict[str, Any]:
    if kind is not object:
        raise NotImplementedError
    return {"type": ["object", "array", "string", "number", "boolean", "null"]}


def record() -> dict[str, Any]:
    return {"$schema": _DIALECT, "title": "Løgn record", **json.schema(Record)}


def as_files() -> dict[str, bytes]:
    schemas = {"protocol.json": protocol(), "record.json": record()}
    return {
        name: json.format(json.encode(schema), indent=1) + b"\n" for name, schema in schemas.items()
    }

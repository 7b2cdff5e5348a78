"""The bodies of the HTTP requests and their answers."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from loegn.game import MOST_PLAYERS, Marks
from loegn.table.person import Level, PersonId

Confinement = Literal["machine", "network"]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}$(?!\n)")]


def draw_token() -> Token:
    return secrets.token_urlsafe(18)


class LayTable(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    game: str
    rules: dict[str, Any] = {}
    bots: Annotated[tuple[Level, ...], Meta(max_length=MOST_PLAYERS - 1)] = ()
    start: bool = False
    rules_name: str | None = None
    player: str | None = None
    """A player's token."""
    club: str | None = None
    """The id of a club of that player's, for which the table's games count."""


class LayPractice(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    place: Annotated[int, Meta(ge=0)]
    """Of one of the seat's decisions, among the `moments` of its review."""


class Join(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    token: Token | None = None
    """A client that draws its own token can repeat the request without joining twice."""
    player: str | None = None
    """A player's token. One who has a seat there already gets that seat."""
    program: bool = False
    """Says that a bot is joining, which the others are shown."""


class OwnSeat(Struct, frozen=True, forbid_unknown_fields=True):
    token: Token
    """That of a seat which was taken with no player, or by a ticket."""
    player: str


class Erasure(Struct, frozen=True, forbid_unknown_fields=True):
    player: str


class AskForTicket(Struct, frozen=True, forbid_unknown_fields=True):
    token: Token
    """The host's."""
    person: PersonId


class Ticket(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    ticket: str
    token: Token | None = None
    """When using it: the token to have from now on. With one's own, a retry is harmless."""


class IssuedTicket(Struct, frozen=True):
    ticket: str
    link: str
    """The table's, with the ticket after its `#`."""
    qr: str
    """That link's QR code, as a `data:` URL."""


class Seated(Struct, frozen=True):
    code: str
    token: str


class Invitation(Struct, frozen=True):
    code: str
    link: str
    host: str
    game: str
    locked: bool
    locked_by: str | None = None
    acting_host: str | None = None
    """Who can unlock it."""
    confined_to: Confinement | None = None
    """Where the link works, unless that is anywhere."""
    temporary: bool = False
    """The server is behind a tunnel, and the next tunnel will have another address."""
    for_club: bool = False
    tournament: str | None = None
    """The code of the tournament whose table it is. It can be watched, but not joined."""
    practice: bool = False


class GameInfo(Struct, frozen=True):
    presets: dict[str, Any]
    options: Mapping[str, object]
    """Each is an `Option`, a union that has no tag and so cannot be declared here."""
    marks: Marks
    preset_names: list[str] = []
    """In every language. Own rules cannot be called by these."""
    phrases: Sequence[str] = ()
    """What can be said at its table."""


class Catalogue(Struct, frozen=True):
    games: dict[str, GameInfo]
    levels: list[Level]


class Failure(Struct, frozen=True):
    error: str
    message: str
    details: dict[str, int | str]

"""The bodies of a player's routes. Times are seconds since 1970, UTC."""

from typing import Annotated

from msgspec import Meta, Struct

from loegn.game import Marks, Seat
from loegn.player.profile import RuleSet
from loegn.player.record import Rivalry
from loegn.puzzles.puzzle import Puzzle
from loegn.review.progress import Progress
from loegn.table.person import PlayerId
from loegn.tournament.view import TournamentGlance
from loegn.wire.requests import Token

DeviceLabel = Annotated[str, Meta(max_length=60)]


class NewPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    device: DeviceLabel = ""
    """What this device is called in the player's list, such as "iPhone, Safari"."""


class Recognised(Struct, frozen=True):
    id: PlayerId
    token: str
    """This device's. It also opens each of the player's seats."""
    name: str


class ShowCode(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    """For another phone, or for recovery, as typed."""
    device: DeviceLabel = ""
    token: Token | None = None
    """The token to have from now on. With one's own, a retry is harmless."""


class IssuedCode(Struct, frozen=True):
    code: str
    link: str
    """With the code after its `#`."""
    qr: str
    """That link's QR code, as a `data:` URL."""
    seconds: int | None = None
    """How long it works, unless that is until it is replaced."""


class EditProfile(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    keep: tuple[RuleSet, ...] = ()
    """Each takes the place of any set for that game with its name."""
    forget: tuple[RuleSet, ...] = ()
    """By game and name, before any is kept."""


class DeviceView(Struct, frozen=True):
    id: str
    label: str
    added: float
    seen: float
    """To the day."""
    this: bool


class Membership(Struct, frozen=True):
    id: str
    name: str
    keeper: bool
    open_tables: int


class Me(Struct, frozen=True):
    id: PlayerId
    name: str
    rule_sets: tuple[RuleSet, ...]
    devices: list[DeviceView]
    has_recovery: bool
    clubs: list[Membership]
    marks: Marks
    """From all games against bots alone."""
    rivals: tuple[Rivalry, ...]


class TableGlance(Struct, frozen=True):
    code: str
    game: str
    players: list[str]
    """Everyone at the table, bots too."""
    only_bots: bool
    """No other person has a seat."""
    running: bool
    asked: list[str]
    """Whose turn it is. While the cups are shaken, or a play may be doubted, several are asked."""
    your_turn: bool
    seated: bool
    """Whether you have a seat there."""
    club: str | None
    """Its id, if the table is a club's."""


class MyTables(Struct, frozen=True):
    tables: list[TableGlance]
    """The one that you last sat down at is first."""
    tournaments: list[TournamentGlance] = []
    """The latest that you have entered or held."""


class MyGame(Struct, frozen=True, omit_defaults=True):
    id: str
    game: str
    players: list[str]
    you: Seat
    ended: float
    bots: list[Seat]
    loser: Seat | None = None
    winner: Seat | None = None


class MyGames(Struct, frozen=True):
    games: list[MyGame]
    next: str | None
    """Give it as `?before=` for the next page."""


class GameProgress(Struct, frozen=True):
    game: str
    games: list[MyGame]
    """One for each of the points, oldest first. A game with no decision of yours is left out."""
    progress: Progress
    pending: int
    """Games that are still to be judged. Ask again for them."""


class MyProgress(Struct, frozen=True):
    kinds: list[GameProgress]
    """The one that was played last comes first."""


class MyPuzzles(Struct, frozen=True):
    puzzles: list[Puzzle]
    """From the latest game first."""
    pending: int
    """Games that are still to be judged. Ask again for theirs."""

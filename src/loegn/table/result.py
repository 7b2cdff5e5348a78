"""How a game ended. It is written once, and no later change to the board touches it."""

from typing import Literal

from msgspec import Struct

from loegn.game import Marks, Seat
from loegn.rulebook import Value
from loegn.table.person import REGULARS, Identity, PersonId, PlayerId

Ending = Literal["played_out", "abandoned", "too_long"]


class Player(Struct, frozen=True):
    person: PersonId
    name: str
    bot: str | None
    """A regular's level, or `program`. A person's result is their own, also when a bot stood in."""
    score: int
    """Rounds lost, or cards left."""
    marks: Marks
    """Their line on the board right after the game."""


class Result(Struct, frozen=True):
    game: str
    number: int
    ending: str
    """`played_out`; or it counts for nobody, and is `abandoned` or `too_long`."""
    players: tuple[Player, ...]
    """In the order of the seats."""
    loser: Seat | None
    winner: Seat | None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def singled_out(self) -> Seat | None:
        return self.winner if self.loser is None else self.loser


class KeptResult(Struct, frozen=True):
    """A result as it outlives its table. Players and clubs know their games from this alone."""

    result: Result
    ended: float
    """Seconds since 1970, UTC."""
    rules: dict[str, Value]
    identities: tuple[Identity, ...]
    """Of the seats, as the game started."""

    def seat_of(self, player: PlayerId) -> Seat | None:
        seats = (n for n, identity in enumerate(self.identities) if identity.player == player)
        return next(map(Seat, seats), None)

    @property
    def counts(self) -> bool:
        return self.result.ending == "played_out"

    @property
    def bots(self) -> tuple[Seat, ...]:
        return tuple(Seat(n) for n, player in enumerate(self.result.players) if player.bot)

    @property
    def is_against_bots(self) -> bool:
        players = self.result.players
        return sum(player.bot in REGULARS for player in players) == len(players) - 1

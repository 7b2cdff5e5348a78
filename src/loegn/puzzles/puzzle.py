"""A puzzle, as it is shipped and as it is sent. It holds one seat's view, and never the record."""

from hashlib import sha256

from msgspec import Struct, json

from loegn.games import AnyView
from loegn.review.decisions import Option
from loegn.review.moments import Theme

LEVELS = range(1, 6)
"""From easy to hard."""


class Puzzle(Struct, frozen=True):
    id: str
    """Follows from the position, so a link to it outlasts a new mining that finds it again."""
    game: str
    theme: Theme
    level: int
    view: AnyView
    options: list[Option]
    """The best first. Those that are graded good solve it, and a move that is not here does not."""
    solved: bool
    """The answer is proved."""


def id_of(view: AnyView) -> str:
    return sha256(json.encode(view)).hexdigest()[:10]

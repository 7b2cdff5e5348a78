"""Who bluffed most and who challenged best, over an evening."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from loegn.games import AnyEntry, name_of
from loegn.review.report import REVIEWERS

_FEWEST_DEEDS = 2


class Tally(Struct, frozen=True):
    name: str
    claims: int
    bluffs: int
    challenges: int
    right: int


class Honours(Struct, frozen=True):
    """For one game. Titles are held by places in `players`, and a tie shares them."""

    players: list[Tally]
    bluffed_most: int | None
    """The first of `bluffers`."""
    challenged_best: int | None
    bluffers: list[int]
    challengers: list[int]


class PastGame(Struct, frozen=True):
    number: int
    game: str
    seats: list[int]
    """The person in each seat."""
    names: list[str]


class Evening(Struct, frozen=True):
    games: list[PastGame]
    honours: dict[str, Honours]


def honours(
    games: Iterable[tuple[AnyEntry, Sequence[int]]], names: dict[int, str]
) -> dict[str, Honours]:
    """Who bluffed most and who challenged best. Each game comes with the player in each seat."""
    counts: dict[str, dict[int, Counter[tuple[str, bool]]]] = {}
    for entry, players in games:
        by_player = counts.setdefault(name_of(entry), {})
        for seat, kind, telling in REVIEWERS[name_of(entry)].deeds(entry, len(players)):
            by_player.setdefault(players[seat], Counter())[kind, telling] += 1
    return {
        game: _honour([_tally(names[player], by_player[player]) for player in sorted(by_player)])
        for game, by_player in counts.items()
    }


def _tally(name: str, deeds: Counter[tuple[str, bool]]) -> Tally:
    bluffs, right = deeds["claim", True], deeds["challenge", True]
    return Tally(
        name, bluffs + deeds["claim", False], bluffs, right + deeds["challenge", False], right
    )


def _honour(players: list[Tally]) -> Honours:
    bluffers = _leaders([(tally.bluffs, tally.claims) for tally in players])
    challengers = _leaders([(tally.right, tally.challenges) for tally in players])
    bluffer, challenger = (min(holders, default=None) for holders in (bluffers, challengers))
    return Honours(players, bluffer, challenger, bluffers, challengers)


def _leaders(scores: list[tuple[int, int]]) -> list[int]:
    """By share, with a made-up miss or two so that one lucky try does not win."""
    shares = [Fraction(hits, tries + _FEWEST_DEEDS) for hits, tries in scores]
    return [n for n, share in enumerate(shares) if share == max(shares) > 0]

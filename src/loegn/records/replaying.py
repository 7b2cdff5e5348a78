"""Playing a record again, move by move, under the rules that it names."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from loegn.errors import Illegal, at
from loegn.game import Marks
from loegn.games import BLANK_MARKS, AnyMatch, game_of
from loegn.records.record import Correction, Record, check_marks


class Played(NamedTuple):
    seats: Sequence[int]
    """For each seat, the index of its player in the record."""
    match: AnyMatch


class Replay(NamedTuple):
    games: list[Played]
    board: list[Marks]


def replay(record: Record) -> Replay:
    """Refuses an illegal record, naming the game, the move and the cause."""
    everyone = range(len(record.players))
    board = [BLANK_MARKS for _ in everyone]
    corrections = _corrections_by_game(record)
    games = []

    def correct(after: int) -> None:
        for correction in corrections[after]:
            board[correction.player] = {**board[correction.player], **correction.marks}

    correct(0)
    for number, entry in enumerate(record.games, 1):
        with at(f"game {number}"):
            seats = everyone if entry.seats is None else entry.seats
            _check_players(seats, everyone)
            match = game_of(entry).replay(entry, len(seats))
        for player, marks in zip(seats, match.mark([board[p] for p in seats]), strict=True):
            board[player] = marks
        games.append(Played(seats, match))
        correct(number)
    return Replay(games, board)


def _corrections_by_game(record: Record) -> dict[int, list[Correction]]:
    by_game = defaultdict(list)
    for number, correction in enumerate(record.corrections, 1):
        with at(f"correction {number}"):
            _check_players([correction.player], range(len(record.players)))
            check_marks(correction.marks)
            if not 0 <= correction.after <= len(record.games):
                raise Illegal("no_such_game", f"There is no game {correction.after} to follow.")
        by_game[correction.after].append(correction)
    return by_game


def _check_players(players: Sequence[int], everyone: range) -> None:
    for player in players:
        if player not in everyone:
            raise Illegal("no_such_person", f"There is no player {player}; they count from 0.")
    if len(set(players)) < len(players):
        raise Illegal("seated_twice", "A player is listed twice in 'seats'.")

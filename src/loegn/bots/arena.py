"""Bots against bots. Each game has a seed of its own, so the cores may share them out freely."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct, structs

from loegn.bots import roster
from loegn.bots.bot import Bot
from loegn.errors import Illegal, Refusal, quote
from loegn.game import check_seats
from loegn.games import GAMES, AnyEntry, AnyMatch

MOST_PLAYS = 3000
"""A game stops unfinished rather than grow longer than this."""


class Outcome(NamedTuple):
    singled_out: int | None
    """The bot that lost at dice or won at cards."""
    entry: AnyEntry | None


class Standing(Struct, frozen=True):
    name: str
    rate: float
    low: float
    high: float


class Standings(Struct, frozen=True):
    games: int
    unfinished: int
    bots: list[Standing]


@dataclass(frozen=True)
class Arena:
    game: str
    rules: Mapping[str, object]
    bots: Sequence[str]
    seed: int = 0
    keeps_records: bool = False

    def __post_init__(self) -> None:
        GAMES[self.game].rulebook.read(self.rules)
        check_seats(len(self.bots))
        for name in self.bots:
            roster.find(self.game, name)

    def run(self, games: int) -> Iterator[Outcome]:
        """Every game's outcome in order, played on all cores."""
        cores = min(os.cpu_count() or 1, games // 20)
        if cores < 2:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(cores, get_context("spawn"))
        try:
            yield from pool.map(self.play, range(games), chunksize=10)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, number: int) -> Outcome:
        game, chance = GAMES[self.game], Random(f"{self.seed}/{number}")
        seats = chance.sample(range(len(self.bots)), len(self.bots))
        players = [_Entrant(self.game, self.bots[bot], number, chance) for bot in seats]
        rules = game.rulebook.read(self.rules)
        match = play_out(game.start(rules, len(seats), 0, chance), players, chance)
        entry = (
            structs.replace(game.write(match), seats=tuple(seats)) if self.keeps_records else None
        )
        return Outcome(None if match.singled_out is None else seats[match.singled_out], entry)

    def standings(self, outcomes: Sequence[Outcome]) -> Standings:
        results = [outcome.singled_out for outcome in outcomes]
        bots = [
            Standing(name, *wilson(results.count(bot), len(results)))
            for bot, name in enumerate(self.bots)
        ]
        return Standings(len(results), results.count(None), bots)


def play_out(match: AnyMatch, players: Sequence["_Entrant"], chance: Random) -> AnyMatch:
    """With no clock: those who are asked answer in random order, and then the wait runs out."""
    shown = None
    while not match.over:
        if match.turn != shown:
            shown = match.turn
            for seat, player in enumerate(players):
                player.see(match.view(seat))
        if asked := [seat for seat in range(len(players)) if match.pace(seat)]:
            seat = chance.choice(asked)
            after = players[seat].move(match, seat, chance)
        else:
            after = match.time_out(chance)
        if after.length > MOST_PLAYS:
            break
        match = after
    return match


def wilson(hits: int, tries: int) -> tuple[float, float, float]:
    """A share, with its 95% interval."""
    rate, z = hits / tries, 1.959964
    middle, scale = rate + z * z / (2 * tries), 1 + z * z / tries
    half = z * sqrt(rate * (1 - rate) / tries + (z / (2 * tries)) ** 2)
    return (
        rate,
        min(rate, max(0.0, (middle - half) / scale)),
        max(rate, min(1.0, (middle + half) / scale)),
    )


class _Entrant:
    """A bot that may be anyone's code, and answers for its own faults by name."""

    def __init__(self, game: str, name: str, number: int, chance: Random) -> None:
        self._game = GAMES[game]
        self._who = f"In game {number + 1}, the bot {name}"
        with self._answerable():
            self._bot: Bot[Any, Any] = roster.find(game, name)(Random(chance.getrandbits(128)))

    def see(self, view: object) -> None:
        with self._answerable():
            self._bot.see(view)

    def move(self, match: AnyMatch, seat: int, chance: Random) -> AnyMatch:
        view = match.view(seat)
        with self._answerable():
            self._bot.see(view)
            move = self._bot.act(view)
        try:
            return match.apply(seat, self._game.read_move(self._game.write_move(move)), chance)
        except (Refusal, TypeError) as why:
            raise Illegal("bot_illegal", f"{self._who} moved {quote(move)}: {why}") from None

    @contextmanager
    def _answerable(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise Illegal("bot_crashed", f"{self._who} crashed: {roster.describe(error)}") from None

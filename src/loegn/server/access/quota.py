"""One address, which may be a whole bar behind one router, and what it may still ask for."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from loegn.errors import Busy, Refusal
from loegn.server.limits import Limits
from loegn.server.token_bucket import TokenBucket


class Guesses(TokenBucket):
    __slots__ = ()

    def check(self) -> None:
        if self.left(monotonic()) < 1:
            raise Busy("too_many_guesses", "Too many wrong codes. Wait a little and try again.")

    def wrong(self, refusal: Refusal) -> Refusal:
        self.check()
        self.take(monotonic())
        return refusal


class Quota:
    def __init__(self, limits: Limits) -> None:
        now = monotonic()
        self.connections = 0
        self.requests = TokenBucket(limits.requests_per_minute, 60, now)
        self.tables = TokenBucket(limits.tables_per_hour, 3600, now)
        self.players = TokenBucket(limits.players_per_hour, 3600, now)
        self.work = TokenBucket(limits.work_seconds_per_minute, 60, now)
        self.wrong_codes = Guesses(limits.wrong_codes_per_minute, 60, now)
        self.wrong_tournaments = Guesses(limits.wrong_tournaments_per_minute, 60, now)
        self.wrong_secrets = Guesses(limits.wrong_secrets_per_minute, 60, now)

    def count_table(self) -> None:
        if not self.tables.take(monotonic()):
            raise Busy("too_fast", "Too many tables have been laid from here. Wait a little.")

    def count_player(self) -> None:
        if not self.players.take(monotonic()):
            raise Busy("too_fast", "Too many new players have come from here. Wait a little.")

    def check_work(self) -> None:
        if self.work.left(monotonic()) <= 0:
            raise Busy("too_fast", "Too many hints and reviews have been asked for. Wait a little.")

    def has_work_to_spare(self) -> bool:
        """Half is held back for the hints and reviews that somebody is waiting on."""
        return self.work.share_left(monotonic()) > 0.5

    def count_work(self, seconds: float) -> None:
        self.work.spend(seconds, monotonic())

    @contextmanager
    def guessing(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.wrong_codes.wrong(refusal)
            elif refusal.code == "no_such_tournament":
                self.wrong_tournaments.wrong(refusal)
            raise

    def is_forgettable(self, now: float) -> bool:
        buckets = self.requests, self.work, self.tables, self.players
        guesses = self.wrong_codes, self.wrong_tournaments, self.wrong_secrets
        return not self.connections and all(one.is_full(now) for one in (*buckets, *guesses))

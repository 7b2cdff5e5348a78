"""A countdown as plain data, so that it survives a restart and is tested without sleeping."""

from msgspec import Struct

from loegn.game import Wait


class Clock(Struct, frozen=True):
    wait: Wait
    left: float
    """Seconds that were left at `since`."""
    since: float | None
    """None while the clock stands still."""

    @property
    def deadline(self) -> float | None:
        return None if self.since is None else self.since + self.left

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.since + self.left - now)


def keep_time(clock: Clock | None, wait: Wait | None, running: bool, now: float) -> Clock | None:
    """The clock for `wait`. Only a new wait refills it."""
    if wait is None:
        return None
    left = clock.left_at(now) if clock is not None and clock.wait == wait else wait.seconds
    return Clock(wait, left, now if running else None)

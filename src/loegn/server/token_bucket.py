"""A token bucket."""


class TokenBucket:
    """Holds `most`, and fills from empty in `seconds`."""

    __slots__ = ("_counted_at", "_left", "_most", "_rate")

    def __init__(self, most: float, seconds: float, now: float) -> None:
        self._most = self._left = most
        self._rate = most / seconds
        self._counted_at = now

    def left(self, now: float) -> float:
        return min(self._most, self._left + (now - self._counted_at) * self._rate)

    def is_full(self, now: float) -> bool:
        return self.left(now) == self._most

    def share_left(self, now: float) -> float:
        return self.left(now) / self._most

    def spend(self, amount: float, now: float) -> None:
        """For a cost that is known only afterwards, and so may overdraw."""
        self._left, self._counted_at = self.left(now) - amount, now

    def take(self, now: float) -> bool:
        left = self.left(now)
        if left >= 1:
            self._left, self._counted_at = left - 1, now
        return left >= 1

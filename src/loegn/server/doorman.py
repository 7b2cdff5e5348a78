"""Who is asking, and whether they have asked too much."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address
from time import monotonic

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from loegn.errors import Busy, Illegal, Refusal
from loegn.server.allowance import Allowance
from loegn.server.limits import Limits
from loegn.server.room import Room
from loegn.server.rooms import Rooms
from loegn.server.settings import Network

_MOST_CALLERS = 100_000
_TOO_MANY_GUESSES = "too_many_guesses", "Too many wrong codes. Wait a little and try again."


class Caller:
    """One address, which may be a whole bar behind one router."""

    __slots__ = ("connections", "requests", "reviews", "tables", "wrong_codes")

    def __init__(self, limits: Limits) -> None:
        now = monotonic()
        self.connections = 0
        self.requests = Allowance(limits.requests_per_minute, 60, now)
        self.tables = Allowance(limits.tables_per_hour, 3600, now)
        self.reviews = Allowance(limits.reviews_per_minute, 60, now)
        self.wrong_codes = Allowance(limits.wrong_codes_per_minute, 60, now)

    def count_table(self) -> None:
        if not self.tables.take(monotonic()):
            raise Busy("too_fast", "Too many tables have been laid from here. Wait a little.")

    def count_review(self) -> None:
        if not self.reviews.take(monotonic()):
            raise Busy("too_fast", "Too many reviews have been asked for. Wait a little.")

    async def find(self, rooms: Rooms, code: str, key: str | None = None) -> Room:
        """A guesser is refused right codes too, or could tell them from the wrong ones."""
        try:
            room = await rooms.find(code)
        except Refusal as refusal:
            if refusal.code == "no_such_table" and not self.wrong_codes.take(monotonic()):
                raise Busy(*_TOO_MANY_GUESSES) from None
            raise
        # But one on the bar's network must not keep seated players out.
        if self.wrong_codes.left(monotonic()) < 1 and room.table.holder(key) is None:
            raise Busy(*_TOO_MANY_GUESSES)
        return room

    def is_forgettable(self, now: float) -> bool:
        allowances = self.requests, self.reviews, self.tables, self.wrong_codes
        return not self.connections and all(one.is_full(now) for one in allowances)


class Doorman:
    def __init__(self, limits: Limits, proxies: Sequence[Network]) -> None:
        self.connections = 0
        self._limits = limits
        self._proxies = proxies
        self._callers: dict[bytes, Caller] = {}

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path.startswith("/api/"):
            _check_origin(request)
            if not self.caller(request).requests.take(monotonic()):
                raise Busy("too_fast", "Too many requests from here. Wait a little.")
        return await handler(request)

    def caller(self, request: web.Request) -> Caller:
        address = self._address(request)
        # One IPv6 subscriber has a whole /64 to choose from.
        key = address.packed[:8] if address else b""
        if key not in self._callers:
            if len(self._callers) >= _MOST_CALLERS:
                del self._callers[next(iter(self._callers))]
            self._callers[key] = Caller(self._limits)
        return self._callers[key]

    @contextmanager
    def connection(self, caller: Caller) -> Iterator[None]:
        if self.connections >= self._limits.connections:
            raise Busy("server_full", "The server is full. Try again later.")
        if caller.connections >= self._limits.connections_per_address:
            raise Busy("too_many_connections", "There are too many connections from here.")
        self.connections += 1
        caller.connections += 1
        try:
            yield
        finally:
            self.connections -= 1
            caller.connections -= 1

    async def tidy(self) -> None:
        now = monotonic()
        self._callers = {k: c for k, c in self._callers.items() if not c.is_forgettable(now)}

    def _address(self, request: web.Request) -> IPv4Address | IPv6Address | None:
        """The nearest hop that is not one of our own proxies. Anything beyond it may be made up."""
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        address = _parse(request.remote or "")
        while hops and address and any(address in network for network in self._proxies):
            address = _parse(hops.pop()) or address
        return address


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _check_origin(request: web.Request) -> None:
    """Browsers say which site is asking. Other programs say nothing, and are welcome."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is not None and origin.lower().partition("://")[2] != request.host.lower():
        raise Illegal("wrong_origin", "A page from another site may not use this server.")

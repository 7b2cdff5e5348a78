"""JSON bodies and refusals over HTTP."""

import asyncio
from typing import TypeVar

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from msgspec import ValidationError, convert, json

from loegn.errors import Busy, Malformed, Refusal, Unavailable
from loegn.server import metrics
from loegn.wire import decoding
from loegn.wire.requests import Failure

T = TypeVar("T")

_BODY_SECONDS = 10
_STATUS_BY_CODE = {
    "unknown_player": 401,
    **dict.fromkeys(
        ("wrong_origin", "not_keeper", "not_organiser", "bad_invitation", "bad_code"), 403
    ),
    **dict.fromkeys(("no_such_table", "no_such_club", "no_such_tournament", "no_such_game"), 404),
    "no_such_puzzle": 404,
    "too_large": 413,
}
_STATUS_BY_KIND: dict[type, int] = {Malformed: 400, Busy: 429, Unavailable: 503}


def answer(body: object, status: int = 200) -> web.Response:
    return web.Response(body=json.encode(body), status=status, content_type="application/json")


async def read(request: web.Request, kind: type[T]) -> T:
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise decoding.too_large() from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Malformed("The request's body did not arrive whole.") from None
    return decoding.read(body, json.Decoder(kind))


def query(request: web.Request, kind: type[T]) -> T:
    """What follows the `?`. An empty value is one that was not given."""
    try:
        given = {name: value.strip() for name, value in request.query.items() if value.strip()}
        return convert(given, kind, strict=False)
    except ValidationError as error:
        raise Malformed(f"The query cannot be read: {str(error)[:200]}") from None


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        metrics.REFUSALS.labels(refusal.code).inc()
        status = _STATUS_BY_CODE.get(refusal.code) or _STATUS_BY_KIND.get(type(refusal), 409)
        response = answer(Failure(refusal.code, refusal.message, refusal.details), status)
        if isinstance(refusal, Unavailable):
            response.headers[hdrs.RETRY_AFTER] = "5"
        return response

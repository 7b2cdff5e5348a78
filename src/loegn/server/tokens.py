"""A token proves a seat. The server keeps only its hash, the key."""

import hashlib

from aiohttp import hdrs, web


def key_of(token: str) -> str:
    # A token is long and random, so a plain hash is enough.
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def bearer_key(request: web.Request) -> str | None:
    token = request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")
    return key_of(token) if token.isascii() else None

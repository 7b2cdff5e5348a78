"""Reading JSON from strangers."""

from typing import TypeVar

from msgspec import DecodeError, json

from loegn.errors import Malformed

T = TypeVar("T")

LONGEST = 8192
MOST_BRACKETS = 64
"""Counting them bounds the nesting without parsing."""


def read(data: bytes | str, decoder: json.Decoder[T]) -> T:
    raw = data.encode() if isinstance(data, str) else data
    if len(raw) > LONGEST:
        raise too_large()
    if raw.count(b"[") + raw.count(b"{") > MOST_BRACKETS:
        raise Malformed(f"A message may hold {MOST_BRACKETS} lists and objects.", "too_deep")
    try:
        return decoder.decode(raw)
    except (DecodeError, UnicodeError) as error:
        raise Malformed(f"The message cannot be read: {str(error)[:200]}") from None


def too_large() -> Malformed:
    return Malformed(f"A message may be {LONGEST} bytes long.", "too_large")

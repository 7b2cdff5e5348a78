"""Reading a record from the bytes of a file."""

from msgspec import DecodeError, ValidationError, convert, json

from loegn.errors import Malformed, quote
from loegn.records.record import FORMAT, Record


def read(data: bytes) -> Record:
    try:
        tree = json.decode(data)
    except DecodeError as error:
        raise Malformed(f"This is not JSON: {error}.") from None
    if not isinstance(tree, dict) or "format" not in tree:
        raise Malformed(f'This is not a record: it should start with {{"format": "{FORMAT}".')
    if tree["format"] != FORMAT:
        raise Malformed(f"The format is {quote(tree['format'])}, and this version reads {FORMAT}.")
    try:
        return convert(tree, Record)
    except ValidationError as error:
        raise Malformed(f"{error}.") from None

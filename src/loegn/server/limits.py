"""What one server allows. Each default lies well above real use."""

from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Meta, Struct, ValidationError, convert

from loegn.errors import Malformed, unknown

Amount = Annotated[int, Meta(ge=1, le=10**9)]


class Limits(Struct, frozen=True, kw_only=True):
    tables: Amount = 200_000
    connections: Amount = 20_000
    connections_per_address: Amount = 2_000
    requests_per_minute: Amount = 12_000
    """Per address, like the next six. A whole minute's or hour's worth may come at once."""
    tables_per_hour: Amount = 300
    """A club or a tournament counts as one too."""
    players_per_hour: Amount = 1_000
    work_seconds_per_minute: Amount = 30
    wrong_codes_per_minute: Amount = 30
    wrong_tournaments_per_minute: Amount = 300
    """Their codes are a letter longer, and a whole bar types them at once."""
    wrong_secrets_per_minute: Amount = 30
    messages_per_second: Amount = 40
    """Per socket. Three seconds' worth may come at once."""
    spectators: Amount = 50
    """Per table. At a tournament and its tables, they come on top of a full field."""
    sockets_per_person: Amount = 8
    review_megabytes: Amount = 500
    """Of kept reviews. Past it the oldest are dropped, and are made again if they are asked for."""

    @classmethod
    def read(cls, written: Mapping[str, object]) -> Self:
        given = {
            key.strip().lower().replace("-", "_"): str(n).strip() for key, n in written.items()
        }
        for key in given.keys() - cls.__struct_fields__:
            raise unknown("limit", key, cls.__struct_fields__)
        try:
            return convert(given, cls, strict=False)
        except ValidationError as error:
            raise Malformed(f"A limit is a whole number from 1: {error}.") from None

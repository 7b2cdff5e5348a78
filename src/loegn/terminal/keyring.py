"""The tokens of this user's seats, so that running the command again returns to the seat."""

import hashlib
from contextlib import suppress

from platformdirs import user_state_path

from loegn.wire.requests import draw_token


def token_for(link: str) -> str:
    name = hashlib.sha256(link.strip().rstrip("/").lower().encode()).hexdigest()[:16]
    file = user_state_path("loegn", appauthor=False) / "seats" / name
    with suppress(OSError):
        return file.read_text("ascii")
    token = draw_token()
    with suppress(OSError):  # then the seat lasts as long as this run
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text(token, "ascii")
    return token

"""How a server is set up."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str
    port: int
    data: Path
    bot_pace: float = 1.0
    """Scales how long bots take over a move."""

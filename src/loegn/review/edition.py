"""Which judge this is. What one edition has worked out is of no use to another."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_NO_SAY = {"cli", "terminal", "server", "client", "solver", "training", "envs", "storage", "web"}
"""No judge may import these. All else counts, so that nobody need remember to list it."""


@cache
def edition(package: Path = _PACKAGE) -> str:
    """A hash of the code, the networks and the solved endgames."""
    digest = sha256()
    for part in sorted(part for part in package.iterdir() if part.name not in _NO_SAY):
        for file in sorted([part, *part.rglob("*")]):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
    return digest.hexdigest()[:12]

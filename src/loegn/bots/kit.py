"""What the bots of one game offer to the arena and the table."""

from abc import ABCMeta
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from loegn.bots.bot import Bot


@dataclass(frozen=True)
class Kit:
    base: ABCMeta
    """What a user's own bot inherits from."""
    bots: Mapping[str, type[Bot[Any, Any]]]
    """By their names in the arena. The table's levels are among them."""

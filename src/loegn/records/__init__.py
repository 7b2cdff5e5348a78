"""The portable record of an evening: read it, write it, play it again."""

from loegn.records.reading import read
from loegn.records.record import Record, write
from loegn.records.replaying import replay

__all__ = ["Record", "read", "replay", "write"]

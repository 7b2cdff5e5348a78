"""People's names, made safe to show in a page, a terminal or a log."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from loegn.errors import Malformed

LONGEST = 24
"""In letters as a reader counts them: accents and the parts of an emoji ride along."""
_MOST_CODE_POINTS = 96

_JOINERS = "\u200c\u200d"  # emoji and Persian need these two format characters
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_MOST_STACKED = 4


def harmless(text: str) -> str:
    """The text without control characters, changes of direction or towers of accents."""
    kept: list[str] = []
    stacked = 0
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        stacked = stacked + 1 if category[0] == "M" or char in _JOINERS else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif stacked <= _MOST_STACKED and (char in _JOINERS or category not in ("Cc", "Cf", "Cs")):
            kept.append(char)
    return " ".join("".join(kept).split())


def clean(typed: str) -> str:
    name = harmless(typed)
    joined = re.sub("\u200d.|[\U0001f3fb-\U0001f3ff]", "", name)
    letters = sum(
        unicodedata.category(char)[0] in "LNPSC" and char not in _JOINERS for char in joined
    )
    if not letters:
        raise Malformed("A name needs at least one letter.", "name_empty")
    if letters + name.count(" ") > LONGEST or len(name) > _MOST_CODE_POINTS:
        raise Malformed(f"A name can have at most {LONGEST} letters.", "name_too_long")
    return name


def apart(name: str, others: Collection[str]) -> str:
    """The name, numbered if need be so that it can be told from the others."""
    taken = {_looks(other) for other in others}
    if _looks(name) not in taken:
        return name
    return next(numbered for n in count(2) if _looks(numbered := f"{name} {n}") not in taken)


def _looks(name: str) -> str:
    return re.sub(f"[{_JOINERS}\ufe00-\ufe0f]", "", unicodedata.normalize("NFKC", name).casefold())

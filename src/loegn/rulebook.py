"""House rules as people write them, for any game.

A game declares its rules once, as a struct. The choices shown to a host and the checks on what a
host or a record asks for are both derived from that struct's annotations.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Generic, TypeVar

from msgspec import Struct, inspect, json, structs

from loegn.errors import Malformed, quote, unknown

Value = bool | int | str | None
R = TypeVar("R", bound=Struct)

_YES, _NO = ("true", "on", "yes"), ("false", "off", "no")
_NOTHING = ("null", "none", "off")


class Choice(Struct, frozen=True):
    """A rule that takes one of a few values."""

    choices: tuple[Value, ...]

    def allows(self, value: object) -> bool:
        return any(value == choice and type(value) is type(choice) for choice in self.choices)

    def spell(self, word: str) -> Value:
        if word not in self.choices and word in _YES + _NO:
            return word in _YES
        return word

    def __str__(self) -> str:
        return " or ".join(json.encode(choice).decode() for choice in self.choices)


class Number(Struct, frozen=True):
    """A rule that takes a whole number, or perhaps nothing."""

    min: int
    max: int
    nullable: bool = False

    def allows(self, value: object) -> bool:
        if value is None:
            return self.nullable
        return type(value) is int and self.min <= value <= self.max

    def spell(self, word: str) -> Value:
        if word in _NOTHING:
            return None
        return int(word) if re.fullmatch(r"[0-9]{1,9}", word) else word

    def __str__(self) -> str:
        return f"a whole number from {self.min} to {self.max}{', or null' * self.nullable}"


Option = Choice | Number


@cache
def options(rules: type[Struct]) -> dict[str, Option]:
    """What each field of a rules struct may be set to."""
    info = inspect.type_info(rules)
    assert isinstance(info, inspect.StructType)
    return {field.name: _option(field.type) for field in info.fields}


def _option(kind: inspect.Type) -> Option:
    match kind:
        case inspect.BoolType():
            return Choice((True, False))
        case inspect.LiteralType(values=values):
            return Choice(values)
        case inspect.IntType(ge=int(low), le=int(high)):
            return Number(low, high)
        case inspect.UnionType(types=(inspect.IntType(ge=int(low), le=int(high)), _)):
            return Number(low, high, nullable=True)
    raise TypeError(f"{kind} cannot be a house rule")


def check(rules: Struct) -> None:
    """Refuse rules that hold a value outside their own annotations."""
    for key, option in options(type(rules)).items():
        if not option.allows(value := getattr(rules, key)):
            raise Malformed(f"The rule {key!r} takes {option}, not {quote(value)}.", "bad_rules")


class Rulebook(Generic[R]):
    """A game's named rule sets, and the reader of any variation on them."""

    def __init__(self, standard: R, **others: R) -> None:
        self.presets = {"standard": standard, **others}
        self.options = options(type(standard))

    def read(self, written: Mapping[str, object]) -> R:
        """Turn `{"preset": "hardcore", "dice": "5"}` into rules."""
        changes = {_word(key): value for key, value in written.items()}
        if len(changes) < len(written):
            raise Malformed("A rule is given twice, in two spellings.", "bad_rules")
        preset = _word(str(changes.pop("preset", "standard")))
        if preset not in self.presets:
            raise unknown("rule set", preset, self.presets, "bad_rules")
        for key, value in changes.items():
            if key not in self.options:
                raise unknown("rule", key, [*self.options, "preset"], "bad_rules")
            if isinstance(value, str):
                changes[key] = self.options[key].spell(_word(value))
        rules = structs.replace(self.presets[preset], **changes)
        check(rules)
        return rules


def _word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().lower())

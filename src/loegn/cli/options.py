"""Options that several commands share."""

from typing import Annotated

from msgspec import json
from typer import Option

from loegn.errors import Malformed, quote

Json = Annotated[bool, Option("--json", help="Print one JSON value, for programs.")]
Preset = Annotated[
    str, Option("--rules", metavar="PRESET", help="standard, tournament or hardcore.")
]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change a house rule. May be given many times."),
]


def written_rules(preset: str, changes: list[str] | None) -> dict[str, object]:
    rules: dict[str, object] = {"preset": preset}
    for change in changes or ():
        key, equals, value = change.partition("=")
        if not equals:
            raise Malformed(f"--set takes KEY=VALUE, as in jokers=false, not {quote(change)}.")
        rules[key] = value
    return rules


def print_json(value: object) -> None:
    print(json.encode(value).decode())

"""`loegn odds`: Preben's coaster at the command line."""

import re
from typing import Annotated

from typer import Argument, Option

from loegn.cli.options import Changes, Json, Preset, print_json, written_rules
from loegn.errors import Malformed, quote


def odds(
    bid: Annotated[list[str], Argument(help="A count and a face: 7x5, or 7xany.")],
    cup: Annotated[str, Option(metavar="DICE", help="Your own dice: 1,3,5,5.")],
    others: Annotated[str, Option(metavar="SIZES", help="Dice in each other cup: 4,4,4.")],
    preset: Preset = "standard",
    changes: Changes = None,
    as_json: Json = False,
) -> None:
    """The chance that a dice bid holds, knowing only your own cup."""
    from loegn.game import MOST_PLAYERS
    from loegn.games.dice.bid import Bid
    from loegn.games.dice.coaster import reckon
    from loegn.games.dice.rules import MOST_DICE, RULEBOOK
    from loegn.games.dice.story import spoken

    rules = RULEBOOK.read(written_rules(preset, changes))
    asked = Bid.read(" ".join(bid))
    own = _numbers("--cup", cup, range(1, 7), MOST_DICE)
    sizes = _numbers("--others", others, range(MOST_DICE + 1), MOST_PLAYERS - 1)
    coaster = reckon(asked, tuple(sorted(own)), sizes, rules)
    if as_json:
        print_json({"preben": coaster.preben, "probability": coaster.chance})
        return
    print(
        f"Preben expects {coaster.preben:.3g}: {coaster.hidden} hidden dice / {coaster.divisor}, "
        f"plus {coaster.own} in your cup."
    )
    print(f"The exact chance of {spoken(asked)} or more is {coaster.chance:.1%}.")


def _numbers(option: str, text: str, allowed: range, most: int) -> list[int]:
    words = re.findall(r"[^\s,;]+", text)
    for word in words:
        if word not in map(str, allowed):
            raise Malformed(
                f"{option} takes numbers from {allowed[0]} to {allowed[-1]} with commas between, "
                f"not {quote(word)}."
            )
    if not 1 <= len(words) <= most:
        raise Malformed(f"{option} takes 1 to {most} numbers, not {len(words)}.")
    return [int(word) for word in words]

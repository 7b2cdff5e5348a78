"""`loegn play`: either game in the terminal."""

from random import Random
from typing import Annotated

from typer import Argument, Option

from loegn.cli.options import Changes, Preset, listed, written_rules


def play(
    what: Annotated[
        str, Argument(metavar="GAME|LINK", help="dice, cards, or a table's link.")
    ] = "dice",
    name: Annotated[str | None, Option(help="What the others call you.")] = None,
    bots: Annotated[str, Option(metavar="A,B,…", help="Your opponents.")] = "easy,medium,hard",
    lang: Annotated[str | None, Option(help="da, nb or en.", show_default="the system's")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same dice and cards.")] = None,
    preset: Preset = "standard",
    changes: Changes = None,
) -> None:
    """Play in the terminal: against bots, or at a running table by its link."""
    from loegn.terminal.language import Language
    from loegn.terminal.screen import Screen

    screen = Screen(Language(lang))
    name = screen.t("guest") if name is None else name
    if "/" in what:
        import asyncio

        from loegn.terminal import online

        asyncio.run(online.play(screen, what, name))
    else:
        from loegn.terminal import alone

        rules = written_rules(preset, changes)
        alone.play(screen, what.strip().lower(), rules, name, listed(bots), Random(seed))

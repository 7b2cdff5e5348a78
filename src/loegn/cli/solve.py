"""`loegn solve`: one round between two players, with proven bounds."""

import re
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from loegn.cli.options import Changes, Json, Preset, need_extra, print_json, written_rules
from loegn.errors import Illegal, Malformed, quote
from loegn.frozen import replace

if TYPE_CHECKING:
    from loegn.games.dice import Rules
    from loegn.solver.solving import Progress


def solve(
    position: Annotated[
        str, Argument(metavar="AvB", help="The opener's dice and the other's: 2v1.")
    ],
    gap: Annotated[float, Option(min=0, help="Stop when the bounds are this close.")] = 0.01,
    seconds: Annotated[float, Option(min=0, help="Or after this long.")] = 300,
    memory: Annotated[int, Option(min=1, metavar="MB", help="Or before it needs more.")] = 2000,
    shipped: Annotated[bool, Option("--shipped", help="Prove the bots' own strategy.")] = False,
    preset: Preset = "standard",
    changes: Changes = None,
    as_json: Json = False,
) -> None:
    """Solve one round of dice between two players, and show how to open."""
    from loegn.games.dice.rules import RULEBOOK

    found = re.fullmatch(r"\s*([1-6])\s*vs?\s*([1-6])\s*", position.lower())
    if not found:
        raise Malformed(f"{quote(position)} is not a position. Write 1 to 6 dice each, as in 2v1.")
    dice = int(found[1]), int(found[2])
    # Both players know the sizes here, so a hidden count would only add bids that cannot hold.
    rules = replace(RULEBOOK.read(written_rules(preset, changes)), hidden_count=False)
    need_extra("solver", "numba")
    result = _prove_shipped(dice, rules) if shipped else _solve(dice, rules, gap, seconds, memory)
    if as_json:
        print_json({**result.bounds._asdict(), "stopped_by": result.stopped_by})
    else:
        _show(result, dice, rules)


def _solve(
    dice: tuple[int, int], rules: "Rules", gap: float, seconds: float, memory: int
) -> "Progress":
    from loegn.bots.dice.endgame.duel import Duel
    from loegn.cli.progress import progress
    from loegn.solver import solving

    with progress() as bar:
        task = bar.add_task("Compiling, the first time only", total=1)
        for step in solving.solve(Duel.of(dice, rules), gap, seconds, memory * 1e6):
            low, high = step.bounds
            text = f"{low:+.4f} to {high:+.4f}, {len(step.strategy.bid):,} nodes"
            bar.update(task, description=text, completed=gap / step.bounds.gap)
    return step


def _prove_shipped(dice: tuple[int, int], rules: "Rules") -> "Progress":
    from loegn.bots.dice.endgame import shipped
    from loegn.solver.bounds import prove
    from loegn.solver.solving import Progress

    if not (endgame := shipped.find(dice, rules)):
        names = ", ".join(f"{opener}v{other}" for opener, other in shipped.POSITIONS)
        raise Illegal("not_shipped", f"The bots have {names}, counted as in one of the presets.")
    strategy = shipped.strategy(endgame)
    return Progress(strategy, prove(strategy, endgame.duel)[0], None)


def _show(result: "Progress", dice: tuple[int, int], rules: "Rules") -> None:
    from loegn.solver.openings import openings

    low, high = result.bounds
    print(
        f"The round is worth {low:+.4f} to {high:+.4f} to the opener (a gap of {high - low:.4f}),"
    )
    print(
        f"who wins it {(1 + low) / 2:.1%} to {(1 + high) / 2:.1%} of the time against perfect play."
    )
    if result.stopped_by in ("time", "memory"):
        option = "--seconds" if result.stopped_by == "time" else "--memory"
        print(f"It stopped at the {result.stopped_by} limit, which {option} raises.")
    print("\nCup   How to open")
    for line in openings(result.strategy, dice[0], rules):
        print(line)

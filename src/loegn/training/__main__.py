"""`scripts/train`"""

import sys
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.layers import shared_faces
from loegn.errors import Refusal
from loegn.training.course import Course

LESSONS = 260


def train(
    seed: Annotated[int, typer.Option(min=0)] = 1,
    lessons: Annotated[int, typer.Option(min=1, help="Each has about 400,000 moves.")] = LESSONS,
    checkpoint: Annotated[Path, typer.Option(help="It resumes from this.")] = Path(".training.npz"),
    out: Annotated[Path, typer.Option(help="Written at the end.")] = shipped.PATH,
) -> None:
    """Train the dice professor's network anew, by self-play."""
    began, first = monotonic(), None
    for done, weights in Course(shared_faces, seed, lessons, checkpoint).run():
        first = done if first is None else first
        minutes = (monotonic() - began) / max(done - first, 1) * (lessons - done) / 60
        left = f", about {minutes:.0f} minutes left" if done > first else ""
        print(f"{done} of {lessons} lessons{left}", file=sys.stderr)
        if done == lessons:
            shipped.write(weights, out)


if __name__ == "__main__":
    try:
        typer.run(train)
    except Refusal as refusal:
        sys.exit(f"loegn: {refusal}")

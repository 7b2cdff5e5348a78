"""`loegn review`: what each player's decisions cost and why, and the evening's honours."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option

from loegn.cli.options import Json, print_json
from loegn.cli.replay import RecordFile, load
from loegn.errors import Malformed, unknown
from loegn.names import harmless


def review(
    file: RecordFile,
    game: Annotated[int | None, Option(min=1, help="Only this game, counting from 1.")] = None,
    player: Annotated[str | None, Option(metavar="NAME", help="Only this player.")] = None,
    steps: Annotated[bool, Option("--steps", help="Every move, with everything face up.")] = False,
    as_json: Json = False,
) -> None:
    """Show where each game turned and why, and name each player's costliest habit."""
    from loegn.cli.progress import progress
    from loegn.cli.review_text import honours_lines, review_lines
    from loegn.game import Seat
    from loegn.review import report
    from loegn.review.honours import honours as honour

    record, replayed = load(file)
    names = [harmless(name) for name in record.players]
    if game is not None and game > len(record.games):
        raise Malformed(f"--game {game}: the record has {len(record.games)}.")
    wanted = _players_named(player, names)
    games = [(entry, seats) for entry, (seats, _) in zip(record.games, replayed.games, strict=True)]
    jobs = [
        (number, entry, [names[other] for other in seats], Seat(seat))
        for number, (entry, seats) in enumerate(games, 1)
        for seat, who in enumerate(seats)
        if who in wanted and game in (None, number)
    ]
    with progress() as bar:
        reviews = [
            (number, report.review(entry, seated, seat))
            for number, entry, seated, seat in bar.track(jobs, description="Reviewing")
        ]
    honours = honour(games, dict(enumerate(names)))
    if as_json:
        print_json(
            {"reviews": [{"number": n, "review": one} for n, one in reviews], "honours": honours}
        )
        return
    for number, one in reviews:
        print(*review_lines(number, one, steps), "", sep="\n")
    for name, titles in honours.items():
        for line in honours_lines(name, titles):
            print(line)
    print("Costs and grades are the professor's estimates, from what the player knew then.")


def _players_named(typed: str | None, names: Sequence[str]) -> list[int]:
    wanted = typed and harmless(typed).casefold()
    found = [n for n, name in enumerate(names) if wanted in (None, name.casefold())]
    if typed is not None and not found:
        raise unknown("player", typed, names)
    return found

"""`loegn review`: the turning points of each game, and the evening's honours."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Option

from loegn.cli.options import Json, print_json
from loegn.cli.replay import RecordFile, load
from loegn.errors import Malformed, unknown
from loegn.names import harmless

if TYPE_CHECKING:
    from loegn.review.honours import Honours
    from loegn.review.moments import Moment
    from loegn.review.report import Review

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 48


def review(
    file: RecordFile,
    game: Annotated[int | None, Option(min=1, help="Only this game, counting from 1.")] = None,
    player: Annotated[str | None, Option(metavar="NAME", help="Only this player.")] = None,
    steps: Annotated[bool, Option("--steps", help="Every move, with everything face up.")] = False,
    as_json: Json = False,
) -> None:
    """Show where each game turned, and what the professor would have done."""
    from loegn.cli.progress import progress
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
        _tell(number, one, steps)
    for name, titles in honours.items():
        _tell_honours(name, titles)
    print("Costs and grades are the professor's estimates, from what the player knew at the time.")


def _players_named(typed: str | None, names: Sequence[str]) -> list[int]:
    wanted = typed and harmless(typed).casefold()
    found = [n for n, name in enumerate(names) if wanted in (None, name.casefold())]
    if typed is not None and not found:
        raise unknown("player", typed, names)
    return found


def _tell(number: int, review: "Review", steps: bool) -> None:
    outlooks = [review.start, *(moment.outlook for moment in review.moments)]
    sampled = outlooks[:: -(1 + len(outlooks) // _CHART_WIDTH)][::-1]
    print(f"Game {number} ({review.game}), {review.names[review.seat]}")
    print(f"  {''.join(_BARS[round(7 * outlook)] for outlook in sampled)}")
    print(
        f"  Chance of a good end: {review.start:.0%} to {outlooks[-1]:.0%}. "
        f"Own play {100 * review.skill:+.0f} points, luck and the others {100 * review.luck:+.0f}."
    )
    for place in review.turning_points:
        print(f"  Turning point, move {place + 1}:")
        _tell_decision(review, review.moments[place])
    if not review.turning_points:
        print("  No decision stands out as costly.")
    for place, moment in enumerate(review.moments if steps else ()):
        _tell_moment(review, place, moment)
    print()


def _tell_moment(review: "Review", place: int, moment: "Moment") -> None:
    from loegn.review.report import REVIEWERS

    by = {"player": "", "clock": " (by the clock)", "stand_in": " (by a stand-in)"}[moment.by]
    move, truth = REVIEWERS[review.game].say(moment.move), "true" if moment.held else "false"
    print(f"  {place + 1}. {review.names[moment.seat]}{by}: {move} [{truth}]")
    if not place or moment.face_up != review.moments[place - 1].face_up:
        for name, held in zip(review.names, moment.face_up, strict=True):
            print(f"       {name}: {' '.join(map(str, held)) or '–'}")
    _tell_decision(review, moment)


def _tell_decision(review: "Review", moment: "Moment") -> None:
    from loegn.review.report import REVIEWERS

    if (decision := moment.decision) is None:
        return
    reviewer = REVIEWERS[review.game]
    print(f"    Chose to {reviewer.say(decision.move)}, {reviewer.knowledge(moment.view)}.")
    chances = {"on that alone": decision.chance, "going by the others too": decision.reading}
    if known := [f"{chance:.0%} {how}" for how, chance in chances.items() if chance is not None]:
        print(f"    The chance that it held was {', and '.join(known)}.")
    judge = "The solved endgame" if decision.solved else "The professor"
    advice = "agrees" if decision.best == decision.move else f"would {reviewer.say(decision.best)}"
    print(f"    {judge} {advice}: {decision.grade}, about {100 * decision.cost:.0f} points.")


def _tell_honours(game: str, honours: "Honours") -> None:
    if honours.bluffed_most is not None:
        one = honours.players[honours.bluffed_most]
        print(f"Bluffed most at {game}: {one.name}, {one.bluffs} of {one.claims}.")
    if honours.challenged_best is not None:
        one = honours.players[honours.challenged_best]
        print(f"Called bluffs best at {game}: {one.name}, {one.right} of {one.challenges}.")

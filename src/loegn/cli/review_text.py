"""A review as lines of text. It says what the page says, within 80 columns."""

from collections.abc import Iterator
from textwrap import wrap

from loegn.review.decisions import Decision, Option
from loegn.review.english import percent, points, sentence
from loegn.review.honours import Honours
from loegn.review.moments import Moment
from loegn.review.report import REVIEWERS, Habit, Review

_WIDTH = 80
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 48
_OTHERS = 2
"""Beside the move that was made. A move of the mix may take one place more."""
_MATTERS = 0.15
"""A further habit is named if it has this share of all that was given away."""
_MOST_HABITS = 3
_MOVERS = {"player": "", "clock": " (by the clock)", "stand_in": " (by a stand-in)"}


def review_lines(number: int, review: Review, steps: bool) -> Iterator[str]:
    """With every marked decision, or with every move."""
    outlooks = [review.start, *(moment.outlook for moment in review.moments)]
    sampled = outlooks[:: -(1 + len(outlooks) // _CHART_WIDTH)][::-1]
    yield f"Game {number} ({review.game}), {review.names[review.seat]}"
    yield f"  {''.join(_BARS[round(7 * outlook)] for outlook in sampled)}"
    yield from _ledger(review, outlooks[-1])
    yield ""
    yield from _habits(review)
    for place, moment in enumerate(review.moments):
        is_marked = moment.decision is not None and moment.decision.grade != "good"
        if steps or is_marked:
            yield ""
            yield from _move(review, place)
            yield from _face_up(review, place) if steps else ()
            yield from _decision(review, moment, moment.decision) if moment.decision else ()


def honours_lines(game: str, honours: Honours) -> Iterator[str]:
    bluffers = [honours.players[n] for n in honours.bluffers]
    challengers = [honours.players[n] for n in honours.challengers]
    titles = {
        "Bluffed most": [f"{one.name} ({one.bluffs} of {one.claims})" for one in bluffers],
        "Called bluffs best": [f"{c.name} ({c.right} of {c.challenges})" for c in challengers],
    }
    for title, holders in titles.items():
        if holders:
            yield from _wrapped(f"{title} at {game}: {' and '.join(holders)}.", 0)


def _ledger(review: Review, outlook: float) -> Iterator[str]:
    """The others take up the slack of the rounding, so that it adds up as it is written."""
    shares = review.start, review.skill, review.luck, outlook
    start, skill, luck, end = (round(1000 * share) for share in shares)
    for label, figure in {
        "Chance of a good end, at the start": f"{start / 10:.1f}%",
        "Own play, beside the professor's": f"{skill / 10:+.1f} ",
        "Luck": f"{luck / 10:+.1f} ",
        "The others' play, and how gambles came off": f"{(end - start - skill - luck) / 10:+.1f} ",
        "At the end": f"{end / 10:.1f}%",
    }.items():
        yield f"  {label:<43}{figure:>8}".rstrip()
    if -review.skill > review.start:
        yield from _wrapped(
            "Own play cost more than the chance at the start. Whenever a bad move went "
            "unpunished, the chance came back, and could be thrown away again.",
            2,
        )


def _habits(review: Review) -> Iterator[str]:
    faults, total = REVIEWERS[review.game].faults, -review.skill
    if review.verdict == "good" and not review.turning_points:
        yield f"  {_praise(review)}"
        return

    def toll(habit: Habit) -> str:
        often = "Once" if habit.times == 1 else f"It happened {habit.times} times"
        return f"{faults[habit.fault].name}. {often}, for {points(habit.cost)} points."

    first, *further = review.habits[:_MOST_HABITS]
    yield from _wrapped(f"What cost most: {toll(first)} {faults[first.fault].advice}", 2)
    for habit in further:
        if habit.cost >= _MATTERS * total:
            yield from _wrapped(f"Also: {toll(habit)}", 2)
    moves = "No one move cost much, but together they"
    if review.turning_points:
        moves = "All the moves together"
    yield from _wrapped(f"{moves} cost {points(total)} points: a {review.verdict}.", 2)


def _praise(review: Review) -> str:
    if not any(moment.decision for moment in review.moments):
        return "This player made no decisions of their own."
    if review.skill:
        return f"Well played. Only {points(-review.skill)} points slipped away in all."
    return "The professor finds nothing to put his finger on."


def _move(review: Review, place: int) -> list[str]:
    moment = review.moments[place]
    title = f"Move {place + 1}{' (a turning point)' if place in review.turning_points else ''}"
    who = review.names[moment.seat] + _MOVERS[moment.by]
    move = REVIEWERS[review.game].say(moment.move)
    truth = "true" if moment.held else "false"
    return _wrapped(f"{title}, {who}: {move}. What was claimed was {truth}.", 2)


def _face_up(review: Review, place: int) -> Iterator[str]:
    """Unless nothing has changed since the move before."""
    face_up = review.moments[place].face_up
    if not place or face_up != review.moments[place - 1].face_up:
        for name, held in zip(review.names, face_up, strict=True):
            yield from _wrapped(f"{name}: {' '.join(map(str, held)) or '–'}", 6)


def _decision(review: Review, moment: Moment, decision: Decision) -> Iterator[str]:
    reviewer, made = REVIEWERS[review.game], decision.made
    chose = f"Chose to {reviewer.say(made.move)}, {reviewer.knowledge(moment.view)}."
    mark = "leak" if made.grade == "good" and made.cost else made.grade
    yield from _wrapped(f"{mark.capitalize()}. {chose}", 4)
    yield from _wrapped(sentence(review.game, made.reason), 4)
    is_mix = sum(option.share > 0 for option in decision.options) > 1
    for option in _shortlist(decision):
        notes = [reviewer.say(option.move)]
        notes += [f"{percent(option.share)} of the time"] if is_mix and option.share else []
        notes += ["as chosen"] if option is made else []
        yield f"    {points(option.cost):>6} points lost: {', '.join(notes)}"
    if is_mix:
        yield "    The best play is a mix: each of its moves as often as shown."
    yield from _wrapped(" ".join(_grounds(review, decision)), 4)


def _grounds(review: Review, decision: Decision) -> Iterator[str]:
    if decision.fault:
        yield f"The habit: {REVIEWERS[review.game].faults[decision.fault].name}."
    chances = {
        "by own dice or cards alone": decision.chance,
        "as the professor read the table": decision.reading,
    }
    if known := [f"{percent(c)} {how}" for how, c in chances.items() if c is not None]:
        yield f"The chance that the claim held was {', and '.join(known)}."
    if decision.solved:
        yield "This verdict rests on the solved endgame."


def _shortlist(decision: Decision) -> list[Option]:
    made = decision.made
    others = [option for option in decision.options if option is not made]
    shown = [option for rank, option in enumerate(others) if rank < _OTHERS + (option.share > 0)]
    return [option for option in decision.options if option is made or option in shown]


def _wrapped(text: str, indent: int) -> list[str]:
    return wrap(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)

"""Mining dice puzzles from games among the regulars.

A decision makes one if a few answers are clearly best and every other is clearly worse: first at a
glance, and then again under a far longer search, or by the solved endgame.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from random import Random

from loegn.bots.arena import Arena
from loegn.bots.dice import Easy, Medium, Odds, Preben, Reader
from loegn.bots.dice.bot import DiceBot
from loegn.frozen import replace
from loegn.games.dice import Bid, DiceView
from loegn.games.dice.cup import is_stairs
from loegn.games.dice.match import Move
from loegn.games.dice.record import DiceEntry, steps
from loegn.puzzles.puzzle import LEVELS, Puzzle, id_of
from loegn.review.decisions import least_marked, ranking
from loegn.review.dice import reasons
from loegn.review.dice.judge import Judge, Prospect
from loegn.review.dice.moments import beliefs_at
from loegn.review.moments import Theme

QUOTAS: dict[Theme, int] = {"lift_or_raise": 130, "reading": 90, "staircase": 60, "bluff": 50}

_GLANCE, _SEARCH = 96, 3072
"""In worlds."""
_MOST_ANSWERS, _MOST_BIDS = 3, 6
_RIGHT, _WRONG, _BEYOND_DOUBT = 0.6, 1.4, 3.5
"""In slips. No move may cost between the first two, and one past the third needs no search."""
_TABLES = [
    ("standard", ["hard", "hard"]),
    ("standard", ["hard", "medium", "hard"]),
    ("standard", ["hard", "hard", "medium", "hard"]),
    ("tournament", ["hard", "hard", "hard"]),
]
_PUPILS: tuple[Callable[[Random], DiceBot], ...] = 2 * (Easy, Medium, Reader) + (Odds, Preben)


def mine(seed: int, is_wanted: Callable[[Theme, int], bool]) -> Iterator[Puzzle]:
    """Without end. `is_wanted` takes a theme and a level, and saves the search for the others."""
    for number in count():
        preset, bots = _TABLES[number % len(_TABLES)]
        _, entry = Arena("dice", {"preset": preset}, bots, seed, keeps_records=True).play(number)
        assert isinstance(entry, DiceEntry)
        for match in steps(entry, len(bots)):
            if (game := match.state).cups and 0 < len(game.bids) <= _MOST_BIDS:
                view = replace(match.view(game.turn), reveal=None)
                judge = Judge(view, game.cups[game.turn], beliefs_at(game))
                if is_wanted(_theme(judge, judge.mix), _level(view, judge.mix)):
                    yield from _puzzle(judge)


def _puzzle(judge: Judge) -> Iterator[Puzzle]:
    view, slip = judge.view, least_marked(len(judge.view.dice))
    glance = judge.weigh(judge.sensible, _GLANCE)
    close = [move for move, prospect in glance.items() if prospect.cost < _BEYOND_DOUBT * slip]
    if not _answers(judge, glance, slip):
        return
    searched = glance | judge.weigh(close, _GLANCE if judge.is_solved else _SEARCH)
    if answers := _answers(judge, searched, slip):
        options = ranking(reasons.options(judge, searched))
        theme, level = _theme(judge, answers), _level(view, answers)
        yield Puzzle(id_of(view), "dice", theme, level, view, options, judge.is_solved)


def _answers(judge: Judge, prospects: dict[Move, Prospect], slip: float) -> list[Move]:
    """None, unless the search and the professor agree on a few that stand well apart."""
    slips = {move: prospect.cost / slip for move, prospect in prospects.items()}
    answers = [move for move in slips if slips[move] < _WRONG]
    counts = {move.count if isinstance(move, Bid) else 0 for move in answers}
    are_few = len(answers) <= _MOST_ANSWERS or len(counts) == 1
    are_equal = all(abs(slips[move]) <= _RIGHT for move in (*answers, *judge.mix))
    return answers if are_few and are_equal and 2 * len(answers) < len(slips) else []


def _theme(judge: Judge, answers: Collection[Move]) -> Theme:
    standing, bids = judge.view.bids[-1].bid, [move for move in answers if isinstance(move, Bid)]
    if is_stairs(judge.cup, judge.view.rules):
        return "staircase"
    if len(bids) == len(answers) and all(
        not judge.own(bid) and judge.holds(bid) < 0.5 for bid in bids
    ):
        return "bluff"
    seems_true = judge.by_the_cup(standing) >= 0.4
    if judge.is_read(standing) and seems_true != bool(bids):
        return "reading"
    return "lift_or_raise"


def _level(view: DiceView, answers: Collection[Move]) -> int:
    """By how many of the plainer bots get it wrong."""
    wrong = 0
    for number, kind in enumerate(_PUPILS):
        (pupil := kind(Random(number))).see(view)
        wrong += pupil.act(view) not in answers
    return LEVELS[wrong * len(LEVELS) // (len(_PUPILS) + 1)]

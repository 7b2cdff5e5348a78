"""Mining card puzzles from games among the bots.

A decision makes one if its answer is proved, or if it is clearly best twice over: to the judge, who
has followed the game, and to a long search that has only the view that the puzzle shows.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from loegn.bots.arena import Arena
from loegn.frozen import replace
from loegn.game import every_seat
from loegn.games.cards import WAVE, CardView, Lay
from loegn.games.cards.deck import SUITS, in_order, of_rank
from loegn.games.cards.game import MOST_LAID
from loegn.games.cards.moves import read_move
from loegn.games.cards.record import CardEntry
from loegn.puzzles.puzzle import LEVELS, Puzzle, id_of
from loegn.review.cards import doubts, lays, search
from loegn.review.cards.judge import Judge, accounted_for, is_impossible, is_true
from loegn.review.cards.plays import plays
from loegn.review.decisions import Option
from loegn.review.moments import Theme

QUOTAS: dict[Theme, int] = {"counting": 75, "last_card": 60, "bluff": 50, "reading": 55}

_GLANCE, _SEARCH = 200, 2000
"""In worlds."""
_LIKELY, _CLEAR = 0.02, 0.045
"""What every wrong answer must cost: by the judge or at a glance, and by the search."""
_SAME_READING = 0.25
_MOST_PLAYS, _MOST_CARDS, _MOST_RANKS = 120, 18, 5
_NEARLY_OUT = 2
_LEAD = 6
"""How far one kind of answer may run ahead of another within a theme."""
_KINDS: dict[Theme, tuple[str, ...]] = {
    "counting": ("doubt", "pass", "lie"),
    "last_card": ("doubt", "pass", "lie"),
    "bluff": ("lie", "truth"),
    "reading": ("doubt", "pass"),
}
_TABLES = [
    ["hard", "honest", "medium"],
    ["hard", "honest", "medium", "honest"],
    ["honest", "medium", "honest", "easy"],
    ["honest", "medium", "honest", "medium", "easy"],
]


class _Find(NamedTuple):
    view: CardView
    theme: Theme
    level: int
    options: list[Option]
    """By the judge."""
    search: Callable[[int, Generator], list[Option]] | None
    """Takes a number of worlds. None where the answer is proved."""


def mine(seed: int, is_wanted: Callable[[Theme, int], bool]) -> Iterator[Puzzle]:
    """Without end. `is_wanted` takes a theme and a level, and saves the search for the others."""
    draws, found = np.random.default_rng(seed), Counter[tuple[Theme, str]]()
    for number in count():
        bots = _TABLES[number % len(_TABLES)]
        _, entry = Arena("cards", {}, bots, seed, keeps_records=True).play(number)
        assert isinstance(entry, CardEntry)
        posed = set()
        for find in _finds(entry, len(bots)):
            theme, answer = find.theme, (find.theme, _kind(find.options[0]))
            # Else a theme would give its answer away, and one game would fill it with look-alikes.
            is_ahead = found[answer] >= min(found[theme, one] for one in _KINDS[theme]) + _LEAD
            if is_ahead or answer in posed or not is_wanted(theme, find.level):
                continue
            if options := _vouched_for(find, draws):
                found[answer] += 1
                posed.add(answer)
                view, solved = find.view, not find.search
                yield Puzzle(id_of(view), "cards", theme, find.level, view, options, solved)


def _finds(entry: CardEntry, players: int) -> Iterator[_Find]:
    judges = {seat: Judge(seat) for seat in every_seat(players)}
    for step in islice(plays(entry, players), _MOST_PLAYS):
        for seat, judge in judges.items():
            judge.see(step.before.view(seat))
            judge.see(view := step.faced_by(seat).view(seat))
            if len(view.hand) <= _MOST_CARDS:
                yield from (_laying if seat == step.play.seat else _doubting)(judge, view)
            judge.see(step.laid.view(seat))


def _doubting(judge: Judge, seen: CardView) -> Iterator[_Find]:
    claim, view = seen.open[-1], _bare(seen)
    wager, known = judge.wager(seen, claim), claim.count + accounted_for(claim, view)
    options, left = doubts.options(view, wager), view.cards[claim.seat]
    if not left:
        yield _Find(view, "last_card", 1 + (len(view.hand) <= _NEARLY_OUT), options, None)
    elif is_impossible(claim, view):
        in_hand = claim.count + len(of_rank(view.hand, claim.rank))
        level = 3 if in_hand <= len(SUITS) else 2 if known == len(SUITS) + 1 else 1
        yield _Find(view, "counting", level, options, None)
    elif _is_clear(options, _LIKELY):

        def searched(worlds: int, draws: Generator) -> list[Option]:
            alone = search.wager(view, worlds, draws)
            agrees = abs(alone.holds - wager.holds) <= _SAME_READING
            return doubts.options(view, alone) if agrees else []

        is_late = left == 1 or len(view.hand) <= _NEARLY_OUT
        theme: Theme = "last_card" if is_late else "counting" if known == len(SUITS) else "reading"
        if _kind(options[0]) == "doubt":
            level = 3 + (wager.holds > 0.1) + (wager.holds > 0.25)
        else:
            level = LEVELS[min(int((1 - wager.holds) * 6), len(LEVELS) - 1)]
        yield _Find(view, theme, level, options, searched)


def _laying(judge: Judge, seen: CardView) -> Iterator[_Find]:
    view, rank = _bare(seen), seen.ranks[0]
    true = of_rank(view.hand, rank)
    junk = {card[0]: card for card in view.hand if card not in true}
    if not junk or len(true) == MOST_LAID or len(junk) > _MOST_RANKS:
        return
    singles = [Lay(in_order([*true, card]), rank) for card in junk.values()]
    prospects = judge.prospects(seen, singles)
    options = lays.options(view, prospects)
    if not _is_clear(options, _LIKELY):
        return

    def searched(worlds: int, draws: Generator) -> list[Option]:
        return lays.options(view, search.prospects(view, [*prospects], worlds, draws))

    lies = _kind(options[0]) == "lie"
    is_late = len(junk) <= _NEARLY_OUT
    theme: Theme = "bluff" if true else "last_card" if is_late else "counting"
    margin = min(option.cost for option in options if not option.share)
    level = 1 + (margin < 0.15) + (margin < 0.06) + lies + (len(junk) > 2)
    yield _Find(view, theme, level, options, searched)


def _vouched_for(find: _Find, draws: Generator) -> list[Option]:
    """The options as the search weighs them. None, unless it bears the judge out."""
    options = find.options
    if find.search:
        for worlds, margin in (_GLANCE, _LIKELY), (_SEARCH, _CLEAR):
            options = find.search(worlds, draws)
            if not _is_clear(options, margin) or options[0].move != find.options[0].move:
                return []
    return options


def _is_clear(options: list[Option], margin: float) -> bool:
    return len(options) > 1 and all(option.cost >= margin for option in options[1:])


def _kind(option: Option) -> str:
    move = read_move(option.move)
    if isinstance(move, Lay):
        return "truth" if is_true(move) else "lie"
    return "pass" if move is WAVE else "doubt"


def _bare(view: CardView) -> CardView:
    """Without the latest doubt, which the search knows nothing of."""
    return replace(view, verdict=None, took=())

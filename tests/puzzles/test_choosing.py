"""The day's puzzle, and a batch for one player."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import groupby

from loegn.frozen import replace
from loegn.puzzles import shelf
from loegn.puzzles.choosing import batch, of_the_day, rota
from loegn.puzzles.puzzle import LEVELS


def shelf_of(game, count):
    like = shelf.puzzles("dice")[0]
    ids = [sha256(f"{game}{n}".encode()).hexdigest()[:10] for n in range(count)]
    return [replace(like, id=id_, game=game, level=LEVELS[n % 5]) for n, id_ in enumerate(ids)]


DICE, CARDS = shelf_of("dice", 150), shelf_of("cards", 100)


def days(shelves, count):
    order = rota(shelves)
    return [of_the_day(order, date(2027, 3, 1) + timedelta(later)) for later in range(count)]


def test_no_day_repeats_another_until_the_shelves_are_used_up():
    ids = [puzzle.id for puzzle in days([DICE, CARDS], 251)]
    assert len(set(ids[:250])) == 250
    assert ids[250] == ids[0]


def test_the_games_take_turns():
    runs = groupby(puzzle.game for puzzle in days([DICE, CARDS], 300))
    assert max(len([*run]) for _, run in runs) == 2


def test_the_days_do_not_depend_on_how_the_shelves_are_ordered():
    assert days([DICE, CARDS], 30) == days([CARDS[::-1], DICE[::-1]], 30)


def test_a_batch_is_mostly_at_the_level_with_some_beside_it():
    levels = Counter(puzzle.level for puzzle in batch(DICE, 2, [])[:30])
    assert levels[2] > 15
    assert min(levels[1], levels[3]) > max(levels[4], levels[5])


def test_a_batch_for_no_level_has_them_all_alike():
    assert Counter(puzzle.level for puzzle in batch(DICE, None, [])[:10]) == dict.fromkeys(
        LEVELS, 2
    )


def test_what_has_been_seen_comes_last_and_the_longest_ago_first():
    seen = [puzzle.id for puzzle in batch(DICE, 3, [])[:20]][::-1]
    assert [puzzle.id for puzzle in batch(DICE, 3, ["unknown", *seen])[-20:]] == seen

"""Random rules and random play, for any game."""

from random import Random

from hypothesis import strategies as st

from loegn.games import GAMES
from loegn.rulebook import Choice


def random_rules(name, chance):
    rulebook = GAMES[name].rulebook
    return rulebook.read({key: _pick(option, chance) for key, option in rulebook.options.items()})


def _pick(option, chance):
    if isinstance(option, Choice):
        return chance.choice(option.choices)
    if option.nullable and chance.random() < 0.5:
        return None
    return chance.randint(option.min, option.max)


def playout(name, players, seed, most_steps=400):
    """Each state of one match, in which seats act at random and sometimes let time run out."""
    chance = Random(seed)
    match = GAMES[name].start(
        random_rules(name, chance), players, chance.randrange(players), chance
    )
    yield match
    for _ in range(most_steps):
        if match.over:
            return
        asked = [seat for seat in range(players) if match.pace(seat)]
        if not asked or (match.wait and chance.random() < 0.25):
            match = match.time_out(chance)
        else:
            seat = chance.choice(asked)
            match = match.apply(seat, chance.choice(some_moves(match, seat)), chance)
        yield match


def some_moves(match, seat, most=200):
    return [move for move, _ in zip(match.moves(seat), range(most), strict=False)]


table_sizes = st.integers(2, 12)
seeds = st.integers(0, 2**32)

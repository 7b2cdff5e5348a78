"""A player's progress after many games, with no need to play them."""

import time
from random import Random

from loegn.review.progress import Summary, progress
from loegn.review.report import REVIEWERS, Habit
from loegn.wire.players import GameProgress, MyGame


def improving(game, games, pending=0):
    """One game a day, and the first of that game's faults in each."""
    rng, (name, fault) = Random(0), next(iter(REVIEWERS[game].faults.items()))
    summaries = [
        Summary(rng.randint(9, 20), [Habit(name, fault.theme, 3, rng.uniform(1, 3) / (9 + n))])
        for n in range(games)
    ]
    played = [
        MyGame(f"{game}{n}", game, ["Ida", "Bo"], 0, time.time() - 86400 * (games - n), [], loser=1)
        for n in range(games)
    ]
    return GameProgress(game, played, progress(summaries), pending)

"""Whether the review tells the truth about weak players, each at a table with two sound ones."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, stdev

from benchmarks.rivals import weaklings
from benchmarks.turns import say
from loegn.bots.arena import Arena
from loegn.game import Seat
from loegn.games import AnyEntry
from loegn.review.report import REVIEWERS, habits

_SEED, _PLAYED, _JUDGED = 18, 150, 40
_SOUND = {"dice": f"{weaklings.__name__}:NetworkBot", "cards": "honest"}
BOTS = {
    "dice": (
        *("hard", "medium", "easy", "Timid", "Deaf", "Trusting", "Creeper", "Contrary"),
        *("Blind", "Jumpy", "Hasty", "Wild", "Leaper"),
    ),
    "cards": ("hard", "honest", "medium", "easy", "bluffer"),
}


def games(
    game: str, bot: str, how_many: int, seed: int = _SEED
) -> Iterator[tuple[AnyEntry, Seat, bool]]:
    """Each one's entry, the bot's seat, and whether it was singled out. It may be a weakling."""
    name = f"{weaklings.__name__}:{bot}" if hasattr(weaklings, bot) else bot
    arena = Arena(game, {}, [name, *[_SOUND[game]] * 2], seed, keeps_records=True)
    for singled_out, entry in map(arena.play, range(how_many)):
        assert entry
        assert entry.seats
        yield entry, Seat(entry.seats.index(0)), singled_out == 0


def row(game: str, bot: str) -> dict[str, object]:
    played, reviewer = [*games(game, bot, _PLAYED)], REVIEWERS[game]
    lucks = [reviewer.luck(entry, 3, seat) for entry, seat, _ in played]
    judged = [
        [moment.decision for moment in reviewer.moments(entry, 3, seat) if moment.decision]
        for entry, seat, _ in played[:_JUDGED]
    ]
    figures: dict[str, object] = {
        "singled_out": fmean(singled_out for *_, singled_out in played),
        "luck": fmean(lucks),
        "luck_margin": 1.96 * stdev(lucks) / _PLAYED**0.5,
        "cost_a_decision": fmean(decision.cost for one in judged for decision in one),
        "cost_a_game": fmean(sum(decision.cost for decision in one) for one in judged),
        "named": Counter(habit.fault for one in judged for habit in habits(game, one)[:1]),
    }
    say(f"{game}, {bot}: {figures}")
    return figures


def measure() -> dict[str, object]:
    return {game: {bot: row(game, bot) for bot in bots} for game, bots in BOTS.items()}

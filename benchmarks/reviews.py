"""Whether the dice review tells the truth about weak players, each against two networks."""

from collections import Counter
from statistics import fmean, stdev

from benchmarks.turns import say
from loegn.review.dice import REVIEWER
from loegn.review.report import habits
from tests.support.bad_dice import games

_SEED, _PLAYED, _JUDGED = 18, 150, 10
BOTS = (
    *("hard", "medium", "easy"),
    *("Timid", "Deaf", "Trusting", "Creeper", "Contrary"),
    *("Blind", "Jumpy", "Hasty", "Wild", "Leaper"),
)


def row(bot: str) -> dict[str, object]:
    played = [*games(bot, _PLAYED, _SEED)]
    lucks = [REVIEWER.luck(entry, 3, seat) for entry, seat, _ in played]
    judged = [
        [moment.decision for moment in REVIEWER.moments(entry, 3, seat) if moment.decision]
        for entry, seat, _ in played[:_JUDGED]
    ]
    figures: dict[str, object] = {
        "loses": fmean(lost for *_, lost in played),
        "luck": fmean(lucks),
        "luck_margin": 1.96 * stdev(lucks) / _PLAYED**0.5,
        "cost_a_decision": fmean(decision.cost for game in judged for decision in game),
        "named": Counter(habit.fault for game in judged for habit in habits("dice", game)[:1]),
    }
    say(f"{bot}: {figures}")
    return figures


def measure() -> dict[str, object]:
    return {bot: row(bot) for bot in BOTS}

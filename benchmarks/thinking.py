"""How long the professor thinks at a table of twelve, counting all it heard since its last move."""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from loegn.bots.roster import KITS
from loegn.game import Seat
from loegn.games import GAMES

SETUPS: list[tuple[str, dict[str, object]]] = [
    ("dice", {}),
    ("dice", {"preset": "hardcore"}),
    ("dice", {"dice": 6, "any_kind": True, "jokers": False, "classic_lift": True}),
    ("cards", {}),
]


def decisions(name: str, rules: dict[str, object], seed: int) -> list[float]:
    game, rng = GAMES[name], Random(seed)
    match = game.start(game.rulebook.read(rules), 12, Seat(seed % 12), rng)
    kinds = ["professor", *(rng.choice(["easy", "medium", "bluffer"]) for _ in range(11))]
    bots = [KITS[name].bots[kind](rng) for kind in kinds]
    news, times = [], []
    while not match.over and match.length < 300:
        news.append(match.view(0))
        asked = [seat for seat in range(12) if match.pace(seat)]
        if not asked:
            match = match.time_out(rng)
            continue
        for seat in range(1, 12):
            bots[seat].see(match.view(seat))
        seat, started = rng.choice(asked), perf_counter()
        view = match.view(seat)
        if seat == 0 and not getattr(view, "may_shake", False):
            for seen in news:
                bots[0].see(seen)
            move, news = bots[0].act(view), []
            times.append(1000 * (perf_counter() - started))
        else:
            move = bots[seat].act(view)
        match = match.apply(seat, move, rng)
    return times


def measure() -> dict[str, object]:
    results: dict[str, object] = {}
    for name, rules in SETUPS:
        times = [ms for seed in range(200) for ms in decisions(name, rules, seed)]
        results[f"{name} {rules}"] = {
            "decisions": len(times),
            "median_ms": median(times),
            "p99_ms": quantiles(times, n=100)[98],
            "worst_ms": max(times),
        }
    return results

"""The professor against each kind of table, on a seed that it was not tuned on."""

from benchmarks.turns import say
from loegn.bots.arena import Arena

GAMES, SEED = 2000, 8800
STYLES = [[style] * 3 for style in ("bluffer", "reader", "jumpy")]
TABLES = {
    "dice": [["preben"] * 3, ["odds"] * 3, ["odds"], *STYLES, ["easy", "medium"]],
    "cards": [
        ["honest"] * 3,
        ["doubter"] * 3,
        ["honest", "honest", "doubter"],
        *STYLES,
        ["easy", "medium"],
    ],
}


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    for game, tables in TABLES.items():
        for opponents in tables:
            arena = Arena(game, {}, ["professor", *opponents], SEED)
            own, *others = arena.standings(list(arena.run(GAMES))).bots
            name = f"{game}: {', '.join(opponents)}"
            figures[name] = {
                "rate": own.rate,
                "interval": [own.low, own.high],
                "others": [other.rate for other in others],
            }
            say(f"{name} {figures[name]}")
    return figures

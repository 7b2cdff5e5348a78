"""A strategy's first move, as a table for people."""

from collections.abc import Iterator

from loegn.bots.dice.endgame.strategy import Strategy
from loegn.games.dice import Rules
from loegn.games.dice.bid import every_bid
from loegn.games.dice.chances import every_cup

_WORTH_TELLING = 0.045


def openings(strategy: Strategy, size: int, rules: Rules) -> Iterator[str]:
    """A line for each of the opener's cups, with its likeliest bids first."""
    ladder, first = every_bid(int(strategy.bid.max()) + 1, rules), strategy.children(0)
    for row, cup in enumerate(every_cup(size)):
        bids = sorted(first, key=lambda node: -strategy.chance[node, row])
        shares = [
            f"{ladder[strategy.bid[node]]} {strategy.chance[node, row]:>4.0%}"
            for node in bids
            if strategy.chance[node, row] >= _WORTH_TELLING
        ]
        yield f"{' '.join(map(str, cup)):>{max(3, 2 * size - 1)}}   {'   '.join(shares)}"

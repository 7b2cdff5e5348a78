"""The tables that the network trains at, and what each way of ending a round is worth there."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.network.deals import Deals, seated
from loegn.bots.dice.network.spot import CUP, TABLE, shaken
from loegn.bots.dice.outlook import chance_of_losing
from loegn.game import SEATS
from loegn.games.dice import Rules
from loegn.games.dice.game import shed

_PLAYERS = {2: 20, 3: 10, 4: 42, 5: 8, 6: 7, 7: 3, 8: 6, 9: 1.5, 10: 1.5, 11: 1, 12: 2}
"""How often a table has so many."""
_NAMED_SETS = Rules(), Rules(), Rules(stairs="always"), Rules(stairs="always", must_show=True)
"""Standard twice, Turnering and Hardcore, without the rules that change no decision."""
_OWN_RULES = 0.35


class Table(NamedTuple):
    rules: Rules
    sizes: tuple[int, ...]
    """Of the cups that are still in, from the opener's on."""

    def lift(self, bids: int, held: bool) -> tuple[tuple[float, ...], "Table"]:
        """Each seat's payoff, and the table in the next round."""
        payoffs, sizes = _after(self.sizes, bids % len(self.sizes), held, self.rules)
        return payoffs, Table(self.rules, sizes)


def shake(tables: Sequence[Table], times: int, rng: Random) -> Deals:
    """So many deals in a row at each table."""
    facts = b"".join(seated(*table).tobytes() * times for table in tables)
    cups = b"".join(shaken(rules, sizes * times, rng) for rules, sizes in tables)
    players = np.repeat([len(table.sizes) for table in tables], times)
    return Deals.of(np.frombuffer(facts, TABLE), np.frombuffer(cups, CUP), players)


def draw(rng: Random) -> Table:
    (players,) = rng.choices([*_PLAYERS], [*_PLAYERS.values()])
    if rng.random() > _OWN_RULES:
        return Table(rng.choice(_NAMED_SETS), (4,) * players)
    rules = Rules(
        jokers=rng.random() < 0.6,
        stairs=rng.choice(("end", "always", "off")),
        any_kind=rng.random() < 0.35,
        must_show=rng.random() < 0.35,
        classic_lift=rng.random() < 0.3,
    )
    return Table(_shared(rules), (rng.choice((1, 2, 3, 4, 4, 5, 5, 6, 6)),) * players)


@cache
def _shared(rules: Rules) -> Rules:
    """The caches find the very same object soonest."""
    return rules


@lru_cache(maxsize=2**18)
def _after(
    sizes: tuple[int, ...], lifter: int, held: bool, rules: Rules
) -> tuple[tuple[float, ...], tuple[int, ...]]:
    """A payoff is the change in the chance of losing the game, scaled to what is at stake.

    Lifting wrongly gives −1, and the next player's doing so gives +1. The scale changes no best
    move, and lets an early round teach as much as the last.
    """

    def dice_after(lifter: int, held: bool) -> tuple[int, ...]:
        return shed(sizes, SEATS[(lifter - 1) % len(sizes)], SEATS[lifter], held, rules)

    wrong_lifts = [dice_after(seat, True) for seat in range(len(sizes))]
    after, payoffs = dice_after(lifter, held), []
    for seat in SEATS[: len(sizes)]:
        worst = chance_of_losing(wrong_lifts[seat], seat)
        good = chance_of_losing(wrong_lifts[(seat + 1) % len(sizes)], seat)
        scaled = 1 - 2 * (chance_of_losing(after, seat) - good) / (worst - good)
        payoffs.append(min(max(scaled, -2), 2))
    loser = lifter if held else lifter - 1
    return tuple(payoffs), tuple(size for size in after[loser:] + after[:loser] if size)

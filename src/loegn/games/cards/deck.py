"""Cards, ranks and the deal. A card is its rank and suit: `AS`, `TD`."""

from collections.abc import Iterable, Sequence

from loegn.errors import Malformed, quote
from loegn.game import Seat

Card = str
Rank = str
Cards = tuple[Card, ...]

RANKS: tuple[Rank, ...] = tuple("A23456789TJQK")
SUITS = "CDHS"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)

_PLACE = {card: place for place, card in enumerate(DECK)}
_SUIT_SIGNS = str.maketrans("♣♦♥♠", SUITS, " \t\ufe0f")


def read_card(text: str) -> Card:
    """From `TD`, `10d` or `10♦`."""
    card = text.upper().translate(_SUIT_SIGNS).replace("10", "T")
    if card not in _PLACE:
        raise Malformed(f"{quote(card)} is not a card: a rank of A23456789TJQK and a suit of CDHS.")
    return card


def read_rank(text: str) -> Rank:
    rank = text.strip().upper().replace("10", "T")
    if rank not in RANKS:
        raise Malformed(f"{quote(rank)} is not a rank: one of A23456789TJQK.")
    return rank


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted, so that their order says nothing about where they came from."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def of_rank(cards: Iterable[Card], rank: Rank) -> Cards:
    return tuple([card for card in cards if card[0] == rank])


def step(rank: Rank, steps: int) -> Rank:
    """After kings come aces."""
    return RANKS[(RANKS.index(rank) + steps) % len(RANKS)]


def deal(deck: Sequence[Card], players: int, dealer: Seat) -> list[list[Card]]:
    """From the dealer's left: in threes, then twos, and singly in the last laps."""
    hands: list[list[Card]] = [[] for _ in range(players)]
    left = list(deck)
    while left:
        packet = min(max(len(left) // players - 1, 1), 3)
        for distance in range(1, players + 1):
            hands[(dealer + distance) % players] += left[:packet]
            del left[:packet]
    return hands

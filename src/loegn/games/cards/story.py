"""A card game told in English."""

from collections.abc import Iterator, Sequence

from loegn.games.cards.deck import RANKS, Rank
from loegn.games.cards.match import CardMatch

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_NAMES = dict(zip(RANKS, _WORDS.split(), strict=True))


def spoken(count: int, rank: Rank) -> str:
    """`1 ace`, `3 sixes`."""
    return f"{count} {_NAMES[rank]}{'' if count == 1 else 'es' if rank == '6' else 's'}"


def story(match: CardMatch, names: Sequence[str]) -> Iterator[str]:
    game = match.state
    verdicts = {verdict.after: verdict for verdict in game.verdicts}
    for play in game.plays:
        claim = spoken(len(play.cards), play.rank)
        yield f"{names[play.seat]} lays {' '.join(play.cards)} as {claim}."
        if verdict := verdicts.get(play.number):
            yield (
                f"  {names[verdict.doubter]} doubts {names[verdict.claim.seat]}. "
                f"It was {'true' if verdict.honest else 'a lie'}, "
                f"so {names[verdict.taker]} takes {verdict.taken}."
            )
    yield "Unfinished." if game.winner is None else f"{names[game.winner]} wins the game."

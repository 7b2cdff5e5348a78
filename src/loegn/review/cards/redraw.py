"""The same game as one seat saw it, with all that was hidden from that seat drawn afresh.

Up to the last time that the seat sees a card, the card goes the way that it went. After that it is
*loose*, and may be laid in place of any other loose card in the same hand. A card that the seat
never sees is *blank* besides, and can be whichever such card a claim has need of.
"""

from collections.abc import Mapping
from itertools import islice
from random import Random

from loegn.bots.cards.professor.player import Professor
from loegn.frozen import replace
from loegn.game import Seat
from loegn.games.cards import CardGame
from loegn.games.cards.deck import DECK, Card, Cards, of_rank
from loegn.games.cards.match import CardMatch
from loegn.games.cards.play import Play
from loegn.games.cards.record import CardEntry, history, replay, write
from loegn.review.cards.plays import plays

_TRIES = 20


def retake(entry: CardEntry, players: int, seat: Seat, place: int, rng: Random) -> CardMatch:
    return redrawn(next(islice(plays(entry, players), place, None)).faced_by(seat), seat, rng)


def redrawn(match: CardMatch, seat: Seat, rng: Random) -> CardMatch:
    """Each claim is true about as often as the professor thinks, and the latest most nearly so."""
    game, professor = match.state, Professor(rng)
    for view in history(match, seat):
        professor.see(view)
    honest = {number: rng.random() >= lie for number, lie in professor.lies.items()}
    for _ in range(_TRIES):
        dealt, laid = _Draw(game, seat, rng).play_through(honest)
        if all(honest.get(play.number, play.honest) == play.honest for play in laid[-1:]):
            break
    entry = write(replace(match, state=replace(game, dealt=dealt, plays=laid)))
    return replace(match, state=replay(entry, len(dealt)).state)


class _Draw:
    """The game's cards are moved anew, and each then shows the face that it has been given."""

    def __init__(self, game: CardGame, seat: Seat, rng: Random) -> None:
        self._game, self._rng = game, rng
        self._last_seen = _last_seen(game, seat)
        self._blank = [card for card in DECK if card not in self._last_seen]
        rng.shuffle(self._blank)
        faces = rng.sample(self._blank, len(self._blank))
        self._faces = dict(zip(DECK, DECK, strict=True)) | dict(
            zip(self._blank, faces, strict=True)
        )

    def play_through(
        self, honest: Mapping[int, bool]
    ) -> tuple[tuple[Cards, ...], tuple[Play, ...]]:
        """The hands as dealt, and the plays."""
        takers = {verdict.after: verdict.taker for verdict in self._game.verdicts}
        hands, laid = [[*hand] for hand in self._game.dealt], []
        table: list[Card] = []
        for play in self._game.plays:
            cards = self._choose(play, hands[play.seat], honest.get(play.number, True))
            hands[play.seat] = [card for card in hands[play.seat] if card not in cards]
            laid.append((play, cards))
            table += cards
            if play.number in takers:
                hands[takers[play.number]] += table
                table = []
        return (
            tuple(map(self._shown, self._game.dealt)),
            tuple(replace(play, cards=self._shown(cards)) for play, cards in laid),
        )

    def _choose(self, play: Play, hand: list[Card], honest: bool) -> Cards:
        bound = tuple(card for card in play.cards if self._last_seen.get(card, 0) >= play.number)
        loose = [card for card in hand if self._last_seen.get(card, 0) < play.number]
        self._rng.shuffle(loose)
        room = len(play.cards) - len(bound)
        wanted = max(room - (not honest and of_rank(bound, play.rank) == bound), 0)
        true = [c for c in loose if c not in self._blank and self._faces[c][0] == play.rank]
        for card in loose:
            if len(true) < wanted and card in self._blank and self._make(card, play):
                true.append(card)
        true = true[:wanted]
        junk = sorted(
            (card for card in loose if card not in true),
            key=lambda card: self._faces[card][0] == play.rank,
        )
        return (*bound, *true, *junk)[: len(play.cards)]

    def _make(self, card: Card, play: Play) -> bool:
        """Give a blank card a face of the claimed rank for good, if one is left."""
        for other in self._blank:
            if self._faces[other][0] == play.rank:
                self._faces[card], self._faces[other] = self._faces[other], self._faces[card]
                self._blank.remove(card)
                return True
        return False

    def _shown(self, cards: Cards) -> Cards:
        return tuple(self._faces[card] for card in cards)


def _last_seen(game: CardGame, seat: Seat) -> dict[Card, int]:
    """The number of the last play in which the seat laid it, saw it turned, or took it up."""
    seen, since = {play.number for play in game.plays if play.seat == seat}, 0
    for verdict in game.verdicts:
        seen.add(verdict.claim.number)
        if verdict.taker == seat:
            seen.update(range(since + 1, verdict.after + 1))
        since = verdict.after
    sightings = {card: p.number for p in game.plays if p.number in seen for card in p.cards}
    return dict.fromkeys(game.dealt[seat], 0) | sightings

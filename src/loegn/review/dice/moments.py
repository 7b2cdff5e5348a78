"""A finished game of Løgn, move by move."""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

import numpy as np

from loegn.bots.dice.network.beliefs import Beliefs
from loegn.bots.dice.network.playouts import from_the_start
from loegn.bots.dice.outlook import chance_of_losing
from loegn.frozen import replace
from loegn.game import SEATS, Seat
from loegn.games.dice import LIFT, Bid, DiceGame
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import Cup, count
from loegn.games.dice.match import DiceMatch, Move
from loegn.games.dice.record import DiceEntry, steps
from loegn.review.dice.faults import Manner
from loegn.review.dice.judge import Judge
from loegn.review.dice.reasons import decision
from loegn.review.moments import Deed, Moment, Mover

_LUCKY_WORLDS = 128


def moments(entry: DiceEntry, players: int, seat: Seat) -> Iterator[Moment]:
    made = [(*pair, *_move_between(*pair, entry)) for pair in _moves(entry, players)]
    own = [(m.state, move) for m, _, move, _, by in made if (m.to_move, by) == (seat, "player")]
    manner = Manner.of(own)
    for before, after, move, bid, by in made:
        game, view, decided = before.state, before.view(seat), None
        if not game.bids:
            beliefs = Beliefs(game.rules, game.dice, game.turn)
        if game.turn == seat and by == "player":
            beliefs.hear(game.bids)
            decided = decision(Judge(view, game.cups[seat], beliefs), move, manner)
        yield Moment(
            view=view,
            face_up=game.cups,
            seat=game.turn,
            by=by,
            move=str(move),
            held=count(game.cups, bid.face, game.rules) >= bid.count,
            outcome=after.reveal if move is LIFT else None,
            outlook=1 - chance_of_losing(after.state.dice, seat),
            decision=decided,
        )


def luck(entry: DiceEntry, players: int, seat: Seat) -> float:
    """How a professor would fare in each round with the dice as they fell, beside any dice."""
    openings = [before.state for before, _ in _moves(entry, players) if not before.state.bids]
    return sum(_luck(game, seat) for game in openings if game.dice[seat])


def retake(entry: DiceEntry, players: int, seat: Seat, place: int, rng: Random) -> DiceMatch:
    match, _ = next(islice(_moves(entry, players), place, None))
    beliefs, draws = beliefs_at(match.state), np.random.default_rng(rng.getrandbits(64))
    cups = [
        beliefs.draw(other, draws) if cup and other != seat else cup
        for other, cup in zip(SEATS, match.state.cups, strict=False)
    ]
    return replace(match, state=replace(match.state, cups=tuple(cups)))


def beliefs_at(game: DiceGame) -> Beliefs:
    beliefs = Beliefs(game.rules, game.dice, game.bids[0].seat if game.bids else game.turn)
    beliefs.hear(game.bids)
    return beliefs


def deeds(entry: DiceEntry, players: int) -> Iterator[Deed]:
    """A bluff is a bid that the bidder's own cup gives nothing to."""
    for before, after in _moves(entry, players):
        game, (move, bid, by) = before.state, _move_between(before, after, entry)
        if by == "player" and move is LIFT:
            yield Deed(game.turn, "challenge", not after.state.rounds[-1].held)
        elif by == "player":
            gives = own_worth(bid.face, game.cups[game.turn], game.rules)
            yield Deed(game.turn, "claim", not gives)


def _moves(entry: DiceEntry, players: int) -> Iterator[tuple[DiceMatch, DiceMatch]]:
    """The match before and after each."""
    return (pair for pair in pairwise(steps(entry, players)) if pair[0].state.cups)


def _luck(game: DiceGame, seat: Seat) -> float:
    beliefs = beliefs_at(game)
    # One seed for all rounds would make the same small error every time, and it would add up.
    draws = np.random.default_rng([die for cup in game.cups for die in cup])

    def risk(known: dict[Seat, Cup]) -> float:
        ended = from_the_start(beliefs.imagine(known, _LUCKY_WORLDS, draws), draws)
        return float(ended.risk_to(seat, beliefs).mean())

    return risk({}) - risk({other: game.cups[other] for other in beliefs.order})


def _move_between(before: DiceMatch, after: DiceMatch, entry: DiceEntry) -> tuple[Move, Bid, Mover]:
    """The move, the bid that it made or lifted, and who made it."""
    lifted = not after.state.cups
    said = (before if lifted else after).state.bids[-1]
    by: Mover = "stand_in" if (before.state.turn, before.turn) in entry.stand_ins else "player"
    by_clock = after.state.rounds[-1].by_clock if lifted else said.by_clock
    return LIFT if lifted else said.bid, said.bid, "clock" if by_clock else by

"""Short ways to set up a round of dice."""

from random import Random

from loegn.games.dice import Bid, DiceGame, Rules
from loegn.games.dice.match import DiceMatch, read_move
from loegn.games.dice.record import DiceEntry, RoundEntry


def shaken(cups, opener=0, **rules):
    """A game in mid-round. `shaken("1234 55 -")` has cups of four and two dice, and a seat out."""
    cups = [[int(die) for die in cup.strip("-")] for cup in cups.split()]
    return DiceGame(Rules(**rules), tuple(map(len, cups)), opener).set_cups(cups)


def played(game, moves):
    for move in moves.split():
        game = game.lift() if move == "lift" else game.bid(Bid.read(move))
    return game


def lifted(cups, moves, **rules):
    return played(shaken(cups, **rules), f"{moves} lift").reveal


def live(cups, moves="", **rules):
    match = DiceMatch(shaken(cups, **rules))
    for move in moves.split():
        match = match.apply(match.state.turn, read_move(move), Random(0))
    return match


def one_round(cups, moves, **fields):
    """A record's entry: `one_round("2345 1666", "3x6 lift")`."""
    cups = tuple(tuple(map(int, cup)) for cup in cups.split())
    return DiceEntry(opener=0, rounds=(RoundEntry(cups, tuple(moves.split())),), **fields)

"""The words of `loegn review`. The page has the same, and Danish and Bokmål beside them."""

from loegn.games.cards import CardView, Doubt, Lay
from loegn.games.cards.deck import RANKS
from loegn.games.cards.moves import read_move
from loegn.games.cards.story import spoken
from loegn.review.cards.judge import is_true
from loegn.review.moments import Fault

CLAUSES = {
    "with": "With {own} in hand,",
    "with_laid": "With {own} among your own cards, counting those on the table,",
    "without": "With no {rank} in hand,",
    "last_play": (
        "Laying {claim} emptied the hand, so a doubt had nothing to lose, and nothing "
        "else could stop the win."
    ),
    "sure_lie": "{claim} had to be a lie, so a doubt hands the liar a pile of {pile} at no risk.",
    "reading": "a claim of {claim} is true {holds} of the time, going by what you have seen,",
    "worth_it": "so a doubt pays:",
    "too_likely": "which is too often for a doubt:",
    "even": "which makes a doubt an even bet:",
    "threat": "but its player is nearly out and must be stopped:",
    "cheap": "but the pile would hardly slow you down:",
    "close": "but you are too near going out to gamble:",
    "others": "but someone else is likely to take the risk for you:",
    "dear": "but a doubt risks far more than it can win:",
    "stakes": (
        "a right doubt gains {gain} points, and a wrong one loses {loss} with a pile of {pile}."
    ),
    "caught_anyway": (
        "others would likely catch a lie, and a wrong doubt loses {loss} points with a"
        " pile of {pile}."
    ),
    "no_gain": (
        "catching this player hardly helps you, and a wrong doubt loses {loss} points with a"
        " pile of {pile}."
    ),
    "out": "this true play wins the game.",
    "forced": "the last card had to be a lie.",
    "lies_last": "this empties the hand on a lie, and a last play is always doubted.",
    "bluffs_too_big": "a lie this big is caught {caught} of the time, and every card comes back.",
    "lays_too_few": "this keeps back what could go at no risk, and is not due again for 13 turns.",
    "lies_needlessly": (
        "this risks a lie, and keeps back true cards that are not due again for 13 turns."
    ),
    "true": "the truth risks nothing;",
    "lie": "this lie is caught {caught} of the time, and then takes up a pile of {pile};",
    "free_lie": "this lie is caught {caught} of the time, but there is no pile to take up;",
    "waits": "it leaves you {turns} turns to wait for {far}, and",
    "next": "it leaves only {far}, which are due on your next turn, and",
    "beside": "you win {wins} of such games, against {other_wins} with {other}.",
    "alone": "you win {wins} of such games, and no other play is worth a look.",
}

FAULTS = {
    "passes_sure_lies": Fault(
        "Letting sure lies pass",
        "Add each claim to your own cards of that rank. If that makes more than four, doubt.",
        "counting",
    ),
    "passes_last_card": Fault(
        "Letting a last card pass",
        "Always doubt the play that empties a hand. If it is true, you have lost anyway.",
        "last_card",
    ),
    "never_doubts": Fault(
        "Doubting too seldom",
        "Doubt an unlikely claim when the pile is small, or when its player is nearly out.",
        "reading",
    ),
    "doubts_too_much": Fault(
        "Doubting too much",
        "A right doubt helps the whole table, and a wrong one hurts only you. Wait until "
        "you are nearly sure.",
        "reading",
    ),
    "bluffs_too_big": Fault(
        "Bluffing too big",
        "Someone's own hand usually disproves three or four of a rank. Lie with one or two.",
        "bluff",
    ),
    "bluffs_rashly": Fault(
        "Bluffing at the wrong time",
        "Add a false card only when the pile is small, and the card is not due for a long time.",
        "bluff",
    ),
    "too_honest": Fault(
        "Bluffing too seldom",
        "While the pile is small, a lie costs little. Slip in the card that you would "
        "wait longest for.",
        "bluff",
    ),
    "lies_needlessly": Fault(
        "Lying with true cards in hand",
        "Lay the true cards first. They go at no risk, and false ones can go along with them.",
        "bluff",
    ),
    "lays_too_few": Fault(
        "Laying too few",
        "Lay every card that you have of the rank. It is a long time until it is yours again.",
        "counting",
    ),
    "lies_last": Fault(
        "Lying with the last cards",
        "A last play is always doubted. Do your lying earlier, and keep a true card to go out on.",
        "last_card",
    ),
    "wrong_discard": Fault(
        "Lying with cards that you will need",
        "Count ahead to the ranks of your next turns. Keep those, and lie with the one "
        "that is furthest off.",
        "counting",
    ),
    "wrong_rank": Fault(
        "Claiming the wrong rank",
        "Where you may choose, look at all three ranks, and mostly take the one that you "
        "hold most of.",
        "counting",
    ),
}


def say(written: object) -> str:
    move = read_move(written)
    if isinstance(move, Lay):
        return f"lay {_laid(move)}"
    return "doubt" if isinstance(move, Doubt) else "let it pass"


def name(written: object) -> str:
    """A move, a rank, or so many of a rank."""
    match written:
        case {"count": int(count), "rank": str(rank)}:
            return spoken(count, rank)
        case str(rank) if rank in RANKS:
            return spoken(2, rank).removeprefix("2 ")
    move = read_move(written)
    if isinstance(move, Lay):
        return spoken(len(move.cards), move.rank) if is_true(move) else _laid(move)
    return "doubting" if isinstance(move, Doubt) else "letting it pass"


def knowledge(view: CardView) -> str:
    return f"with {' '.join(view.hand)} and {sum(view.piles)} on the table"


def _laid(lay: Lay) -> str:
    return f"{' '.join(lay.cards)} as {spoken(len(lay.cards), lay.rank)}"

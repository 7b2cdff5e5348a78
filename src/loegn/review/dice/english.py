"""The words of `loegn review`. The page has the same, and Danish and Bokmål beside them."""

from loegn.games.dice import Bid, DiceView
from loegn.games.dice.match import read_move
from loegn.games.dice.story import spoken
from loegn.review.moments import Fault

CLAUSES = {
    "cup": "The cup gave {own} towards {bid},",
    "stairs": "The staircase gave {own} towards {bid},",
    "nothing": "The cup gave nothing towards {bid},",
    "certain": "so it was sure to hold;",
    "heard": "and the bids suggested about {more} elsewhere, so it holds {holds} of the time;",
    "unheard": "and the other cups give about {more}, so it holds {holds} of the time;",
    "lift": "lifting loses {loses} of such rounds,",
    "past_a_lift": "going on to {move} loses {loses} of such rounds,",
    "too_low": (
        "but so low a bid comes back to you {returns} of the time and loses {loses} of such rounds,"
    ),
    "bid": "it is lifted {lifted} of the time and loses {loses} of such rounds,",
    "beside": "against {other_loses} for {other}.",
    "beside_lift": "against {other_loses} for a lift.",
    "yet": "and more often lets a rival off whom you need to keep in.",
    "other_yet": "but {other} more often lets a rival off whom you need to keep in.",
    "level": "and comes to about the same as {other}.",
    "alone": "and no other move is worth a look.",
}

FAULTS = {
    "lifts_early": Fault(
        "Lifting too soon",
        "Add a third of the hidden dice to what your cup gives. If that reaches the bid, raise.",
        "lift_or_raise",
    ),
    "lifts_late": Fault(
        "Raising when it is time to lift",
        "When the bid is already a stretch, yours will be a longer one. Lift.",
        "lift_or_raise",
    ),
    "miscounts": Fault(
        "Lifting what your own cup holds",
        "Count your own cup first, with its jokers and any staircase.",
        "staircase",
    ),
    "lowest_raise": Fault(
        "Making the lowest raise",
        "It looks safe, but it is blind to your cup and leaves the next player an easy turn.",
        "lift_or_raise",
    ),
    "timid": Fault(
        "Bidding too low",
        "Bid high enough that the round ends before it is your turn again.",
        "lift_or_raise",
    ),
    "overbids": Fault(
        "Bidding too high",
        "A leap invites a lift. Stay near what your cup and the hidden dice should give.",
        "lift_or_raise",
    ),
    "ignores_cup": Fault(
        "Bidding against your own cup",
        "Mostly name the face that you have most of. A bluff works because it is rare.",
        "lift_or_raise",
    ),
    "deaf": Fault(
        "Not listening to the bids",
        "People tend to have what they name. Expect more of a face that has been bid.",
        "reading",
    ),
    "too_honest": Fault(
        "Giving your cup away",
        "If you always name your best face, the others bid with your dice. Name another at times.",
        "bluff",
    ),
    "wrong_face": Fault(
        "Leaving an easy raise",
        "Of two faces that are as good, name the one that leaves the next player least room.",
        "reading",
    ),
}


def say(written: object) -> str:
    move = read_move(written)
    return f"bid {spoken(move)}" if isinstance(move, Bid) else "lift"


def name(written: object) -> str:
    move = read_move(written)
    return spoken(move) if isinstance(move, Bid) else "lifting"


def knowledge(view: DiceView) -> str:
    cup = " ".join(map(str, view.cup)) if view.cup else "a locked cup"
    return f"with {cup}, " + (f"facing {spoken(view.standing)}" if view.standing else "opening")

"""Reviewing Løgneren. Each play is one moment, together with any doubt that followed it.

`judge` weighs each move, `doubts` and `lays` say why and name the fault, and `moments` walks
through a game. `luck` plays the deal out with `playouts`, and `redraw` hides the cards anew.
"""

from loegn.games.cards import CardView
from loegn.games.cards.match import CardMatch
from loegn.games.cards.record import CardEntry
from loegn.review.cards import english, luck, moments, redraw
from loegn.review.moments import Reviewer

REVIEWER = Reviewer[CardEntry, CardMatch, CardView](
    moments=moments.moments,
    luck=luck.luck,
    retake=redraw.retake,
    deeds=moments.deeds,
    say=english.say,
    name=english.name,
    knowledge=english.knowledge,
    clauses=english.CLAUSES,
    faults=english.FAULTS,
)

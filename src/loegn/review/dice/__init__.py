"""Reviewing Løgn.

`judge` weighs each move by playing the round out, `reasons` says why, `faults` names the habit,
and `moments` walks through a game.
"""

from loegn.games.dice import DiceView
from loegn.games.dice.match import DiceMatch
from loegn.games.dice.record import DiceEntry
from loegn.review.dice import english, moments
from loegn.review.moments import Reviewer

REVIEWER = Reviewer[DiceEntry, DiceMatch, DiceView](
    moments=moments.moments,
    luck=moments.luck,
    retake=moments.retake,
    deeds=moments.deeds,
    say=english.say,
    name=english.name,
    knowledge=english.knowledge,
    clauses=english.CLAUSES,
    faults=english.FAULTS,
)

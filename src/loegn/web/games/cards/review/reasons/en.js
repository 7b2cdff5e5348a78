/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.why.with": "With {own} in hand,",
  "cards.why.with_laid": "With {own} among your own cards, counting those on the table,",
  "cards.why.without": "With no {rank} in hand,",
  "cards.why.last_play":
    "Laying {claim} emptied the hand, so a doubt had nothing to lose, and nothing else could stop the win.",
  "cards.why.sure_lie":
    "{claim} had to be a lie, so a doubt hands the liar a pile of {pile} at no risk.",
  "cards.why.reading":
    "a claim of {claim} is true {holds} of the time, going by what you have seen,",
  "cards.why.worth_it": "so a doubt pays:",
  "cards.why.too_likely": "which is too often for a doubt:",
  "cards.why.even": "which makes a doubt an even bet:",
  "cards.why.threat": "but its player is nearly out and must be stopped:",
  "cards.why.cheap": "but the pile would hardly slow you down:",
  "cards.why.close": "but you are too near going out to gamble:",
  "cards.why.others": "but someone else is likely to take the risk for you:",
  "cards.why.dear": "but a doubt risks far more than it can win:",
  "cards.why.stakes":
    "a right doubt gains {gain} points, and a wrong one loses {loss} with a pile of {pile}.",
  "cards.why.caught_anyway":
    "others would likely catch a lie, and a wrong doubt loses {loss} points with a pile of {pile}.",
  "cards.why.no_gain":
    "catching this player hardly helps you, and a wrong doubt loses {loss} points with a pile of {pile}.",
  "cards.why.out": "this true play wins the game.",
  "cards.why.forced": "the last card had to be a lie.",
  "cards.why.bluffs_too_big":
    "a lie this big is caught {caught} of the time, and every card comes back.",
  "cards.why.lies_last": "this empties the hand on a lie, and a last play is always doubted.",
  "cards.why.lays_too_few":
    "this keeps back what could go at no risk, and is not due again for 13 turns.",
  "cards.why.lies_needlessly":
    "this risks a lie, and keeps back true cards that are not due again for 13 turns.",
  "cards.why.true": "the truth risks nothing;",
  "cards.why.lie": "this lie is caught {caught} of the time, and then takes up a pile of {pile};",
  "cards.why.free_lie": "this lie is caught {caught} of the time, but there is no pile to take up;",
  "cards.why.waits": "it leaves you {turns} turns to wait for {far}, and",
  "cards.why.next": "it leaves only {far}, which are due on your next turn, and",
  "cards.why.beside": "you win {wins} of such games, against {other_wins} with {other}.",
  "cards.why.alone": "you win {wins} of such games, and no other play is worth a look.",

  "cards.habit.passes_sure_lies": "Letting sure lies pass",
  "cards.habit.passes_sure_lies.advice":
    "Add each claim to your own cards of that rank. If that makes more than four, doubt.",
  "cards.habit.passes_last_card": "Letting a last card pass",
  "cards.habit.passes_last_card.advice":
    "Always doubt the play that empties a hand. If it is true, you have lost anyway.",
  "cards.habit.never_doubts": "Doubting too seldom",
  "cards.habit.never_doubts.advice":
    "Doubt an unlikely claim when the pile is small, or when its player is nearly out.",
  "cards.habit.doubts_too_much": "Doubting too much",
  "cards.habit.doubts_too_much.advice":
    "A right doubt helps the whole table, and a wrong one hurts only you. Wait until you are nearly sure.",
  "cards.habit.bluffs_too_big": "Bluffing too big",
  "cards.habit.bluffs_too_big.advice":
    "Someone's own hand usually disproves three or four of a rank. Lie with one or two.",
  "cards.habit.bluffs_rashly": "Bluffing at the wrong time",
  "cards.habit.bluffs_rashly.advice":
    "Add a false card only when the pile is small, and the card is not due for a long time.",
  "cards.habit.too_honest": "Bluffing too seldom",
  "cards.habit.too_honest.advice":
    "While the pile is small, a lie costs little. Slip in the card that you would wait longest for.",
  "cards.habit.lies_needlessly": "Lying with true cards in hand",
  "cards.habit.lies_needlessly.advice":
    "Lay the true cards first. They go at no risk, and false ones can go along with them.",
  "cards.habit.lays_too_few": "Laying too few",
  "cards.habit.lays_too_few.advice":
    "Lay every card that you have of the rank. It is a long time until it is yours again.",
  "cards.habit.lies_last": "Lying with the last cards",
  "cards.habit.lies_last.advice":
    "A last play is always doubted. Do your lying earlier, and keep a true card to go out on.",
  "cards.habit.wrong_discard": "Lying with cards that you will need",
  "cards.habit.wrong_discard.advice":
    "Count ahead to the ranks of your next turns. Keep those, and lie with the one that is furthest off.",
  "cards.habit.wrong_rank": "Claiming the wrong rank",
  "cards.habit.wrong_rank.advice":
    "Where you may choose, look at all three ranks, and mostly take the one that you hold most of.",
};

/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.why.cup": "The cup gave {own} towards {bid},",
  "dice.why.stairs": "The staircase gave {own} towards {bid},",
  "dice.why.nothing": "The cup gave nothing towards {bid},",
  "dice.why.certain": "so it was sure to hold;",
  "dice.why.heard":
    "and the bids suggested about {more} elsewhere, so it holds {holds} of the time;",
  "dice.why.unheard": "and the other cups give about {more}, so it holds {holds} of the time;",
  "dice.why.lift": "lifting loses {loses} of such rounds,",
  "dice.why.past_a_lift": "going on to {move} loses {loses} of such rounds,",
  "dice.why.too_low":
    "but so low a bid comes back to you {returns} of the time and loses {loses} of such rounds,",
  "dice.why.bid": "it is lifted {lifted} of the time and loses {loses} of such rounds,",
  "dice.why.beside": "against {other_loses} for {other}.",
  "dice.why.beside_lift": "against {other_loses} for a lift.",
  "dice.why.yet": "and more often lets a rival off whom you need to keep in.",
  "dice.why.other_yet": "but {other} more often lets a rival off whom you need to keep in.",
  "dice.why.level": "and comes to about the same as {other}.",
  "dice.why.alone": "and no other move is worth a look.",

  "dice.habit.lifts_early": "Lifting too soon",
  "dice.habit.lifts_early.advice":
    "Add a third of the hidden dice to what your cup gives. If that reaches the bid, raise.",
  "dice.habit.lifts_late": "Raising when it is time to lift",
  "dice.habit.lifts_late.advice":
    "When the bid is already a stretch, yours will be a longer one. Lift.",
  "dice.habit.miscounts": "Lifting what your own cup holds",
  "dice.habit.miscounts.advice": "Count your own cup first, with its jokers and any staircase.",
  "dice.habit.lowest_raise": "Making the lowest raise",
  "dice.habit.lowest_raise.advice":
    "It looks safe, but it is blind to your cup and leaves the next player an easy turn.",
  "dice.habit.timid": "Bidding too low",
  "dice.habit.timid.advice": "Bid high enough that the round ends before it is your turn again.",
  "dice.habit.overbids": "Bidding too high",
  "dice.habit.overbids.advice":
    "A leap invites a lift. Stay near what your cup and the hidden dice should give.",
  "dice.habit.ignores_cup": "Bidding against your own cup",
  "dice.habit.ignores_cup.advice":
    "Mostly name the face that you have most of. A bluff works because it is rare.",
  "dice.habit.deaf": "Not listening to the bids",
  "dice.habit.deaf.advice":
    "People tend to have what they name. Expect more of a face that has been bid.",
  "dice.habit.too_honest": "Giving your cup away",
  "dice.habit.too_honest.advice":
    "If you always name your best face, the others bid with your dice. Name another at times.",
  "dice.habit.wrong_face": "Leaving an easy raise",
  "dice.habit.wrong_face.advice":
    "Of two faces that are as good, name the one that leaves the next player least room.",
};

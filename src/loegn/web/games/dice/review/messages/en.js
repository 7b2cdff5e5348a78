/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.review.outlook": "Chance of not losing",
  "dice.review.alone": "Going by the cup alone",
  "dice.review.lifts.you": "You lift on",
  "dice.review.lifts.other": "{name} lifts on",
  "dice.review.lifting": "lifting",
  "dice.review.opening": "Opening the round",
  "dice.review.facing": "Facing {bid}",
  "dice.review.cup": "In the cup: {dice}.",
  "dice.review.locked_cup": "In the locked cup, from memory: {dice}.",
  "dice.review.hidden": {
    one: "One other die was hidden.",
    other: "{count} other dice were hidden.",
  },
  "dice.review.bids": { one: "The only bid: {bids}.", other: "The latest bids: {bids}." },

  "dice.review.bluffs": "Bluffs",
  "dice.review.bluffs.title": "Bluffed most",
  "dice.review.challenges": "Right lifts",
  "dice.review.challenges.title": "Lifted best",
  "dice.review.counting": "A bluff is a bid that the bidder’s own cup gives nothing to.",
};

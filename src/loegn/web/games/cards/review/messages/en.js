/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.review.outlook": "Chance of winning",
  "cards.review.alone": "Going by own cards alone",
  "cards.review.luck": "Luck: how the cards were dealt",
  "cards.review.doubt": "Doubt it",
  "cards.review.doubting": "doubting",
  "cards.review.passing": "letting it pass",
  "cards.review.as": "{cards} as {claim}",
  "cards.review.lays": "lays {cards}",
  "cards.review.true": "It was the truth.",
  "cards.review.lie": "It was a lie.",
  "cards.review.due": "Laying {ranks}",
  "cards.review.facing": "Facing {claim}",
  "cards.review.hand": "{cards} in hand, with {held}.",
  "cards.review.piled": "On the table lay {cards}.",
  "cards.review.bare": "The table was bare.",
  "cards.review.laid": "Own cards among them: {cards}.",
  "cards.review.nearest": {
    one: "The nearest rival had 1 card.",
    other: "The nearest rival had {count} cards.",
  },
  "cards.review.left": {
    one: "Whoever laid had 1 card left.",
    other: "Whoever laid had {count} cards left.",
  },

  "cards.review.bluffs": "Lies",
  "cards.review.bluffs.title": "Bluffed most",
  "cards.review.challenges": "Right doubts",
  "cards.review.challenges.title": "Doubted best",
  "cards.review.counting": "A lie is any play with a false card in it, forced or not.",
};

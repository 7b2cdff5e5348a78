/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.review.outlook": "Chance for ikke at tabe",
  "dice.review.alone": "Kun ud fra eget bæger",
  "dice.review.lifts.you": "Du løfter på",
  "dice.review.lifts.other": "{name} løfter på",
  "dice.review.lifting": "et løft",
  "dice.review.opening": "Rundens første bud",
  "dice.review.facing": "Der var budt {bid}",
  "dice.review.cup": "I bægeret: {dice}.",
  "dice.review.locked_cup": "I det låste bæger, efter hukommelsen: {dice}.",
  "dice.review.hidden": {
    one: "Én anden terning var skjult.",
    other: "{count} andre terninger var skjult.",
  },
  "dice.review.bids": { one: "Eneste bud: {bids}.", other: "De seneste bud: {bids}." },

  "dice.review.bluffs": "Bluf",
  "dice.review.bluffs.title": "Bluffede mest",
  "dice.review.challenges": "Rigtige løft",
  "dice.review.challenges.title": "Løftede bedst",
  "dice.review.counting": "Det er bluf at byde på noget, man ikke selv har.",
};

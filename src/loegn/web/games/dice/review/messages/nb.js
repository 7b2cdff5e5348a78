/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.review.outlook": "Sjanse for ikke å tape",
  "dice.review.alone": "Bare ut fra eget beger",
  "dice.review.lifts.you": "Du løfter på",
  "dice.review.lifts.other": "{name} løfter på",
  "dice.review.lifting": "et løft",
  "dice.review.opening": "Rundens første bud",
  "dice.review.facing": "Det var budt {bid}",
  "dice.review.cup": "I begeret: {dice}.",
  "dice.review.locked_cup": "I det låste begeret, etter hukommelsen: {dice}.",
  "dice.review.hidden": {
    one: "Én annen terning var skjult.",
    other: "{count} andre terninger var skjult.",
  },
  "dice.review.bids": { one: "Eneste bud: {bids}.", other: "De siste budene: {bids}." },

  "dice.review.bluffs": "Bløffer",
  "dice.review.bluffs.title": "Bløffet mest",
  "dice.review.challenges": "Riktige løft",
  "dice.review.challenges.title": "Løftet best",
  "dice.review.counting": "Det er bløff å by på noe man ikke har selv.",
};

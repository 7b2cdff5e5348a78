/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.review.outlook": "Chance for at vinde",
  "cards.review.alone": "Kun ud fra egne kort",
  "cards.review.luck": "Held: hvordan kortene blev givet",
  "cards.review.doubt": "Tvivl",
  "cards.review.doubting": "at tvivle",
  "cards.review.passing": "at lade den gå",
  "cards.review.as": "{cards} som {claim}",
  "cards.review.lays": "lægger {cards}",
  "cards.review.true": "Det var sandt.",
  "cards.review.lie": "Det var løgn.",
  "cards.review.due": "Skulle lægge {ranks}",
  "cards.review.facing": "Der var meldt {claim}",
  "cards.review.hand": "{cards} på hånden, heraf {held}.",
  "cards.review.piled": "På bordet lå {cards}.",
  "cards.review.bare": "Bordet var tomt.",
  "cards.review.laid": "Egne kort blandt dem: {cards}.",
  "cards.review.nearest": {
    one: "Den farligste modspiller havde 1 kort.",
    other: "Den farligste modspiller havde {count} kort.",
  },
  "cards.review.left": {
    one: "Den, der lagde, havde 1 kort tilbage.",
    other: "Den, der lagde, havde {count} kort tilbage.",
  },

  "cards.review.bluffs": "Løgne",
  "cards.review.bluffs.title": "Bluffede mest",
  "cards.review.challenges": "Tvivlede med rette",
  "cards.review.challenges.title": "Tvivlede bedst",
  "cards.review.counting": "Ét forkert kort tæller som løgn, også når man var nødt til det.",
};

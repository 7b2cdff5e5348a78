/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.review.outlook": "Sjanse for å vinne",
  "cards.review.alone": "Bare ut fra egne kort",
  "cards.review.luck": "Flaks: hvordan kortene ble delt ut",
  "cards.review.doubt": "Tvil",
  "cards.review.doubting": "å tvile",
  "cards.review.passing": "å la det passere",
  "cards.review.as": "{cards} som {claim}",
  "cards.review.lays": "legger {cards}",
  "cards.review.true": "Det var sant.",
  "cards.review.lie": "Det var løgn.",
  "cards.review.due": "Skulle legge {ranks}",
  "cards.review.facing": "Det var meldt {claim}",
  "cards.review.hand": "{cards} på hånda, blant dem {held}.",
  "cards.review.piled": "På bordet lå {cards}.",
  "cards.review.bare": "Bordet var tomt.",
  "cards.review.laid": "Egne kort blant dem: {cards}.",
  "cards.review.nearest": {
    one: "Den farligste motspilleren hadde 1 kort.",
    other: "Den farligste motspilleren hadde {count} kort.",
  },
  "cards.review.left": {
    one: "Den som la, hadde 1 kort igjen.",
    other: "Den som la, hadde {count} kort igjen.",
  },

  "cards.review.bluffs": "Løgner",
  "cards.review.bluffs.title": "Bløffet mest",
  "cards.review.challenges": "Tvilte med rette",
  "cards.review.challenges.title": "Tvilte best",
  "cards.review.counting": "Ett feil kort teller som løgn, også når man var nødt.",
};

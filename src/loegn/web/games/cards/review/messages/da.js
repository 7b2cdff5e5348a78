/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.review.outlook": "Chance for at vinde",
  "cards.review.alone": "Ud fra egne kort alene",
  "cards.review.doubt": "Tvivl",
  "cards.review.lay_as": "Læg {cards} som {claim}",
  "cards.review.lays": "lægger {cards}",
  "cards.review.due": "Tur til {ranks}",
  "cards.review.facing": "Over for {claim}",
  "cards.review.hand": "{cards} på hånden, heraf {held}.",
  "cards.review.laid": "Egne kort blandt dem: {cards}.",
  "cards.review.nearest": {
    one: "Den nærmeste rival havde 1 kort.",
    other: "Den nærmeste rival havde {count} kort.",
  },
  "cards.review.left": {
    one: "Den, der lagde, havde 1 kort tilbage.",
    other: "Den, der lagde, havde {count} kort tilbage.",
  },

  "cards.review.bluffs": "Løgne",
  "cards.review.bluffs.title": "Bluffede mest",
  "cards.review.challenges": "Rigtige tvivl",
  "cards.review.challenges.title": "Tvivlede bedst",
  "cards.review.counting": "Ét falsk kort er nok til en løgn, også når man var nødt til det.",
};

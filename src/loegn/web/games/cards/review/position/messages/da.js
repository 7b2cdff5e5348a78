/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.position.lay": "Du skal lægge {ranks}. Hvilke kort?",
  "cards.position.answer": "{name} siger {claim}. Tvivler du?",
  "cards.position.doubt": "Tvivl på {claim}",
  "cards.position.as": "som {claim}",
  "cards.position.table": "På bordet",
  "cards.position.laid": "Dine blandt dem",
  "cards.position.verdict": "Seneste tvivl:",
};

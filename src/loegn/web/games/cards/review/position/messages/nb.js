/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.position.lay": "Du skal legge {ranks}. Hvilke kort?",
  "cards.position.answer": "{name} sier {claim}. Tviler du?",
  "cards.position.doubt": "Tvil på {claim}",
  "cards.position.as": "som {claim}",
  "cards.position.table": "På bordet",
  "cards.position.laid": "Dine blant dem",
  "cards.position.verdict": "Siste tvil:",
};

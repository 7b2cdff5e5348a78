/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "cards.position.lay": "You are to lay {ranks}. Which cards?",
  "cards.position.answer": "{name} says {claim}. Do you doubt it?",
  "cards.position.doubt": "Doubt {claim}",
  "cards.position.as": "as {claim}",
  "cards.position.table": "On the table",
  "cards.position.laid": "Yours among them",
  "cards.position.verdict": "The latest doubt:",
};

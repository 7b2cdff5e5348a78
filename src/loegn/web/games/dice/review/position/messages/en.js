/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.position.bids": "The bids so far",
  "dice.position.open": "You open. What do you bid?",
  "dice.position.answer": "{name} says {bid}. Lift or raise?",
};

/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.position.bids": "Buddene indtil nu",
  "dice.position.open": "Du lægger ud. Hvad byder du?",
  "dice.position.answer": "{name} siger {bid}. Løft eller byd over?",
};

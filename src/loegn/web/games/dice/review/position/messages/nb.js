/** @type {import("../../../../../lib/i18n.js").Catalogue} */
export default {
  "dice.position.bids": "Budene så langt",
  "dice.position.open": "Du begynner. Hva byr du?",
  "dice.position.answer": "{name} sier {bid}. Løft eller by over?",
};

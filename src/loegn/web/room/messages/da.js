/** @type {import("../../lib/i18n.js").Catalogue} */
export default {
  "bar.sound": "Lyd",
  "nudge.turn": "Din tur",
  "screen.open": "Vis på storskærm",
  "screen.full": "Fuld skærm",
};

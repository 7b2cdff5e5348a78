/** @type {import("../../lib/i18n.js").Catalogue} */
export default {
  "bar.sound": "Sound",
  "nudge.turn": "Your turn",
  "screen.open": "Show on a big screen",
  "screen.full": "Full screen",
};

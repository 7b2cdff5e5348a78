/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "exercise.title": "Vælg om",
  "exercise.again": "Vælg igen",
  "exercise.done": "Tilbage til gennemgangen",
  "exercise.rivals": "De andre, i turrækkefølge",
  "exercise.next": "næste",
  "exercise.you": "Du",
  "exercise.right": "Godt spillet!",
  "exercise.wrong": "Der er et bedre træk",
  "exercise.unweighed": "Det er så langt ude, at professoren ikke har regnet på det.",
  "exercise.yours": "Dit træk: {move}",
  "exercise.best": "Bedst: {move}",
  "exercise.proved": "Dette svar er bevist.",
};

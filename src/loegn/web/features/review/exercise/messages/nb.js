/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "exercise.title": "Velg på nytt",
  "exercise.again": "Velg igjen",
  "exercise.done": "Tilbake til gjennomgangen",
  "exercise.rivals": "De andre, i turrekkefølge",
  "exercise.next": "neste",
  "exercise.you": "Du",
  "exercise.right": "Godt spilt!",
  "exercise.wrong": "Det finnes et bedre trekk",
  "exercise.unweighed": "Det er så langt unna at professoren ikke har regnet på det.",
  "exercise.yours": "Ditt trekk: {move}",
  "exercise.best": "Best: {move}",
  "exercise.proved": "Dette svaret er bevist.",
};

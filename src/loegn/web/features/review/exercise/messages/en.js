/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "exercise.title": "Choose anew",
  "exercise.again": "Choose again",
  "exercise.done": "Back to the review",
  "exercise.rivals": "The others, in the order of play",
  "exercise.next": "next",
  "exercise.you": "You",
  "exercise.right": "Well played!",
  "exercise.wrong": "There is a better move",
  "exercise.unweighed": "That is so far off that the professor did not weigh it.",
  "exercise.yours": "Your move: {move}",
  "exercise.best": "Best: {move}",
  "exercise.proved": "This answer is proved.",
};

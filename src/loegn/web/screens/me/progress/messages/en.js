/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "me.progress": "Your progress",
  "me.progress.game": "Game",
  "me.progress.none": "Finish a game, and the professor chalks up here what your decisions cost.",
  "me.progress.failed": "The slate cannot be fetched just now. Trying again.",
  "me.progress.pending": {
    one: "The professor is going through your games. One to go.",
    other: "The professor is going through your games. {count} to go.",
  },
  "me.progress.early": {
    one: "Your first game is on the slate. Play more to see if you improve.",
    other: "{count} games are too few to tell if you are improving.",
  },
  "me.progress.trend.better": "You are improving: from {before} down to {after} points a decision.",
  "me.progress.trend.steady":
    "No clear change: {before} points a decision before, and {after} lately.",
  "me.progress.trend.worse": "You have slipped: from {before} up to {after} points a decision.",
  "me.progress.caption": "Points lost per decision. Lower is better.",
  "me.progress.chart": "Game by game, oldest first: {costs}",
  "me.progress.key":
    "Each dot is a game, and the line is the average of five. The professor is at 0.",
  "me.progress.key.dice": "A point is a 1% chance of losing the game.",
  "me.progress.key.cards": "A point is a 1% chance of winning, reckoned as at a table of four.",
  "me.progress.picked": {
    one: "{day}: {points} points in one decision",
    other: "{day}: {points} points each in {count} decisions",
  },
  "me.progress.earlier": "Earlier game",
  "me.progress.later": "Later game",
  "me.progress.review": "See its review",
  "me.progress.habit": "Your most expensive habit",
  "me.progress.habit.toll": "{times} times in your last {games} games, for {points} points a game.",
  "me.progress.habit.train": "Train it with puzzles",
  "me.progress.habit.wanted": {
    one: "After one more game, the professor looks for your most expensive habit.",
    other: "After {count} more games, the professor looks for your most expensive habit.",
  },
  "me.progress.habit.none": "No one habit stands out in your latest games.",
};

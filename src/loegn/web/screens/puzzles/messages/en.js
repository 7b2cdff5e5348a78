/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "puzzles.daily": "Today’s puzzle",
  "puzzles.dated": "Puzzle of {date}",
  "puzzles.linked": "A puzzle for you",
  "puzzles.own": "From your own game",
  "puzzles.own.about": "find a better move this time",
  "puzzles.level": "level {level} of 5",
  "puzzles.days": { one: "day", other: "days" },
  "puzzles.tomorrow": "A new one tomorrow!",
  "puzzles.rated": "Rating {rating} ({change})",
  "puzzles.standing": "Your rating is {rating}, which is level {level}.",
  "puzzles.next": "Next puzzle",
  "puzzles.skip": "Skip this one",
  "puzzles.share": "Pass it on",
  "puzzles.share.about": "The link opens this puzzle, and does not give the answer away.",
  "puzzles.both": "Both",
  "puzzles.any": "All kinds of puzzle",
  "puzzles.none":
    "No puzzles are saved on this phone yet. They come by themselves when there is a network.",
  "puzzles.none.theme": "There are no puzzles on this theme here.",

  "puzzles.theme.lift_or_raise": "Lift or raise",
  "puzzles.theme.staircase": "The staircase",
  "puzzles.theme.reading": "Reading the others",
  "puzzles.theme.bluff": "When to bluff",
  "puzzles.theme.counting": "Counting cards",
  "puzzles.theme.last_card": "The last card",
};

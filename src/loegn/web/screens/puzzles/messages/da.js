/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "puzzles.daily": "Dagens opgave",
  "puzzles.dated": "Opgaven for {date}",
  "puzzles.linked": "En opgave til dig",
  "puzzles.own": "Fra dit eget spil",
  "puzzles.own.about": "find et bedre træk denne gang",
  "puzzles.level": "niveau {level} af 5",
  "puzzles.days": { one: "dag", other: "dage" },
  "puzzles.tomorrow": "Der kommer en ny i morgen!",
  "puzzles.rated": "Rating {rating} ({change})",
  "puzzles.standing": "Din rating er {rating}, og det er niveau {level}.",
  "puzzles.next": "Næste opgave",
  "puzzles.skip": "Spring over",
  "puzzles.share": "Send videre",
  "puzzles.share.about": "Linket åbner denne opgave og røber ikke svaret.",
  "puzzles.both": "Begge",
  "puzzles.any": "Alle slags opgaver",
  "puzzles.none":
    "Der er endnu ingen opgaver gemt på telefonen. De kommer af sig selv, når der er net.",
  "puzzles.none.theme": "Her er ingen opgaver om dette emne.",

  "puzzles.theme.lift_or_raise": "Løft eller byd over",
  "puzzles.theme.staircase": "Trappen",
  "puzzles.theme.reading": "Læs de andre",
  "puzzles.theme.bluff": "Hvornår man bluffer",
  "puzzles.theme.counting": "Tæl kortene",
  "puzzles.theme.last_card": "Det sidste kort",
};

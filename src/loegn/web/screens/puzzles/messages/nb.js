/** @type {import("../../../lib/i18n.js").Catalogue} */
export default {
  "puzzles.daily": "Dagens oppgave",
  "puzzles.dated": "Oppgaven for {date}",
  "puzzles.linked": "En oppgave til deg",
  "puzzles.own": "Fra ditt eget spill",
  "puzzles.own.about": "finn et bedre trekk denne gangen",
  "puzzles.level": "nivå {level} av 5",
  "puzzles.days": { one: "dag", other: "dager" },
  "puzzles.tomorrow": "Det kommer en ny i morgen!",
  "puzzles.rated": "Rating {rating} ({change})",
  "puzzles.standing": "Ratingen din er {rating}, og det er nivå {level}.",
  "puzzles.next": "Neste oppgave",
  "puzzles.skip": "Hopp over",
  "puzzles.share": "Send videre",
  "puzzles.share.about": "Lenken åpner denne oppgaven og røper ikke svaret.",
  "puzzles.both": "Begge",
  "puzzles.any": "Alle slags oppgaver",
  "puzzles.none":
    "Ingen oppgaver er lagret på mobilen ennå. De kommer av seg selv når du har nett.",
  "puzzles.none.theme": "Her er det ingen oppgaver om dette temaet.",

  "puzzles.theme.lift_or_raise": "Løft eller by over",
  "puzzles.theme.staircase": "Trappa",
  "puzzles.theme.reading": "Les de andre",
  "puzzles.theme.bluff": "Når man bløffer",
  "puzzles.theme.counting": "Tell kortene",
  "puzzles.theme.last_card": "Det siste kortet",
};

/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "me.progress": "Framgangen din",
  "me.progress.game": "Spill",
  "me.progress.none":
    "Spill ferdig et spill, så kritter professoren opp her hva trekkene dine koster.",
  "me.progress.failed": "Tavla kan ikke hentes akkurat nå. Vi prøver igjen.",
  "me.progress.pending": {
    one: "Professoren går gjennom spillene dine. Han har ett igjen.",
    other: "Professoren går gjennom spillene dine. Han har {count} igjen.",
  },
  "me.progress.early": {
    one: "Det første spillet ditt står på tavla. Spill flere, og se om du blir bedre.",
    other: "{count} spill er for få til å si om du blir bedre.",
  },
  "me.progress.trend.better": "Du blir bedre: fra {before} ned til {after} poeng per trekk.",
  "me.progress.trend.steady":
    "Ingen klar endring: {before} poeng per trekk før, og {after} i det siste.",
  "me.progress.trend.worse": "Du taper mer enn før: fra {before} opp til {after} poeng per trekk.",
  "me.progress.caption": "Tapte poeng per trekk. Lavere er bedre.",
  "me.progress.chart": "Spill for spill, med det eldste først: {costs}",
  "me.progress.key": "Hver prikk er et spill, og linja er snittet av fem. Professoren ligger på 0.",
  "me.progress.key.dice": "Ett poeng er 1 % fare for å tape spillet.",
  "me.progress.key.cards": "Ett poeng er 1 % sjanse til å vinne, regnet som ved et bord med fire.",
  "me.progress.picked": {
    one: "{day}: {points} poeng i ett trekk",
    other: "{day}: {points} poeng i snitt over {count} trekk",
  },
  "me.progress.earlier": "Forrige spill",
  "me.progress.later": "Neste spill",
  "me.progress.review": "Se gjennomgangen",
  "me.progress.habit": "Den dyreste vanen din",
  "me.progress.habit.toll":
    "{times} ganger i de siste {games} spillene, for {points} poeng per spill.",
  "me.progress.habit.train": "Øv på det med oppgaver",
  "me.progress.habit.wanted": {
    one: "Etter ett spill til ser professoren etter den dyreste vanen din.",
    other: "Etter {count} spill til ser professoren etter den dyreste vanen din.",
  },
  "me.progress.habit.none": "Ingen enkelt vane skiller seg ut i de siste spillene dine.",
};

/** @type {import("../../../../lib/i18n.js").Catalogue} */
export default {
  "me.progress": "Dine fremskridt",
  "me.progress.game": "Spil",
  "me.progress.none": "Spil et spil færdigt, så kridter professoren op her, hvad dine træk koster.",
  "me.progress.failed": "Tavlen kan ikke hentes lige nu. Vi prøver igen.",
  "me.progress.pending": {
    one: "Professoren ser dine spil igennem. Han mangler ét.",
    other: "Professoren ser dine spil igennem. Han mangler {count}.",
  },
  "me.progress.early": {
    one: "Dit første spil står på tavlen. Spil flere, og se, om du bliver bedre.",
    other: "{count} spil er for få til at sige, om du bliver bedre.",
  },
  "me.progress.trend.better": "Du bliver bedre: fra {before} ned til {after} point pr. træk.",
  "me.progress.trend.steady":
    "Ingen klar ændring: {before} point pr. træk før, og {after} på det seneste.",
  "me.progress.trend.worse": "Det går tilbage: fra {before} op til {after} point pr. træk.",
  "me.progress.caption": "Tabte point pr. træk. Lavere er bedre.",
  "me.progress.chart": "Spil for spil, med det ældste først: {costs}",
  "me.progress.key": "Hver prik er et spil, og linjen er snittet af fem. Professoren ligger på 0.",
  "me.progress.key.dice": "Et point er 1 % risiko for at tabe spillet.",
  "me.progress.key.cards": "Et point er 1 % chance for at vinde, regnet som ved et bord med fire.",
  "me.progress.picked": {
    one: "{day}: {points} point i ét træk",
    other: "{day}: {points} point i snit over {count} træk",
  },
  "me.progress.earlier": "Forrige spil",
  "me.progress.later": "Næste spil",
  "me.progress.review": "Se gennemgangen",
  "me.progress.habit": "Din dyreste vane",
  "me.progress.habit.toll":
    "{times} gange i dine seneste {games} spil, for {points} point pr. spil.",
  "me.progress.habit.train": "Træn det med opgaver",
  "me.progress.habit.wanted": {
    one: "Efter ét spil til leder professoren efter din dyreste vane.",
    other: "Efter {count} spil til leder professoren efter din dyreste vane.",
  },
  "me.progress.habit.none": "Ingen enkelt vane skiller sig ud i dine seneste spil.",
};

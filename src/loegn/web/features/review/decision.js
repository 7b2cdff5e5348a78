/** The professor's note on one decision. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { portrait } from "../../ui/regulars/index.js";
import { optionFor, optionList, reasonInWords } from "./explanation.js";
import { bill, gradeStamp, markOf, percent } from "./figures.js";

/** @import { Children } from "../../lib/dom.js" */
/** @import { Decision, Moment, Study } from "../../games/contracts/review.js" */

/**
 * The grade, why it was given, and the other moves.
 * @param {Study} study
 * @param {Moment} moment
 * @param {Decision} decision
 * @param {Children} offers What the reader can do about it.
 */
export function decisionNote(study, moment, decision, offers) {
  const { move, options, grade, fault } = decision;
  const { game, narrator, company } = study;
  const { facing, glance } = narrator.situation(moment, company);
  const { who, name } = reviewed(study);
  const made = optionFor(options, move);
  const kind = grade === "good" ? "leak" : "fault";
  return h(
    "div",
    { class: "review-slip review-decision" },
    h(
      "div",
      { class: "review-slip-head" },
      portrait("hard"),
      h("h3", {}, facing, glance && h("span", { class: "review-glance" }, glance)),
      gradeStamp(markOf(decision)),
    ),
    made && h("p", { class: "review-reason" }, reasonInWords(game, narrator, made.reason)),
    optionList(game, narrator, options, move, t(`review.made.${who}`, { name })),
    offers,
    fault &&
      h("p", { class: "aside" }, t(`review.${kind}`, { habit: t(`${game}.habit.${fault}`) })),
  );
}

/**
 * What the grade goes by.
 * @param {Study} study
 * @param {Moment} moment
 * @param {Decision} decision
 */
export function groundsNote(study, moment, { chance, reading, solved }) {
  const { game, narrator, company } = study;
  const { known, subject } = narrator.situation(moment, company);
  const { who, name } = reviewed(study);
  const chances = (chance ?? reading) !== null && [
    h("h3", {}, t("review.chance", { subject })),
    bill([
      chance !== null && [t(`${game}.review.alone`), percent(chance)],
      reading !== null && [t("review.reading"), percent(reading)],
    ]),
  ];
  return h(
    "div",
    { class: "review-slip review-grounds" },
    h("h3", {}, t(`review.known.${who}`, { name })),
    h("p", {}, known.join(" ")),
    chances,
    h("p", { class: "aside" }, solved && `${t("review.solved")} `, t("review.estimate")),
  );
}

/**
 * Which of a message's two forms fits the reviewed seat, and the name to put in it.
 * @param {Study} study
 */
export function reviewed({ seat, names, company }) {
  return { who: seat === company.mySeat ? "you" : "other", name: names[seat] };
}

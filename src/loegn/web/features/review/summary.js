/** The first page: the habits, the turning points, and luck kept apart from skill. */

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { reviewed } from "./decision.js";
import { bill, gradeStamp, markOf, points } from "./figures.js";
import { balance } from "./findings.js";
import { habitsNote } from "./habits.js";

/** @import { Decision, Study } from "../../games/contracts/review.js" */

const GRADES = /** @type {const} */ (["good", "leak", "slip", "mistake", "blunder"]);

/**
 * @param {Study} study
 * @param {(place: number) => void} goTo
 */
export function summary(study, goTo) {
  const turns = study.turning_points.map((place, rank) =>
    h("li", {}, turningPoint(study, place, rank + 1, goTo)),
  );
  return [
    habitsNote(study, goTo),
    turns.length > 0 && h("ol", { class: "review-turns" }, turns),
    h(
      "div",
      { class: "review-slip review-ledger" },
      h("h3", {}, t("review.luck_and_skill")),
      ledger(study),
      -study.skill > study.start && h("p", {}, t("review.overdrawn")),
      gradeCounts(study),
      h("p", { class: "aside" }, t("review.estimate"), " ", t("review.points")),
    ),
  ];
}

/**
 * @param {Study} study
 * @param {number} place
 * @param {number} rank
 * @param {(place: number) => void} goTo
 */
function turningPoint(study, place, rank, goTo) {
  const { narrator, company, moments } = study;
  const { move, best, cost, grade } = /** @type {Decision} */ (moments[place].decision);
  const { facing } = narrator.situation(moments[place], company);
  const { who, name } = reviewed(study);
  const line = (/** @type {string} */ label, /** @type {unknown} */ one) =>
    h("span", {}, `${label}: `, h("b", {}, narrator.moveInWords(one)));
  return h(
    "button",
    { class: "review-slip review-turn", type: "button", onclick: () => goTo(place) },
    h(
      "span",
      { class: "review-slip-head" },
      h("span", { class: "review-pin" }, rank),
      h("strong", {}, facing),
      gradeStamp(grade),
    ),
    line(t(`review.chose.${who}`, { name }), move),
    line(t("review.better"), best),
    h("span", { class: "aside" }, t("review.turn", { number: place + 1, points: points(cost) })),
  );
}

/** @param {Study} study */
function ledger(study) {
  const { game } = study;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const chance = new Intl.NumberFormat(language(), { ...digits, style: "percent" });
  const change = new Intl.NumberFormat(language(), { ...digits, signDisplay: "exceptZero" });
  const [start, skill, luck, others, end] = balance(study);
  return bill([
    [t("review.start"), chance.format(start)],
    [t("review.skill"), change.format(100 * skill)],
    [t(`${game}.review.luck`), change.format(100 * luck)],
    [t("review.others"), change.format(100 * others)],
    [t("review.end"), chance.format(end)],
  ]);
}

/** @param {Study} study */
function gradeCounts({ moments }) {
  const grades = moments.flatMap(({ decision }) => (decision ? markOf(decision) : []));
  const counts = GRADES.map((grade) => {
    const { length } = grades.filter((given) => given === grade);
    return length > 0 && h("li", {}, `${length} × `, gradeStamp(grade));
  });
  return grades.length > 0 && h("ul", { class: "review-grades" }, counts);
}

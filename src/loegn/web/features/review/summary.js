/** The first page: the turning points, then luck kept apart from skill. */

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { alternatives } from "./decision.js";
import { bill, costInWords, gradeStamp, percent } from "./figures.js";

/** @import { Decision, Grade, Study } from "../../games/contracts/review.js" */

/** @type {Grade[]} */
const GRADES = ["good", "slip", "mistake", "blunder"];

/**
 * @param {Study} study
 * @param {(place: number) => void} goTo
 */
export function summary(study, goTo) {
  const grades = study.moments.flatMap(({ decision }) => decision?.grade ?? []);
  const turns = study.turning_points.map((place, rank) =>
    h(
      "li",
      {},
      turningPoint(study, place, rank + 1, () => goTo(place)),
    ),
  );
  const none = grades.length ? t("review.no_faults") : t("review.no_decisions");
  return [
    turns.length
      ? h("ol", { class: "review-turns" }, turns)
      : h("p", { class: "review-slip review-praise" }, none),
    h(
      "div",
      { class: "review-slip" },
      h("h3", {}, t("review.luck_and_skill")),
      ledger(study),
      gradeCounts(grades),
      h("p", { class: "aside" }, t("review.estimate"), " ", t("review.points")),
    ),
  ];
}

/**
 * @param {Study} study
 * @param {number} place
 * @param {number} rank
 * @param {() => void} onclick
 */
function turningPoint(study, place, rank, onclick) {
  const moment = study.moments[place];
  const decision = /** @type {Decision} */ (moment.decision);
  const { facing } = study.narrator.situation(moment, study.company);
  const lines = alternatives(study, decision).map(([label, move]) =>
    h("span", {}, `${label}: `, h("b", {}, move)),
  );
  const where = t("review.move", { number: place + 1 });
  return h(
    "button",
    { class: "review-slip review-turn", type: "button", onclick },
    h(
      "span",
      { class: "review-slip-head" },
      h("span", { class: "review-pin" }, rank),
      h("strong", {}, facing),
      gradeStamp(decision.grade),
    ),
    lines,
    h("span", { class: "aside" }, `${where} · ${costInWords(decision.cost)} →`),
  );
}

/** @param {Study} study */
function ledger({ start, skill, luck }) {
  const { format } = new Intl.NumberFormat(language(), { signDisplay: "exceptZero" });
  const points = (/** @type {number} */ share) => Math.round(100 * share);
  const end = start + skill + luck;
  // Luck takes the rounding, so that the bill adds up as it is written.
  const rest = points(end) - points(start) - points(skill);
  return bill([
    [t("review.start"), percent(start)],
    [t("review.skill"), format(points(skill))],
    [t("review.luck"), format(rest)],
    [t("review.end"), percent(end)],
  ]);
}

/** @param {Grade[]} grades */
function gradeCounts(grades) {
  const counts = GRADES.map((grade) => {
    const { length } = grades.filter((given) => given === grade);
    return length > 0 && h("li", {}, `${length} × `, gradeStamp(grade));
  });
  return grades.length > 0 && h("ul", { class: "review-grades" }, counts);
}

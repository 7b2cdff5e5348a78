/** Chances, costs and grades, as they are written down. */

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";

/** The marks of a chess annotator, so that a grade has a shape as well as a word. */
const MARKS = { good: "✓", leak: "·", slip: "?!", mistake: "?", blunder: "??" };

/**
 * Only a certainty is written as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const { format } = new Intl.NumberFormat(language(), { style: "percent" });
  if (chance > 1e-9 && chance < 0.005) return `<${format(0.01)}`;
  if (chance >= 0.995 && chance < 1 - 1e-9) return `>${format(0.99)}`;
  return format(Math.abs(chance));
}

/** @param {number} count */
export function decimal(count) {
  return new Intl.NumberFormat(language(), { maximumFractionDigits: 1 }).format(count);
}

/**
 * Percentage points, to the tenth that a grade goes by.
 * @param {number} share
 */
export function points(share) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return new Intl.NumberFormat(language(), digits).format(100 * share);
}

/**
 * A move that cost anything is not called good, though it be too little for a slip.
 * @param {import("../../games/contracts/review.js").Decision} decision
 */
export function markOf({ grade, cost }) {
  return grade === "good" && cost ? "leak" : grade;
}

/** @param {keyof typeof MARKS} grade */
export function gradeStamp(grade) {
  const mark = h("span", { "aria-hidden": "true" }, MARKS[grade], " ");
  return h("b", { class: "review-stamp", "data-grade": grade }, mark, t(`review.grade.${grade}`));
}

/**
 * Lines as on a bar bill.
 * @param {([label: string, value: import("../../lib/dom.js").Children] | false)[]} lines
 */
export function bill(lines) {
  const rows = lines.map(
    (line) => line && h("div", {}, h("dt", {}, line[0]), h("dd", {}, line[1])),
  );
  return h("dl", { class: "review-bill" }, rows);
}

/** The professor's word on the whole game: praise, or the habits that cost most. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/navigate.js";
import { button } from "../../ui/controls.js";
import { portrait } from "../../ui/regulars/index.js";
import { gradeStamp, points } from "./figures.js";
import { habitsToName, worstOf } from "./findings.js";

/** @import { Habit, Study } from "../../games/contracts/review.js" */

/**
 * @param {Study} study
 * @param {(place: number) => void} goTo
 */
export function habitsNote(study, goTo) {
  const { game, verdict, skill, turning_points } = study;
  const [first, ...further] = habitsToName(study);
  if (!first) return h("p", { class: "review-slip review-praise" }, praise(study));
  const name = (/** @type {Habit} */ { fault }) => t(`${game}.habit.${fault}`);
  const puzzles = `/puzzles?${new URLSearchParams({ theme: first.theme, game })}`;
  const total = t(turning_points.length ? "review.total" : "review.total.leaks", {
    points: points(-skill),
  });
  return h(
    "div",
    { class: "review-slip review-habits" },
    h(
      "div",
      { class: "review-slip-head" },
      portrait("hard"),
      h("h3", {}, h("small", {}, t("review.habit.first")), " ", name(first)),
    ),
    h("p", {}, h("b", {}, toll(first)), " ", t(`${game}.habit.${first.fault}.advice`)),
    h(
      "div",
      { class: "review-offers" },
      button(t("review.habit.show"), () => goTo(worstOf(study, first.fault))),
      button(t("review.habit.train"), () => navigate(puzzles), { class: "primary" }),
    ),
    further.map((habit) =>
      h("p", {}, t("review.habit.further"), " ", h("b", {}, name(habit)), ". ", toll(habit)),
    ),
    h("p", { class: "review-total" }, total, " ", gradeStamp(verdict)),
  );
}

/** @param {Study} study */
function praise({ moments, skill }) {
  if (!moments.some(({ decision }) => decision)) return t("review.no_decisions");
  return skill ? t("review.few_faults", { points: points(-skill) }) : t("review.no_faults");
}

/** @param {Habit} habit */
function toll({ times, cost }) {
  return t("review.habit.toll", { count: times, points: points(cost) });
}

/** The professor's slip on a move that was chosen anew. */

import { h } from "../../../lib/dom.js";
import { hasMessage, t } from "../../../lib/i18n.js";
import { portrait } from "../../../ui/regulars/index.js";
import { optionFor, optionList, reasonInWords } from "../explanation.js";
import { gradeStamp } from "../figures.js";

/** @import { Option } from "../../../net/wire.js" */

/**
 * Any good move does, since the best play is often a mix.
 * @param {Option[]} options
 * @param {unknown} move
 */
export function solves(options, move) {
  return optionFor(options, move)?.grade === "good";
}

/**
 * @param {import("./exercise.js").Task} task
 * @param {import("../../../games/contracts/review.js").Narrator} narrator
 * @param {unknown} move
 */
export function answerSlip({ game, options, solved }, narrator, move) {
  const made = optionFor(options, move);
  const right = solves(options, move);
  const [best] = options;
  // A puzzle that an earlier release saved may have a reason that this one has no words for.
  const why = (/** @type {Option} */ { reason }) =>
    reason.clauses.every((clause) => hasMessage(`${game}.why.${clause}`)) &&
    reasonInWords(game, narrator, reason);
  const whyYours = made ? why(made) : t("exercise.unweighed");
  // To doubt and to let pass are often decided by the same figures.
  const saidBelow = !right && whyYours === why(best);
  return h(
    "div",
    { class: "review-slip exercise-answer" },
    h(
      "div",
      { class: "review-slip-head" },
      portrait("hard"),
      h("h2", { tabindex: -1 }, right ? t("exercise.right") : t("exercise.wrong")),
      made && gradeStamp(made.grade),
    ),
    h("h3", {}, t("exercise.yours", { move: narrator.moveInWords(move) })),
    !saidBelow && h("p", {}, whyYours),
    !right && [
      h("h3", {}, t("exercise.best", { move: narrator.moveInWords(best.move) })),
      h("p", {}, why(best)),
    ],
    optionList(game, narrator, options, move),
    solved && h("p", { class: "aside" }, t("exercise.proved")),
  );
}

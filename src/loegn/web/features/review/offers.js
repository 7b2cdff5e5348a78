/** What the reader can do about a marked decision. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { explain } from "../../net/refusal.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { tryAgain } from "./exercise/index.js";
import { playOn } from "./practice.js";

/** @import { Decision, Study } from "../../games/contracts/review.js" */

/**
 * @param {Study} study
 * @param {number} place
 * @param {Decision} decision
 */
export function offers({ game, names, seat, moments, source }, place, { grade, options, solved }) {
  if (grade === "good") return null;
  const { view, face_up } = moments[place];
  const task = { game, view, names, own: face_up[seat], options, solved };
  const chooseAnew = () => tryAgain(task).catch((failure) => toast(explain(failure)));
  return h(
    "div",
    { class: "review-offers" },
    button(t("review.try_again"), chooseAnew, { class: "primary" }),
    button(t("review.play_on"), () => playOn({ game: source, seat, place })),
  );
}

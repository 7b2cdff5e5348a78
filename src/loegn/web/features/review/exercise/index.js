/** Choosing a move and being judged: from the review, or in a puzzle. */

import { loadAssets } from "../../../lib/assets.js";
import { t } from "../../../lib/i18n.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { loadNarrator } from "../explanation.js";
import { Exercise } from "./exercise.js";

/** @import { Host, Task } from "./exercise.js" */

/**
 * @param {Task} task
 * @param {Host} host
 */
export async function loadExercise(task, host) {
  const folder = new URL(`../../../games/${task.game}/review/position/`, import.meta.url);
  // The game's own styles come first, so that these may override them.
  const narrator = await loadNarrator(task.game);
  const [stager] = await Promise.all([
    import(new URL("index.js", folder).href),
    loadAssets(new URL("./", import.meta.url)),
    loadAssets(folder),
  ]);
  return new Exercise(task, { stager, narrator }, host);
}

/**
 * Opens a sheet in which one may choose as often as one likes.
 * @param {Task} task
 */
export async function tryAgain(task) {
  /** @type {Exercise} */
  const exercise = await loadExercise(task, {
    onward: (right) => [
      button(t("exercise.again"), () => exercise.ask(), { class: right ? "" : "primary" }),
      button(t("exercise.done"), () => sheet.close(), { class: right ? "primary" : "" }),
    ],
  });
  const sheet = openSheet(t("exercise.title"), exercise.element);
  sheet.classList.add("exercise-sheet");
  return sheet;
}

/** Choosing a move and being judged: from the review, or in a puzzle. */

import { loadAssets } from "../../../lib/assets.js";
import { t } from "../../../lib/i18n.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { loadNarrator } from "../explanation.js";
import { Exercise } from "./exercise.js";

/** @import { Host, Task } from "./exercise.js" */

/**
 * @param {string} game
 * @returns {Promise<(task: Task, host: Host) => Exercise>} What sets one up.
 */
export async function loadExercise(game) {
  const folder = new URL(`../../../games/${game}/review/position/`, import.meta.url);
  // The game's own styles come first, so that these may override them.
  const narrator = await loadNarrator(game);
  const [stager] = await Promise.all([
    import(new URL("index.js", folder).href),
    loadAssets(new URL("./", import.meta.url)),
    loadAssets(folder),
  ]);
  return (task, host) => new Exercise(task, { stager, narrator }, host);
}

/**
 * Opens a sheet in which one may choose as often as one likes.
 * @param {Task} task
 */
export async function tryAgain(task) {
  const setUp = await loadExercise(task.game);
  /** @type {Exercise} */
  const exercise = setUp(task, {
    onward: (right) => [
      button(t("exercise.again"), () => exercise.ask(), { class: right ? "" : "primary" }),
      button(t("exercise.done"), () => sheet.close(), { class: right ? "primary" : "" }),
    ],
  });
  const sheet = openSheet(t("exercise.title"), exercise.element);
  sheet.classList.add("exercise-sheet");
  return sheet;
}

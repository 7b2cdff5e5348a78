/** Playing on from a decision, at a practice table. */

import { asPlayer } from "../../device/player.js";
import { t } from "../../lib/i18n.js";
import { tablePath } from "../../lib/navigate.js";
import { layPractice } from "../../net/api.js";
import { layMyPractice } from "../../net/players.js";
import { explain } from "../../net/refusal.js";
import { ignoreSecondTap } from "../../ui/double-tap.js";
import { toast } from "../../ui/toast.js";

/** @import { MyGame, Seated } from "../../net/wire.js" */

/** @typedef {{code: string, number: number, you: number | null, token?: string}} TablesGame */

/**
 * @typedef {object} Retake
 * @property {TablesGame | MyGame} game As `openReview` or `reviewMyGame` takes it.
 * @property {number} seat The one that is reviewed.
 * @property {number} place The decision's, among the review's moments.
 */

/** @typedef {Seated & {retake: Retake}} PracticeSeat */

let isLaying = false;

/**
 * Lays the table and goes there, or says why it could not. It never rejects.
 * @param {Retake} retake
 */
export async function playOn(retake) {
  if (isLaying) return;
  isLaying = true;
  const from = location.pathname;
  try {
    const seat = await lay(retake);
    if (location.pathname === from) goTo({ ...seat, retake });
  } catch (failure) {
    toast(explain(failure));
  } finally {
    isLaying = false;
  }
}

/**
 * Only the tab's history holds such a seat, so it is in no list of the device's tables.
 * @returns {PracticeSeat | undefined}
 */
export function practiceSeat() {
  return history.state?.retake ? history.state : undefined;
}

/** @param {Retake} retake */
function lay({ game, seat, place }) {
  // Nothing ties the table to the player, so it must not hold a name that could need erasing.
  const order = { name: t("name.you"), place };
  return "id" in game
    ? asPlayer((token) => layMyPractice(token, game.id, seat, order))
    : layPractice(game.code, game.number, seat, order, game.token);
}

/**
 * One practice takes the place of another, so that one step back always leads out.
 * @param {PracticeSeat} seat
 */
function goTo(seat) {
  ignoreSecondTap();
  history[practiceSeat() ? "replaceState" : "pushState"](seat, "", tablePath(seat.code));
  dispatchEvent(new PopStateEvent("popstate"));
}

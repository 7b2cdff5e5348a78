/** The evening in chalk: who bluffed most, and who saw through the others. */

import { h } from "../../lib/dom.js";
import { listOf, t } from "../../lib/i18n.js";

/** @import { Evening, Honours } from "../../games/contracts/review.js" */

/** @param {Evening["honours"]} honours */
export function honoursBoard(honours) {
  const boards = Object.entries(honours).map(([game, titles]) => board(game, titles));
  return boards.length ? boards : h("p", { class: "review-slip" }, t("review.no_moves"));
}

/**
 * @param {string} game
 * @param {Honours} honours
 */
function board(game, { players, bluffers, challengers }) {
  /**
   * @param {"bluffs" | "challenges"} kind
   * @param {number[]} holders A tie shares the title.
   */
  const title = (kind, holders) =>
    h(
      "div",
      {},
      h("dt", {}, t(`${game}.review.${kind}.title`)),
      h("dd", {}, listOf(holders.map((holder) => players[holder].name)) || t("review.nobody")),
    );
  const headings = [
    t("review.pick.player"),
    t(`${game}.review.bluffs`),
    t(`${game}.review.challenges`),
  ];
  const rows = players.map(({ name, bluffs, claims, right, challenges }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      share(bluffs, claims),
      share(right, challenges),
    ),
  );
  return h(
    "div",
    { class: "review-honours slate" },
    h("h3", {}, t(`game.${game}.name`)),
    h("dl", {}, title("bluffs", bluffers), title("challenges", challengers)),
    h(
      "table",
      { class: "chalkboard" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows),
    ),
    h("p", { class: "chalk-note" }, t(`${game}.review.counting`), " ", t("review.by_share")),
  );
}

/**
 * @param {number} hits
 * @param {number} tries
 */
function share(hits, tries) {
  return h("td", {}, tries ? t("review.share", { hits, tries }) : "–");
}

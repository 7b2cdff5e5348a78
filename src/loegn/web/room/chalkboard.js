/** The board: a line in chalk for everyone who has been at the table. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {import("./visit.js").Visit} visit */
export function chalkboard(visit) {
  const { people, setup } = visit.table;
  const game = visit.game(setup.game);
  const lines = people.map(({ name, marks, gone }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name), gone && h("small", {}, t("board.gone"))),
      h("td", {}, game.marksCell(marks)),
    ),
  );
  const clean = people.every(({ marks }) => !Object.values(marks).some(Boolean));
  return [
    h("table", { class: "chalkboard" }, h("tbody", {}, lines)),
    clean && h("p", { class: "chalk-note" }, t("board.clean")),
  ];
}

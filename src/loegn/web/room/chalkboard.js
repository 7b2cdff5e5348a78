/** The board: a line in chalk for everyone who has been at the table. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {import("./visit.js").Visit} visit */
export function chalkboard(visit) {
  const { people } = visit.table;
  const games = visit.boardGames;
  const heads = games.map((game) => h("th", { scope: "col" }, t(`game.${game}.name`)));
  const lines = people.map(({ name, marks, gone }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name), gone && h("small", {}, t("board.gone"))),
      games.map((game) => h("td", {}, visit.game(game).marksCell(marks))),
    ),
  );
  const clean = people.every(({ marks }) => !Object.values(marks).some(Boolean));
  return [
    h(
      "table",
      { class: "chalkboard" },
      h("thead", {}, h("tr", {}, h("td"), heads)),
      h("tbody", {}, lines),
    ),
    clean && h("p", { class: "chalk-note" }, t("board.clean")),
  ];
}

/** The screen's addresses: `/puzzles/DATE/ID`, with either or neither, and `?theme=&game=`. */

import { GAMES } from "../../games/index.js";
import { hasMessage } from "../../lib/i18n.js";

/** @param {{pathname: string, search: string}} address */
export function readAddress({ pathname, search }) {
  const query = new URLSearchParams(search);
  const theme = query.get("theme") ?? "";
  const date = pathname.match(/\d{4}-\d\d-\d\d/)?.[0];
  return {
    date: date && !Number.isNaN(Date.parse(date)) ? date : undefined,
    id: pathname.match(/\/([\da-f]+)\/?$/)?.[1],
    game: GAMES.find((game) => game === query.get("game")),
    theme: hasMessage(`puzzles.theme.${theme}`) ? theme : undefined,
  };
}

/** @param {import("./controller.js").Turn} turn */
export function pathOf({ date, puzzle }) {
  return date ? `/puzzles/${date}/${puzzle.id}` : `/puzzles/${puzzle.id}`;
}

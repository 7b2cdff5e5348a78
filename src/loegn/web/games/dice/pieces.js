/** Dice and bids as drawings. Screen readers skip them; whoever places one supplies the words. */

import { h, svg } from "../../lib/dom.js";

export const ANY_FACE = 0;

/** Cells of a three-by-three grid, in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face "Of a kind" is drawn as an equals sign. */
export function die(face) {
  const marks =
    face === ANY_FACE
      ? [svg("path", { d: "M6 7.5h8M6 12.5h8" })]
      : PIPS[face].map((cell) => pip(cell, face === 1 ? 2.7 : 1.85));
  return h(
    "span",
    { class: "die", "data-face": face, "aria-hidden": "true" },
    svg("svg", { viewBox: "0 0 20 20" }, marks),
  );
}

/**
 * A count beside a die.
 * @param {import("./types.js").Bid} bid
 */
export function bidInPips({ count, face }) {
  return h("span", { class: "bid-in-pips", "aria-hidden": "true" }, h("b", {}, count), die(face));
}

/**
 * @param {number} cell
 * @param {number} r
 */
function pip(cell, r) {
  return svg("circle", { cx: 5.3 + 4.7 * (cell % 3), cy: 5.3 + 4.7 * Math.floor(cell / 3), r });
}

/** A card's face, drawn on a grid of 100 by 140 with the origin in its middle. */

import { svg } from "../../lib/dom.js";
import { indexOf } from "./words.js";

/** @type {Record<string, string>} */
const SUITS = {
  C: "M-1 2A4.7 4.7 0 11-3.4-2.3A4.8 4.8 0 113.4-2.3A4.7 4.7 0 111 2Q1 8 4 10H-4Q-1 8-1 2z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  H: "M0 10C-3 4-9.5 1-9.5-4.5-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.5 9.5 1 3 4 0 10z",
  S: "M0-10.5C3-5 9-2.5 9 2.5 9 7.5 2.5 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-2.5 8-9 7.5-9 2.5-9-2.5-3-5 0-10.5z",
};

/** The heights of the pips in each of the two outer columns, and in the middle one. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-42, -14, 14, 42], [0]],
  T: [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
});
const COLUMN = 15;

/** The upper half of a court figure, as paths by their paint, from the back to the front. */
const BUST = {
  robe: "M-26 0v-9q4-9 17-12H9q13 3 17 12v9z",
  gold: "M-12-20L-3 0h6l9-20-5-1L0-6l-7-15zM-23 0v-9l3-3V0zM23 0v-9l-3-3V0z",
  skin: "M-9-42H9v12q-1 8-5 9l-4 7-4-7q-4-1-5-9z",
};
const FEATURES = "M-6-36q2-1.5 4 0M2-36q2-1.5 4 0M-4-33.5h.1M4-33.5h.1M0-34l-1 5h2M-2-26q2 1 4 0";
/** @type {Record<string, Record<string, string>>} */
const COURT = {
  J: {
    hair: "M-9-42q-7 8-4 16h5v-13H8v13h5q3-8-4-16z",
    suit: "M-12-40q-7-10 8-12 20-2 17 7l-2 5z",
    gold: "M-12-42h24v3h-24zM4-46q4-12 17-9-4 8-17 9zM-22-13v-25l-3-3 4-11 4 11-3 3v23z",
  },
  Q: {
    hair: "M0-43q-14-2-13 14l-3 11q9 1 8-12 0-7 8-11 8 4 8 11-1 13 8 12l-3-11q1-16-13-14z",
    gold: "M-10-42l-3-9 7 4 6-8 6 8 7-4-3 9zM-21-13v-15h1.5v14z",
    suit: "M-20-37a3 3 0 014 4 3 3 0 01-4 5 3 3 0 01-4-5 3 3 0 014-4zM0-48l2 2-2 2-2-2z",
  },
  K: {
    beard: "M-9-42q-7 10-3 19 4 1 5 3l7 8 7-8q1-2 5-3 4-9-3-19v11l-4 4-5-2-5 2-4-4z",
    gold: "M-11-40l-3-14 7 6 7-8 7 8 7-6-3 14zM15-22h10v3h-3.5v7l-3-2v-5H15z",
    steel: "M18-22v-26l2-5 2 5v26z",
    suit: "M-11-43h22v3h-22z",
  },
};

/** @param {import("./types.js").Card} card */
export function face([rank, suit]) {
  const index = indexOf(rank);
  const squeezed = index.length > 1 && { textLength: 24, lengthAdjust: "spacingAndGlyphs" };
  const corner = () => [
    svg("text", { x: -35, y: -44, ...squeezed }, index),
    pip(suit, -36, -30, 0.85, false),
  ];
  const attributes = { viewBox: "-50 -70 100 140", "data-suit": suit, "aria-hidden": "true" };
  return svg("svg", { class: "card-face", ...attributes }, middle(rank, suit), bothWays(corner));
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 0, 0, 2.5)];
  if (rank in COURT) return [court(rank)];
  const [outer, inner] = PIPS[rank];
  return [
    ...outer.flatMap((y) => [pip(suit, -COLUMN, y), pip(suit, COLUMN, y)]),
    ...inner.map((y) => pip(suit, 0, y)),
  ];
}

/** @param {string} rank */
function court(rank) {
  const layers = [...Object.entries(BUST), ...Object.entries(COURT[rank]), ["line", FEATURES]];
  const half = () => layers.map(([paint, d]) => svg("path", { "data-paint": paint, d }));
  const frame = svg("rect", { x: -26, y: -60, width: 52, height: 120, rx: 3 });
  return svg("g", { class: "court", transform: "scale(.92)" }, frame, bothWays(half));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 */
function pip(suit, x, y, size = 0.98, upsideDown = y > 0) {
  const transform = `translate(${x} ${y}) scale(${upsideDown ? -size : size})`;
  return svg("path", { d: SUITS[suit], transform });
}

/** @param {() => SVGElement[]} half */
function bothWays(half) {
  return [svg("g", {}, half()), svg("g", { transform: "rotate(180)" }, half())];
}

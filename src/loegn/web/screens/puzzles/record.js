/** What this phone knows of its solver: a rating, the puzzles seen, and the games wanted. */

import { GAMES } from "../../games/index.js";
import { recall, remember } from "../../lib/storage.js";

/** @import { Puzzle } from "../../net/wire.js" */

const LEVELS = 5;
/** The rating that the first level suits, and how much more each further one takes. */
const EASIEST = 800;
const STEP = 200;
const NEWCOMER = 850;
/** As in Elo. With the head start, two in three at one's own level keep the rating still. */
const SWING = 80;
const HEAD_START = 120;
/** So many answers count double, so that a newcomer soon finds their level. */
const TRIALS = 15;
/** Of each game. They all go into one address. */
const MOST_SEEN = 600;

export function rating() {
  const kept = recall("puzzles.rating", NEWCOMER);
  return Number.isFinite(kept) ? bounded(kept) : NEWCOMER;
}

export function level() {
  return Math.min(Math.max(1 + Math.round((rating() - EASIEST) / STEP), 1), LEVELS);
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} right
 * @returns {number} The change.
 */
export function rate(puzzle, right) {
  const before = rating();
  const lead = before + HEAD_START - (EASIEST + (puzzle.level - 1) * STEP);
  const expected = 1 / (1 + 10 ** (-lead / 400));
  const swing = GAMES.flatMap(seenOf).length < TRIALS ? 2 * SWING : SWING;
  remember("puzzles.rating", bounded(before + Math.round(swing * (Number(right) - expected))));
  return rating() - before;
}

/**
 * @param {string} game
 * @returns {string[]} Ids, the longest ago first.
 */
export function seenOf(game) {
  const kept = recall(`puzzles.seen.${game}`, /** @type {string[]} */ ([]));
  return Array.isArray(kept) ? kept.filter((id) => /^\w{1,12}$/.test(id)) : [];
}

/** @param {Puzzle} puzzle */
export function isSeen({ game, id }) {
  return seenOf(game).includes(id);
}

/** @param {Puzzle} puzzle */
export function markSeen({ game, id }) {
  const others = seenOf(game).filter((other) => other !== id);
  remember(`puzzles.seen.${game}`, [...others, id].slice(-MOST_SEEN));
}

/** One of the games, or "" for them all. */
export function wantedGame() {
  return GAMES.find((game) => game === recall("puzzles.game", "")) ?? "";
}

/** @param {string} game */
export function wantGame(game) {
  remember("puzzles.game", game);
}

/** @param {number} points */
function bounded(points) {
  return Math.min(Math.max(points, EASIEST - STEP), EASIEST + (LEVELS + 1) * STEP);
}

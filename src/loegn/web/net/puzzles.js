/** The puzzles' routes. Each call rejects with a Refusal. */

import { request, THINKING_TIMEOUT_MS } from "./api.js";

/** @import { Batch, DailyPuzzles, MyPuzzles, Puzzle } from "./wire.js" */

/**
 * @param {string} date The first.
 * @param {number} days
 * @returns {Promise<DailyPuzzles>}
 */
export function readDays(date, days) {
  return request(`/api/puzzles/daily?date=${encodeURIComponent(date)}&days=${days}`);
}

/**
 * @param {string} id
 * @returns {Promise<Puzzle>}
 */
export function readPuzzle(id) {
  return request(`/api/puzzles/${encodeURIComponent(id)}`);
}

/**
 * @param {{game: string, theme?: string, level: number, count: number, seen: string[]}} wanted
 * @returns {Promise<Batch>}
 */
export function readBatch({ game, theme = "", level, count, seen }) {
  return request(
    `/api/puzzles?game=${game}&theme=${theme}&level=${level}&count=${count}&seen=${seen.join()}`,
  );
}

/**
 * @param {string} token
 * @returns {Promise<MyPuzzles>}
 */
export function readOwnPuzzles(token) {
  return request("/api/players/me/puzzles", undefined, { token, timeoutMs: THINKING_TIMEOUT_MS });
}

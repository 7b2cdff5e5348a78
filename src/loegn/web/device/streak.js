/**
 * The days whose puzzle was answered on this phone. The streak is counted from them and is never
 * stored, so neither a second tab nor a clock that is set back or forth can spoil it.
 */

import { recall, remember } from "../lib/storage.js";

/** @typedef {{id: string, move: unknown}} Answer */

const DAY_MS = 86_400_000;

/** By the phone's own calendar: "2027-01-31". */
export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * @param {string} date
 * @returns {Answer | undefined}
 */
export function answerOn(date) {
  return recall(`puzzles.day.${date}`, undefined);
}

/**
 * The first answer stands.
 * @param {string} date
 * @param {Answer} answer
 */
export function keepAnswer(date, answer) {
  if (!answerOn(date)) remember(`puzzles.day.${date}`, answer);
}

/** Days in a row. It is not broken until today is over, nor by a flight back into yesterday. */
export function streak() {
  const last = answerOn(today()) ? today() : after(today(), -1);
  const run = (/** @type {number} */ step) => {
    let days = 0;
    while (answerOn(after(last, days * step))) days++;
    return days;
  };
  return Math.max(0, run(-1) + run(1) - 1);
}

/**
 * @param {string} date
 * @param {number} days
 */
function after(date, days) {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

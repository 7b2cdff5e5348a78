/** Where games and costs lie on the chart. Both run from 0 to 1. */

import { language } from "../../../lib/i18n.js";

/** A tenth of a point. Any lower, and a near-perfect record would look wild. */
const LOWEST_TOP = 0.001;
/** How far above the highest average a single game may stretch the chart. */
const MOST_STRETCH = 2;

/**
 * A round cost for the top edge. A freak game is left above it, or it would flatten the rest.
 * @param {import("../../../net/wire.js").Point[]} points
 */
export function topOf(points) {
  const costliest = Math.max(...points.map(({ cost }) => cost));
  const highestAverage = Math.max(...points.map(({ average }) => average));
  const wanted = Math.max(Math.min(costliest, MOST_STRETCH * highestAverage), LOWEST_TOP);
  const unit = 10 ** Math.floor(Math.log10(wanted));
  return unit * ([1, 1.5, 2, 3, 4, 6, 8].find((step) => step * unit >= wanted) ?? 10);
}

/**
 * @param {number} place
 * @param {number} games
 */
export function across(place, games) {
  return (place + 0.5) / games;
}

/**
 * @param {number} share Of the way across.
 * @param {number} games
 */
export function placeAt(share, games) {
  return Math.min(Math.max(Math.floor(share * games), 0), games - 1);
}

/**
 * In percentage points. One decision's cost is small, so it keeps two digits.
 * @param {number} cost
 */
export function figure(cost) {
  const digits = { maximumFractionDigits: cost < 0.01 ? 2 : 1 };
  return new Intl.NumberFormat(language(), digits).format(100 * cost);
}

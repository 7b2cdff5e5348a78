/** What a game's figures come to. */

/** @import { Review } from "../../games/contracts/review.js" */

/** A further habit is named if it has this share of all that was given away. */
const MATTERS = 0.15;
const MOST_HABITS = 3;

/**
 * The habits to name, the costliest first. There are none if the game deserves praise.
 * @param {Pick<Review, "verdict" | "turning_points" | "habits" | "skill">} review
 */
export function habitsToName({ verdict, turning_points, habits, skill }) {
  if (verdict === "good" && !turning_points.length) return [];
  return habits.filter(({ cost }, rank) => !rank || cost >= -skill * MATTERS).slice(0, MOST_HABITS);
}

/**
 * The place of the decision at which a habit cost most.
 * @param {Pick<Review, "moments">} review
 * @param {string} fault
 */
export function worstOf({ moments }, fault) {
  const costs = moments.map(({ decision }) => (decision?.fault === fault ? decision.cost : 0));
  return costs.indexOf(Math.max(...costs));
}

/**
 * Each line is rounded as it is written, and the others take up the slack, so that it adds up.
 * @param {Pick<Review, "start" | "skill" | "luck" | "others">} review
 */
export function balance(review) {
  const tenths = (/** @type {number} */ share) => Math.round(1000 * share);
  const [start, skill, luck] = [review.start, review.skill, review.luck].map(tenths);
  const end = tenths(review.start + review.skill + review.luck + review.others);
  const others = end - start - skill - luck;
  return [start, skill, luck, others, end].map((line) => line / 1000 || 0);
}

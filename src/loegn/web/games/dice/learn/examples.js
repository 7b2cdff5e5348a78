/** The cups that the rules page counts. The tests hold them to the real rules. */

/** @import { Role, ShownCup } from "../types.js" */
/** @typedef {{face: number, cups: ShownCup[]}} Count */

/** @type {Record<string, Role>} */
const ROLES = { f: "face", j: "joker", s: "stair", "-": "miss" };

/**
 * A lifted cup, written short: `shown("156", "jf-")` is a joker, the face bid, and a miss.
 * @param {string} faces
 * @param {string} initials
 * @returns {ShownCup}
 */
export function shown(faces, initials) {
  const roles = [...initials].map((initial) => ROLES[initial]);
  const stairs = roles.includes("stair");
  const gives = roles.filter((role) => role !== "miss").length + Number(stairs);
  return { dice: [...faces].map(Number), roles, stairs, gives };
}

/** @type {Record<string, Count>} */
export const COUNTS = {
  plain: { face: 4, cups: [shown("2446", "-ff-"), shown("3456", "-f--")] },
  joker: { face: 5, cups: [shown("1356", "j-f-")] },
  short_stairs: { face: 6, cups: [shown("1", "s"), shown("12", "ss")] },
  long_stairs: { face: 6, cups: [shown("1234", "ssss")] },
  whole: { face: 5, cups: [shown("255", "-ff"), shown("146", "j--"), shown("12", "ss")] },
};

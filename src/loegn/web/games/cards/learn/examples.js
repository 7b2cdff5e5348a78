/** The doubts that the rules page shows. The tests hold them to the real rules. */

/** @type {Record<string, {rank: string, cards: string[], honest: boolean}>} */
export const DOUBTS = {
  caught: { rank: "7", cards: ["7H", "JS"], honest: false },
  wronged: { rank: "Q", cards: ["QC", "QD", "QS"], honest: true },
  last: { rank: "K", cards: ["KH"], honest: true },
};

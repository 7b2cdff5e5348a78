/** Fetches ended games, together with whatever it takes to show them. */

import { asPlayer } from "../../device/player.js";
import { readReview } from "../../net/api.js";
import { readMyReview } from "../../net/players.js";
import { seatOf } from "./controller.js";
import { loadNarrator } from "./explanation.js";

/** @import { Evening, PastGame, Study } from "../../games/contracts/review.js" */

/** @typedef {(path: string) => Promise<any>} Read */

/**
 * @param {string} code
 * @param {number | null} you
 * @param {string} [token]
 * @returns {import("./controller.js").Archive}
 */
export function archiveOf(code, you, token) {
  /** @type {Read} */
  const read = (path) => readReview(code, path, token);
  return {
    code,
    evening: () => fetchEvening(read),
    study: (past, seat) => {
      const { number } = past;
      return fetchStudy(read(`games/${number}/${seat}`), past, { code, number, you, token });
    },
  };
}

/**
 * One of the player's own games, which outlasts its table. Each person's id is their seat.
 * @param {import("../../net/wire.js").MyGame} mine
 * @returns {import("./controller.js").Archive}
 */
export function archiveOfMine(mine) {
  const { id, game, players } = mine;
  const only = { number: 1, game, names: players, seats: [...players.keys()] };
  return {
    code: id,
    evening: async () => ({ games: [only], honours: {} }),
    study: (past, seat) =>
      fetchStudy(
        asPlayer((token) => readMyReview(token, id, seat)),
        past,
        mine,
      ),
  };
}

/**
 * @param {Read} read
 * @returns {Promise<Evening>}
 */
async function fetchEvening(read) {
  const evening = await read("games");
  await Promise.all(Object.keys(evening.honours).map(loadNarrator));
  return evening;
}

/**
 * @param {Promise<import("../../net/wire.js").Review>} reading
 * @param {PastGame} past
 * @param {Study["source"]} source
 * @returns {Promise<Study>}
 */
async function fetchStudy(reading, past, source) {
  const [review, narrator] = await Promise.all([reading, loadNarrator(past.game)]);
  const seats = past.names.map((name) => ({ name }));
  return { ...review, narrator, source, company: { seats, mySeat: seatOf(past, source.you) } };
}

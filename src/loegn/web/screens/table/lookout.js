/** Keeps an eye on the table that a player has left for practice, without being present at it. */

import { asPlayer } from "../../device/player.js";
import { calledTo } from "../../features/tournament/usher.js";
import { poll } from "../../lib/poll.js";
import { findTable } from "../../net/api.js";
import { readTables } from "../../net/players.js";
import { HallConnection } from "../../net/tournaments.js";

const ASK_EVERY_MS = 4000;

/**
 * @param {{code: string, token?: string}} table
 * @param {(isWanted: boolean) => void} tell Whether friends or a tournament wait for the player.
 * @returns {() => void} Stops.
 */
export function lookOut({ code, token }, tell) {
  /** @type {import("../../net/wire.js").Invitation | undefined} */
  let door;
  /** @type {HallConnection | undefined} */
  let hall;
  let stopped = false;

  async function look() {
    door ??= await findTable(code, token);
    if (!door.tournament) tell(await isWantedAt(code));
    else if (token && !stopped) hall ??= listen(door.tournament, token);
  }

  /** @type {(tournament: string, token: string) => HallConnection} */
  const listen = (tournament, token) =>
    new HallConnection(tournament, token, false, {
      heard: (message) => message.type === "brief" && tell((calledTo(message) ?? code) !== code),
      reachable: () => {},
      dismissed: () => {},
    });

  // The practice table's own socket speaks of any trouble.
  const stopAsking = poll(() => look().catch(() => {}), ASK_EVERY_MS);
  return () => {
    stopped = true;
    stopAsking();
    hall?.close();
  };
}

/** @param {string} code */
async function isWantedAt(code) {
  const { tables } = await asPlayer(readTables);
  return tables.some((table) => table.code === code && table.your_turn && !table.only_bots);
}

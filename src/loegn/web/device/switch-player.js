/** Making this device another player's, or nobody's. */

import { deviceLabel } from "../lib/device-label.js";
import { randomHex } from "../lib/random.js";
import { forget, keysUnder } from "../lib/storage.js";
import { eraseMe, readMe, removeDevice, showCode } from "../net/players.js";
import { isRefusal } from "../net/refusal.js";
import { forgetSeatsOf } from "./keyring.js";
import { send } from "./outbox.js";
import { asPlayer, forgetPlayer, keepPlayer, recognise } from "./player.js";
import { syncProfile } from "./profile.js";
import { myTables } from "./seats.js";

/** The token drawn for each code, so that a retry works if the first answer was lost. */
const drawn = new Map();

/**
 * If the device was another player's, the seats that it holds stay that player's, and work on.
 * @param {string} code As typed.
 */
export async function enterCode(code) {
  const before = await recognise();
  const token = drawn.get(code) ?? randomHex();
  drawn.set(code, token);
  const player = await showCode({ code, token, device: deviceLabel() });
  drawn.delete(code);
  keepPlayer(player);
  if (before?.id === player.id) {
    forgetSeatsOf(before.token);
    await removeOwnDevice(before.token).catch(() => {});
  } else keysUnder("club.").forEach(forget);
  return player;
}

/** The player goes on without this device, and gets what only it has had until now. */
export async function leaveDevice() {
  await Promise.all([syncProfile(), myTables(), send()]);
  await asPlayer(removeOwnDevice);
  await forgetPlayer();
  for (const key of ["name", "seats", "rule-sets", "agreed", "passes"]) forget(key);
  forget("puzzles.own");
}

/** On the server, and then all but the language in this browser. */
export async function erasePlayer() {
  try {
    // So that the seats which only this device knows of are among those that are left.
    await myTables();
    await asPlayer(eraseMe);
  } catch (failure) {
    if (!isRefusal(failure, "unknown_player")) throw failure;
  }
  await forgetPlayer();
  for (const key of keysUnder("")) if (key !== "language") forget(key);
}

/** @param {string} token */
async function removeOwnDevice(token) {
  const own = (await readMe(token)).devices.find((device) => device.this);
  if (own) await removeDevice(token, own.id);
}

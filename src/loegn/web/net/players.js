/** A player's routes. `token` is a device's. Each call rejects with a Refusal. */

import { request, THINKING_TIMEOUT_MS, tableUrl } from "./api.js";

/** @import * as Wire from "./wire.js" */

const COOKIE = "/api/players/cookie";
const ME = "/api/players/me";

/**
 * @param {Wire.NewPlayer} newcomer
 * @returns {Promise<Wire.Recognised>}
 */
export function newPlayer(newcomer) {
  return request("/api/players", newcomer);
}

/**
 * @param {Wire.ShowCode} showing
 * @returns {Promise<Wire.Recognised>}
 */
export function showCode(showing) {
  return request("/api/players/devices", showing);
}

/** @returns {Promise<Wire.Recognised | null>} */
export function readCookie() {
  return request(COOKIE);
}

/** @param {string} token */
export function setCookie(token) {
  return request(COOKIE, undefined, { method: "PUT", token });
}

export function dropCookie() {
  return request(COOKIE, undefined, { method: "DELETE" });
}

/** @type {(token: string) => Promise<Wire.Me>} */
export const readMe = (token) => request(ME, undefined, { token });

/** @type {(token: string, edit: Wire.EditProfile) => Promise<Wire.Me>} */
export const editMe = (token, edit) => request(ME, edit, { method: "PATCH", token });

/** @type {(token: string) => Promise<unknown>} */
export const eraseMe = (token) => request(ME, undefined, { method: "DELETE", ...patiently(token) });

/** @type {(token: string) => Promise<unknown>} */
export const exportMe = (token) => request(`${ME}/export`, undefined, patiently(token));

/** @type {(token: string, kind: "link" | "recovery") => Promise<Wire.IssuedCode>} */
export const issueCode = (token, kind) =>
  request(`${ME}/${kind}`, undefined, { method: "POST", token });

/** @type {(token: string, id: string) => Promise<unknown>} */
export const removeDevice = (token, id) =>
  request(`${ME}/devices/${encodeURIComponent(id)}`, undefined, { method: "DELETE", token });

/** @type {(token: string) => Promise<Wire.MyTables>} */
export const readTables = (token) => request(`${ME}/tables`, undefined, { token });

/** @type {(token: string, before?: string | null) => Promise<Wire.MyGames>} */
export const readGames = (token, before) =>
  request(`${ME}/games${before ? `?${new URLSearchParams({ before })}` : ""}`, undefined, {
    token,
  });

/** @type {(token: string) => Promise<Wire.MyProgress>} */
export const readProgress = (token) => request(`${ME}/progress`, undefined, { token });

/** @type {(token: string, id: string, seat: number) => Promise<Wire.Review>} */
export const readMyReview = (token, id, seat) =>
  request(`${ME}/games/${encodeURIComponent(id)}/${seat}`, undefined, patiently(token));

/** @type {(token: string, id: string, seat: number, order: Wire.LayPractice) => Promise<Wire.Seated>} */
export const layMyPractice = (token, id, seat, order) =>
  request(`${ME}/games/${encodeURIComponent(id)}/${seat}/practice`, order, patiently(token));

/** @type {(player: string, seat: Wire.Seated) => Promise<unknown>} */
export const ownSeat = (player, { code, token }) =>
  request(`${tableUrl(code)}/player`, { token, player });

/** @param {string} token */
function patiently(token) {
  return { token, timeoutMs: THINKING_TIMEOUT_MS };
}

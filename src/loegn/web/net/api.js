/** The server's HTTP routes. Each call rejects with a Refusal. */

import { isServerUp } from "./reach.js";
import { Refusal } from "./refusal.js";

/** @import { Offer } from "./protocol.js" */
/** @import { AskForTicket, Invitation, IssuedTicket, Join, LayPractice, LayTable, Seated, Ticket } from "./wire.js" */

const TIMEOUT_MS = 10_000;
/** The review of a long game takes seconds, and may wait for another of the same table. */
export const THINKING_TIMEOUT_MS = 60_000;
const SUSPICION_MS = 1500;
const TOO_MANY_REQUESTS = 429;

/** @type {Offer | undefined} */
let offer;

/** The games, house rules and bots that this server has. It makes a file of them, for offline use. */
export async function fetchOffer() {
  offer ??= /** @type {Offer} */ (await request(new URL("offer.json", import.meta.url).href));
  return offer;
}

/**
 * @param {LayTable} order
 * @returns {Promise<Seated>}
 */
export function layTable(order) {
  return request("/api/tables", order);
}

/**
 * @param {string} code Of the table where the game was played.
 * @param {number} number
 * @param {number} seat
 * @param {LayPractice} order
 * @param {string} [token]
 * @returns {Promise<Seated>}
 */
export function layPractice(code, number, seat, order, token) {
  const url = `${tableUrl(code)}/games/${number}/${seat}/practice`;
  return request(url, order, { token, timeoutMs: THINKING_TIMEOUT_MS });
}

/**
 * @param {string} code As typed; the answer has it as it is spelt.
 * @param {string} [token] Lets a seated player in while someone nearby is guessing codes.
 * @returns {Promise<Invitation>}
 */
export function findTable(code, token) {
  return request(tableUrl(code), undefined, { token });
}

/**
 * @param {string} code
 * @param {string} path
 * @param {string} [token]
 */
export function readReview(code, path, token) {
  return request(`${tableUrl(code)}/${path}`, undefined, { token, timeoutMs: THINKING_TIMEOUT_MS });
}

/**
 * @param {string} code
 * @param {Join} guest The same token again gives the same seat.
 * @returns {Promise<Seated>}
 */
export function joinTable(code, guest) {
  return request(`${tableUrl(code)}/people`, guest);
}

/**
 * @param {string} code
 * @param {AskForTicket} asking
 * @returns {Promise<IssuedTicket>}
 */
export function askForTicket(code, asking) {
  return request(`${tableUrl(code)}/tickets`, asking);
}

/**
 * @param {string} code
 * @param {Ticket} ticket
 * @returns {Promise<Seated>}
 */
export function useTicket(code, ticket) {
  return request(`${tableUrl(code)}/seats`, ticket);
}

/** @param {string} code */
export function tableUrl(code) {
  return `/api/tables/${encodeURIComponent(code)}`;
}

/**
 * @param {string} url
 * @param {object} [body] With one, the request is a POST unless another method is named.
 * @param {{method?: string, token?: string, timeoutMs?: number, file?: boolean}} [options]
 *   With `file`, the answer is a Blob.
 */
export async function request(url, body, options = {}) {
  const { method = body ? "POST" : "GET", token, timeoutMs = TIMEOUT_MS } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const { signal, settle } = watchdog(timeoutMs);
  const sending = { method, headers, body: JSON.stringify(body), signal };
  const response = await fetch(url, sending).catch(() => null);
  const reading = options.file && response?.ok ? response.blob() : response?.json();
  const answer = await reading?.catch(() => undefined);
  settle();
  if (response?.ok && answer !== undefined) return answer;
  if (answer?.error) throw new Refusal(answer, response?.status);
  // A proxy in front of the server refuses with a page of its own.
  throw new Refusal({ error: response?.status === TOO_MANY_REQUESTS ? "too_fast" : "unreachable" });
}

/**
 * Waits long for a server that is thinking, but not for one that answers nothing at all.
 * @param {number} timeoutMs
 */
function watchdog(timeoutMs) {
  const controller = new AbortController();
  const giveUp = () => controller.abort();
  const timers = [
    setTimeout(giveUp, timeoutMs),
    setTimeout(async () => (await isServerUp()) || giveUp(), SUSPICION_MS),
  ];
  return { signal: controller.signal, settle: () => timers.forEach(clearTimeout) };
}

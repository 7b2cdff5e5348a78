/** The questions that the server answers about dice without a table. */

import { Refusal } from "../net/refusal.js";

const TIMEOUT_MS = 10_000;

/**
 * Rejects with a Refusal.
 * @param {"board" | "coaster"} tool
 * @param {object} question
 */
export async function askTool(tool, question) {
  const unreachable = () => Promise.reject(new Refusal({ error: "unreachable" }));
  const response = await fetch(`/api/games/dice/${tool}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

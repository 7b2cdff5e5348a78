/** What a screen reader is told as the game goes on. The viewer's own dice are never among it. */

import { t } from "../../lib/i18n.js";
import { bidInWords, speaker, whoLifted, whoLost, whoseTurn, whyLost } from "./words.js";

/**
 * @param {import("./types.js").View} before
 * @param {import("./types.js").Stage} stage
 * @returns {string[]} Sentences.
 */
export function newsSince(before, stage) {
  const { phase, bids, reveal, locked } = stage.view;
  if (phase !== "bidding") {
    if (!reveal || before.phase !== "bidding") return [];
    return [`${whoLifted(stage, reveal)} ${whoLost(stage, reveal)} ${whyLost(reveal)}`];
  }
  const sameRound = before.phase === "bidding";
  const fresh = bids.slice(sameRound ? before.bids.length : 0);
  if (sameRound && !fresh.length) return [];
  return [
    ...fresh.map((said) => `${speaker(stage, said)} ${bidInWords(said)}.`),
    ...(locked && !before.locked ? [`${t("dice.hint.locked")}.`] : []),
    `${whoseTurn(stage)}.`,
  ];
}

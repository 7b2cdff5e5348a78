/** Løgneren, as it is reviewed. A moment is a play, together with any doubt that followed it. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { faceUp, rankCard } from "../pieces.js";
import {
  cardsInWords,
  claimInWords,
  rankInWords,
  whoDoubts,
  whoSays,
  whoTakes,
  whyTaken,
} from "../words.js";

/** @import { Company, Holding, Situation, Telling } from "../../contracts/review.js" */
/** @import { Card, Rank, Stage, Verdict } from "../types.js" */
/** @typedef {import("../types.js").View & {seat: number, laid: Card[]}} View */
/** @typedef {{play: Card[], as: Rank}} Lay */
/** @typedef {import("../../contracts/review.js").Moment<View, Card, Lay, Verdict>} Moment */

/**
 * @param {Moment} moment
 * @param {Company} company
 * @returns {Telling}
 */
export function tell({ seat, move, held, outcome }, company) {
  const stage = /** @type {Stage} */ (company);
  const aftermath =
    outcome &&
    `${whoDoubts(stage, outcome.doubter)} ${whyTaken(stage, outcome)} ${whoTakes(stage, outcome)}.`;
  const truth = t(held ? "cards.review.true" : "cards.review.lie");
  // With two plays open, the doubt may have been aimed at the earlier one.
  const tested = outcome?.claim.seat === seat ? outcome : null;
  return {
    speaker: whoSays(stage, seat),
    call: claimInWords(claimOf(move)),
    figure: [h("b", {}, move.play.length), rankCard(move.as)],
    truth: tested ? `${truth} ${whoTakes(stage, tested)}.` : truth,
    loser: tested?.taker,
    aftermath: aftermath ?? undefined,
  };
}

/**
 * The cards that were laid stand out of the hand.
 * @param {Moment} moment
 * @returns {Holding[]}
 */
export function holdings({ face_up, move }) {
  return face_up.map((hand) => {
    const laid = hand.filter((card) => move.play.includes(card));
    const kept = hand.filter((card) => !laid.includes(card));
    const words = [
      kept.length ? cardsInWords(kept) : t("cards.out"),
      laid.length > 0 && t("cards.review.lays", { cards: cardsInWords(laid) }),
    ];
    return {
      pieces: [
        ...kept.map(faceUp),
        laid.length > 0 && h("span", { class: "review-laid" }, laid.map(faceUp)),
      ],
      words: words.filter(Boolean).join("; "),
      aside: h("span", {}, kept.length),
    };
  });
}

/**
 * @param {Lay | {doubt: number} | "wave"} move
 */
export function moveInWords(move) {
  if (move === "wave") return t("cards.wave");
  if ("doubt" in move) return t("cards.review.doubt");
  return t("cards.lay_this", { claim: nameOf(move) });
}

/**
 * @param {Lay | {doubt: number} | "wave" | {count: number, rank: Rank} | Rank} thing
 * @returns {string}
 */
export function nameOf(thing) {
  if (thing === "wave") return t("cards.review.passing");
  if (typeof thing === "string") return rankInWords(thing);
  if ("doubt" in thing) return t("cards.review.doubting");
  if ("rank" in thing) return claimInWords(thing);
  const claim = claimInWords(claimOf(thing));
  if (thing.play.every(([rank]) => rank === thing.as)) return claim;
  return t("cards.review.as", { cards: cardsInWords(thing.play), claim });
}

/**
 * @param {Moment} moment
 * @returns {Situation}
 */
export function situation({ view, seat, move, outcome }) {
  const own = seat === view.seat;
  const claim = !own && outcome ? outcome.claim : { ...claimOf(move), seat };
  const subject = claimInWords(claim);
  const held = view.hand.filter(([rank]) => rank === claim.rank).length;
  const piled = view.piles.reduce((sum, pile) => sum + pile, 0);
  const rivals = view.cards.filter((_, other) => other !== view.seat);
  const known = [
    t("cards.review.hand", {
      cards: t("cards.count", { count: view.hand.length }),
      held: held
        ? claimInWords({ count: held, rank: claim.rank })
        : t("cards.coach.none", { ranks: rankInWords(claim.rank) }),
    }),
    piled
      ? t("cards.review.piled", { cards: t("cards.count", { count: piled }) })
      : t("cards.review.bare"),
    view.laid.length > 0 && t("cards.review.laid", { cards: cardsInWords(view.laid) }),
    own
      ? t("cards.review.nearest", { count: Math.min(...rivals) })
      : t("cards.review.left", { count: view.cards[claim.seat] }),
  ];
  return {
    facing: own
      ? t("cards.review.due", { ranks: rankInWords(move.as) })
      : t("cards.review.facing", { claim: subject }),
    known: known.filter((sentence) => sentence !== false),
    subject,
  };
}

/** @param {Lay} lay */
function claimOf(lay) {
  return { count: lay.play.length, rank: lay.as };
}

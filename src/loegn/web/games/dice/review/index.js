/** Løgn, as it is reviewed. */

import { h } from "../../../lib/dom.js";
import { listOf, t } from "../../../lib/i18n.js";
import { ANY_FACE, bidInPips, die } from "../pieces.js";
import { whoSheds } from "../shedding.js";
import { about, bidInWords, cupInWords, whoLost, whyLost } from "../words.js";

/** @import { Company, Holding, Situation, Telling } from "../../contracts/review.js" */
/** @import { Bid, Reveal, ShownCup, Stage, View } from "../types.js" */
/** @typedef {import("../../contracts/review.js").Moment<View, number, string, Reveal>} Moment */

const LIFT = "lift";
const BIDS_RECALLED = 4;

/**
 * @param {Moment} moment
 * @param {Company} company
 * @returns {Telling}
 */
export function tell(moment, company) {
  const stage = /** @type {Stage} */ (company);
  const { who, name } = about(stage, moment.seat);
  const { outcome } = moment;
  const bid = bidAtStake(moment);
  return {
    speaker: t(outcome ? `dice.review.lifts.${who}` : `dice.says.${who}`, { name }),
    call: bidInWords(bid),
    figure: bidInPips(bid),
    truth: truthOf(stage, moment),
    loser: outcome?.loser,
    aftermath: outcome
      ? `${whoLost(stage, outcome)} ${whyLost(outcome)} ${whoSheds(stage, outcome)}`
      : undefined,
  };
}

/**
 * @param {Moment} moment
 * @returns {Holding[]}
 */
export function holdings(moment) {
  const { face_up, outcome, view } = moment;
  const bids = outcome ? view.bids : [...view.bids, { ...bidAtStake(moment), seat: moment.seat }];
  return face_up.map((cup, seat) => {
    if (!cup.length) return { pieces: h("i", {}, t("dice.safe")), words: t("dice.safe") };
    const said = bids.findLast((bid) => bid.seat === seat);
    const lastBid = said ? `, ${t("dice.last_bid", { bid: bidInWords(said) })}` : "";
    return {
      pieces: outcome ? counted(outcome.cups[seat], outcome.unshown) : cup.map(die),
      words: cupInWords(cup) + lastBid,
      aside: said && bidInPips(said),
    };
  });
}

/** @param {string} move */
export function moveInWords(move) {
  return move === LIFT ? t("dice.lift") : t("dice.bid_this", { bid: bidInWords(readBid(move)) });
}

/** @param {string} move */
export function nameOf(move) {
  return move === LIFT ? t("dice.review.lifting") : bidInWords(readBid(move));
}

/**
 * @param {Moment} moment
 * @param {Company} company
 * @returns {Situation}
 */
export function situation(moment, { seats }) {
  const { view, face_up, seat } = moment;
  const standing = view.bids.at(-1);
  const others = view.dice.filter((_, other) => other !== seat);
  const hidden = others.reduce((/** @type {number} */ sum, dice) => sum + (dice ?? 0), 0);
  const bids = view.bids
    .slice(-BIDS_RECALLED)
    .map((bid) => `${bidInWords(bid)} (${seats[bid.seat].name})`);
  const known = [
    t(view.locked ? "dice.review.locked_cup" : "dice.review.cup", {
      dice: listOf(face_up[seat].map(String)),
    }),
    others.includes(null)
      ? `${t("dice.total_hidden")}.`
      : t("dice.review.hidden", { count: hidden }),
    standing
      ? t("dice.review.bids", { count: bids.length, bids: listOf(bids) })
      : `${t("dice.no_bid")}.`,
  ];
  return {
    facing: standing
      ? t("dice.review.facing", { bid: bidInWords(standing) })
      : t("dice.review.opening"),
    glance: face_up[seat].map(die),
    known,
    subject: bidInWords(bidAtStake(moment)),
  };
}

/**
 * @param {Stage} stage
 * @param {Moment} moment
 */
function truthOf(stage, { held, outcome }) {
  if (!outcome) return t(held ? "dice.review.there" : "dice.review.not_there");
  const { who, name } = about(stage, outcome.loser);
  const found = t(outcome.held ? "dice.review.held" : "dice.review.failed");
  return `${found} ${t(`dice.review.lost.${who}`, { name })}`;
}

/**
 * A lifted cup, with the dice that counted lit up.
 * @param {ShownCup} cup
 * @param {boolean} unshown
 */
function counted({ dice, roles, stairs }, unshown) {
  const pieces = dice.map((face, index) =>
    h("span", { "data-counts": String(!unshown && roles[index] !== "miss") }, die(face)),
  );
  return [...pieces, stairs && !unshown && h("small", {}, "+1")];
}

/** @param {Moment} moment The bid that it made or lifted. */
function bidAtStake({ move, outcome }) {
  return outcome?.bid ?? readBid(move);
}

/**
 * @param {string} move "5x6" or "7xany".
 * @returns {Bid}
 */
function readBid(move) {
  const [count, face] = move.split("x").map(Number);
  return { count, face: face || ANY_FACE };
}

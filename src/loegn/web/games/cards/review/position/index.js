/** A decision at cards, laid out to be made anew: what to lay, or whether to doubt. */

import { h } from "../../../../lib/dom.js";
import { listOf, t } from "../../../../lib/i18n.js";
import { button } from "../../../../ui/controls.js";
import { shortName } from "../../../../ui/short-name.js";
import { faceDown, faceUp, heap, rankCard } from "../../pieces.js";
import {
  byRank,
  cardsInWords,
  claimInWords,
  RANKS,
  rankInWords,
  whoSays,
  whoTakes,
  whyTaken,
} from "../../words.js";

/** @import { Children } from "../../../../lib/dom.js" */
/** @import { CardView } from "../../../../net/wire.js" */
/** @import { Hand, Setting } from "../../../contracts/position.js" */
/** @import { Card, Claim, Rank, Stage } from "../../types.js" */
/** @typedef {{play: Card[], as: Rank} | {doubt: number} | "wave"} Move */
/** @typedef {import("../../../contracts/position.js").Position<CardView, Card, Move>} Position */

/**
 * @param {Position} position
 * @returns {Setting}
 */
export function set(position) {
  const { view, company } = position;
  const claim = claimsAtStake(position).at(-1);
  const ranks = listOf(view.ranks.map(rankInWords), "disjunction");
  return {
    seats: view.cards.map((count) => ({
      pieces: [h("b", {}, count), faceDown()],
      words: t("cards.count", { count }),
    })),
    next: claim ? view.turn : (view.turn + 1) % view.cards.length,
    middle: middle(position),
    own: {
      pieces: row(view.hand),
      words: cardsInWords(view.hand),
      aside: t("cards.count", { count: view.hand.length }),
    },
    rules: ["claims", ...(view.rules.doubt_until === "one_later" ? ["doubt_until"] : [])],
    question: claim
      ? t("cards.position.answer", {
          name: company.seats[claim.seat].name,
          claim: claimInWords(claim),
        })
      : t("cards.position.lay", { ranks }),
  };
}

/**
 * @param {Position} position
 * @param {Hand} hand
 */
export function offer(position, { choose }) {
  const moves = position.moves.toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  const choice = (/** @type {Move} */ move) =>
    button(label(move, position), () => choose(move), {
      class: move !== "wave" && "doubt" in move ? "danger" : "",
    });
  return () => h("div", { class: "position-choices" }, moves.map(choice));
}

/**
 * Doubts come first, and then the plays with the fewest and lowest cards.
 * @param {Move} move
 */
function placeOf(move) {
  if (move === "wave") return "1";
  if ("doubt" in move) return `0${move.doubt}`;
  const ranks = [move.as, ...byRank(move.play).flat()].map(([rank]) => RANKS.indexOf(rank));
  return `2${move.play.length}${String.fromCharCode(...ranks)}`;
}

/**
 * @param {Move} move
 * @param {Position} position
 * @returns {Children}
 */
function label(move, position) {
  if (move === "wave") return t("cards.wave");
  if ("doubt" in move) {
    const claims = claimsAtStake(position);
    const claim = claims.length > 1 && claims.find(({ number }) => number === move.doubt);
    return claim ? t("cards.position.doubt", { claim: claimInWords(claim) }) : t("cards.doubt");
  }
  const claim = claimInWords({ count: move.play.length, rank: move.as });
  return [drawn(row(move.play), cardsInWords(move.play)), t("cards.position.as", { claim })];
}

/** @param {Position} position */
function claimsAtStake({ view, moves }) {
  const doubted = moves.map((move) => move !== "wave" && "doubt" in move && move.doubt);
  return view.open.filter(({ number }) => doubted.includes(number));
}

/** @param {Position} position */
function middle(position) {
  const { view } = position;
  const stage = /** @type {Stage} */ (position.company);
  const count = view.piles.reduce((sum, pile) => sum + pile);
  const table = [
    part(t("cards.position.table"), drawn(heap(count), t("cards.count", { count }))),
    view.laid.length > 0 &&
      part(t("cards.position.laid"), drawn(row(view.laid), cardsInWords(view.laid))),
    ...claimsAtStake(position).map((claim) => said(stage, claim)),
  ];
  const { verdict } = view;
  const latest = verdict && [
    t("cards.position.verdict"),
    `${whoSays(stage, verdict.claim.seat)} ${claimInWords(verdict.claim)}.`,
    whyTaken(stage, verdict),
    `${whoTakes(stage, verdict)}.`,
  ];
  return [
    h("div", { class: "position-table" }, table),
    latest && h("p", { class: "position-verdict" }, latest.join(" ")),
  ];
}

/**
 * @param {Stage} stage
 * @param {Claim} claim
 */
function said({ seats }, claim) {
  const figure = drawn([h("b", {}, claim.count), rankCard(claim.rank)], claimInWords(claim));
  return h("div", { class: "position-claim" }, shortName(seats[claim.seat].name, seats), figure);
}

/**
 * @param {string} title
 * @param {Children} figure
 */
function part(title, figure) {
  return h("div", {}, title, figure);
}

/**
 * @param {Children} pieces
 * @param {string} words
 */
function drawn(pieces, words) {
  return h("span", { class: "position-figure", role: "img", "aria-label": words }, pieces);
}

/** @param {Card[]} cards */
function row(cards) {
  return h("span", { class: "position-row" }, byRank(cards).flat().map(faceUp));
}

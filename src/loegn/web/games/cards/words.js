/** What happens at the table, put into the viewer's language. */

import { listOf, t } from "../../lib/i18n.js";

/** @import { Card, Rank, Stage, Verdict } from "./types.js" */

export const RANKS = "A23456789TJQK";
/** With so few cards, a player is pointed out to the others. */
export const NEARLY_OUT = 3;

/**
 * What a card's corner says: "10", or a Dane's "D" for the queen.
 * @param {Rank} rank
 */
export function indexOf(rank) {
  return t("cards.indices").split(" ")[RANKS.indexOf(rank)];
}

/**
 * "three aces".
 * @param {{count: number, rank: Rank}} claim
 */
export function claimInWords({ count, rank }) {
  return t(`cards.rank.${rank}`, { count, number: t("cards.numerals").split(" ")[count] });
}

/**
 * "aces".
 * @param {Rank} rank
 */
export function rankInWords(rank) {
  return t(`cards.rank.${rank}`, { count: 2, number: "" }).trim();
}

/**
 * "one two and three kings". Suits never matter.
 * @param {Card[]} cards
 */
export function cardsInWords(cards) {
  return listOf(
    byRank(cards).map((same) => claimInWords({ count: same.length, rank: same[0][0] })),
  );
}

/** @param {Card[]} cards */
export function byRank(cards) {
  const stacks = [...RANKS].map((rank) => cards.filter((card) => card[0] === rank));
  return stacks.filter((stack) => stack.length > 0);
}

/**
 * Which of a message's two forms fits a seat, and the name to put in it.
 * @param {Stage} stage
 * @param {number} seat
 */
export function about({ seats, mySeat }, seat) {
  return { who: seat === mySeat ? "you" : "other", name: seats[seat].name };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function whoSays(stage, seat) {
  const { who, name } = about(stage, seat);
  return t(`cards.says.${who}`, { name });
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function whoDoubts(stage, seat) {
  const { who, name } = about(stage, seat);
  return t(`cards.doubts.${who}`, { name });
}

/** @param {Stage} stage */
export function whoseTurn(stage) {
  const { turn, ranks } = stage.view;
  const { who, name } = about(stage, turn);
  const due = ranks.length > 1 ? ranks.toReversed().map(indexOf).join("/") : rankInWords(ranks[0]);
  return t(`cards.turn.${who}`, { name, ranks: due });
}

/**
 * @param {Stage} stage
 * @param {Verdict} verdict
 */
export function whoTakes(stage, { taker, taken }) {
  const { who, name } = about(stage, taker);
  return t(`cards.takes.${who}`, { name, count: taken });
}

/**
 * @param {Stage} stage
 * @param {Verdict} verdict
 */
export function whyTaken(stage, { claim, cards, honest, doubter, doubters }) {
  const said = claimInWords(claim);
  const why = honest
    ? t("cards.turned.true", { claim: said })
    : t("cards.turned.lie", { claim: said, cards: cardsInWords(cards) });
  if (doubters.length === 1) return why;
  const { who, name } = about(stage, doubter);
  return `${why} ${t(`cards.nearest.${who}`, { name })}`;
}

/** @param {Stage} stage While a play that emptied a hand can be doubted. */
export function lastCards({ view }) {
  return t("cards.last_card", { count: view.open.at(-1)?.count ?? 1 });
}

/**
 * @param {Stage} stage
 * @param {number} winner
 */
export function whoWins(stage, winner) {
  const { who, name } = about(stage, winner);
  return t(`cards.won.${who}`, { name });
}

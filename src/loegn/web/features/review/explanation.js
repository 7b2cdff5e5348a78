/** Why a move is good or bad: its sentence, and the moves that it is weighed against. */

import { loadGame } from "../../games/index.js";
import { loadAssets } from "../../lib/assets.js";
import { h } from "../../lib/dom.js";
import { loadCatalogue, t } from "../../lib/i18n.js";
import { decimal, percent, points } from "./figures.js";

/** @import { Narrator, Option, Reason } from "../../games/contracts/review.js" */

/** Beside the move that was made. A move of the mix may take one place more. */
const OTHERS = 2;

/**
 * A game's narrator, with all the words and styles that this file needs.
 * @param {string} game
 * @returns {Promise<Narrator>}
 */
export async function loadNarrator(game) {
  const folder = new URL(`../../games/${game}/review/`, import.meta.url);
  const [narrator] = await Promise.all([
    import(new URL("index.js", folder).href),
    loadAssets(folder),
    loadCatalogue(new URL("reasons/", folder)),
    loadAssets(new URL("./", import.meta.url)),
    loadGame(game),
  ]);
  return narrator;
}

/**
 * @param {string} game
 * @param {Narrator} narrator
 * @param {Reason} reason
 */
export function reasonInWords(game, narrator, { clauses, chances = {}, counts = {}, moves = {} }) {
  const blanks = Object.fromEntries([
    ...Object.entries(chances).map(([blank, chance]) => [blank, percent(chance)]),
    ...Object.entries(counts).map(([blank, count]) => [blank, decimal(count)]),
    ...Object.entries(moves).map(([blank, move]) => [blank, narrator.nameOf(move)]),
  ]);
  return clauses.map((clause) => t(`${game}.why.${clause}`, blanks)).join(" ");
}

/**
 * The move that was made among the best others, each with its cost, and a word on any mix.
 * @param {string} game
 * @param {Narrator} narrator
 * @param {Option[]} options The best first.
 * @param {unknown} made A move, or null if none was made.
 * @param {string} [label] Of that move.
 */
export function optionList(game, narrator, options, made, label = t("review.made.you")) {
  const isMix = options.filter(({ share }) => share > 0).length > 1;
  const row = (/** @type {Partial<Option>} */ { move, cost, grade, share }) => {
    const isMade = sameMove(move, made);
    return h(
      "tr",
      { "data-made": isMade && (grade ?? "unweighed") },
      h("th", { scope: "row" }, narrator.moveInWords(move), " ", isMade && h("small", {}, label)),
      isMix && h("td", {}, share ? percent(share) : ""),
      h("td", {}, cost === undefined ? "–" : points(cost)),
    );
  };
  const heading = (/** @type {string} */ column) =>
    h("th", { scope: "col" }, t(`review.options.${column}`));
  const unweighed = made != null && !optionFor(options, made) && row({ move: made });
  return h(
    "div",
    { class: "review-options", "data-game": game },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, heading("move"), isMix && heading("share"), heading("cost"))),
      h("tbody", {}, shortlist(options, made).map(row), unweighed),
    ),
    isMix && h("p", { class: "aside" }, t("review.mix")),
  );
}

/**
 * The options that are worth showing, in their order.
 * @param {Option[]} options
 * @param {unknown} made
 */
export function shortlist(options, made) {
  const others = options
    .filter(({ move }) => !sameMove(move, made))
    .filter(({ share }, rank) => rank < OTHERS + (share ? 1 : 0));
  return options.filter((option) => others.includes(option) || sameMove(option.move, made));
}

/**
 * @param {Option[]} options
 * @param {unknown} move
 */
export function optionFor(options, move) {
  return options.find((option) => sameMove(option.move, move));
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function sameMove(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

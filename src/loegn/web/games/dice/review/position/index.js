/** A decision at dice, laid out to be made anew. The bids are picked as at the table. */

import { h } from "../../../../lib/dom.js";
import { t } from "../../../../lib/i18n.js";
import { shortName } from "../../../../ui/short-name.js";
import { Picker } from "../../controllers/picker.js";
import { bidInPips, die } from "../../pieces.js";
import { bidPicker } from "../../views/picker.js";
import { bidInWords, cupInWords } from "../../words.js";

/** @import { Hand, Setting } from "../../../contracts/position.js" */
/** @import { Scene, View } from "../../types.js" */
/** @typedef {import("../../../contracts/position.js").Position<View, number, string>} Position */

/** @type {(keyof View["rules"])[]} */
const VARIANTS = ["any_kind", "must_show", "hidden_count", "classic_lift"];

/**
 * @param {Position} position
 * @returns {Setting}
 */
export function set({ view, own, company }) {
  const { dice, bids, rules, turn } = view;
  const cup = own ?? view.cup ?? [];
  const standing = bids.at(-1);
  const lap = dice.map((_, steps) => (turn + 1 + steps) % dice.length);
  return {
    seats: dice.map((count) => (count === 0 ? null : hiddenCup(count))),
    next: lap.find((seat) => dice[seat] !== 0) ?? turn,
    middle: standing && bidsSoFar(view, company),
    own: { pieces: cup.map(die), words: cupInWords(cup), aside: inPlay(dice) },
    rules: ["jokers", "stairs", ...VARIANTS.filter((key) => rules[key])],
    question: standing
      ? t("dice.position.answer", {
          name: company.seats[standing.seat].name,
          bid: bidInWords(standing),
        })
      : t("dice.position.open"),
  };
}

/**
 * @param {Position} position
 * @param {Hand} hand
 */
export function offer({ view }, { redraw, choose }) {
  const move = async (/** @type {unknown} */ made) => {
    choose(made);
    return true;
  };
  const scene = /** @type {Scene} */ ({ view, turn: 0, move });
  const picker = new Picker(redraw);
  picker.show(scene);
  return () => bidPicker(picker, scene, false);
}

/** @param {number | null} count */
function hiddenCup(count) {
  if (count === null) return { pieces: h("b", {}, "?"), words: t("dice.total_hidden") };
  const blanks = Array.from({ length: count }, () => h("span", { class: "position-blank" }));
  return { pieces: [h("b", {}, count), ...blanks], words: t("dice.left", { count }) };
}

/** @param {View["dice"]} dice */
function inPlay(dice) {
  if (dice.includes(null)) return t("dice.total_hidden");
  return t("dice.total", { count: dice.map(Number).reduce((sum, count) => sum + count) });
}

/**
 * @param {View} view
 * @param {Position["company"]} company
 */
function bidsSoFar({ bids }, { seats, mySeat }) {
  const lines = bids.map((said) =>
    h(
      "li",
      {},
      said.seat === mySeat ? h("i", {}, t("dice.you")) : shortName(seats[said.seat].name, seats),
      h("span", { class: "visually-hidden" }, bidInWords(said)),
      bidInPips(said),
    ),
  );
  return h("ol", { class: "position-bids", "aria-label": t("dice.position.bids") }, lines);
}

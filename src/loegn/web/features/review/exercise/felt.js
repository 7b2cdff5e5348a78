/** What the seat could see: the others, what has been said, its own, and the house rules. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { shortName } from "../../../ui/short-name.js";

/** @import { Setting } from "../../../games/contracts/position.js" */
/** @import { Company, Holding } from "../../../games/contracts/review.js" */

/**
 * @param {Setting} setting
 * @param {Company & {mySeat: number}} company
 */
export function felt({ seats, next, middle, own }, company) {
  const lap = seats.slice(1).map((_, steps) => (company.mySeat + 1 + steps) % seats.length);
  const rivals = lap.map((seat) => {
    const name = shortName(company.seats[seat].name, company.seats);
    const isNext = seat === next && seats.filter(Boolean).length > 2;
    const plate = h("span", {}, name, isNext && h("i", {}, t("exercise.next")));
    return seats[seat] && h("li", {}, plate, drawn(seats[seat]));
  });
  return h(
    "div",
    { class: "exercise-felt" },
    h("ol", { class: "exercise-rivals", "aria-label": t("exercise.rivals") }, rivals),
    middle,
    h(
      "div",
      { class: "exercise-own" },
      h("p", {}, h("b", {}, t("exercise.you")), own.aside),
      drawn(own),
    ),
  );
}

/**
 * By name, and in full when unfolded.
 * @param {string} game
 * @param {Record<string, unknown>} rules
 * @param {string[]} keys
 */
export function houseRules(game, rules, keys) {
  const sentence = (/** @type {string} */ key) => t(`${game}.rule.${key}.${rules[key]}`);
  const brief = (/** @type {string} */ key) => {
    const name = t(`${game}.rule.${key}.name`);
    if (typeof rules[key] === "boolean") return rules[key] ? name : sentence(key);
    return `${name}: ${t(`${game}.rule.${key}.${rules[key]}.label`).toLowerCase()}`;
  };
  return h(
    "details",
    { class: "exercise-rules" },
    h("summary", {}, keys.map(brief).join(" · ")),
    h("p", {}, keys.map(sentence).join(" ")),
  );
}

/** @param {Holding} holding */
function drawn({ pieces, words }) {
  return h("div", { class: "exercise-pieces", role: "img", "aria-label": words }, pieces);
}

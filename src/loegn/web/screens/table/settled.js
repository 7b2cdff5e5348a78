import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../ui/controls.js";

/**
 * A tournament's table has no lobby. With no game on it, its game has been called off.
 * @param {import("../../features/session/table-state.js").TableState} state
 * @param {import("./tournament.js").Visit} visit
 */
export function settled({ table }, visit) {
  const why = table.result?.ending === "too_long" ? t("event.too_long") : t("event.settled");
  return notice(why, wayBack(visit));
}

/**
 * Nor has a practice table, whose game is called off only for its length.
 * @param {import("./practice.js").Practice} practice
 */
export function practiceCalledOff(practice) {
  return notice(t("news.too_long"), practice.waysOn());
}

/**
 * @param {string} why
 * @param {HTMLElement} wayOn
 */
function notice(why, wayOn) {
  return h(
    "div",
    { class: "veil" },
    h("section", { class: "card" }, h("p", { class: "notice", role: "status" }, why), wayOn),
  );
}

/** @param {import("./tournament.js").Visit} visit */
export function wayBack(visit, look = "primary") {
  return button(t("event.to_hall"), () => visit.leave(), { class: look, "data-key": "hall" });
}

/** What surrounds every screen here: the top bar, its menu, and the sheets that it opens. */

import { languagePicker } from "../guest/language.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { navigate } from "../lib/navigate.js";
import { openSheet } from "../lib/sheet.js";

/** @import { Children } from "../lib/dom.js" */
/** @typedef {[label: string, action: () => unknown]} MenuItem */

/**
 * @param {string} title
 * @param {{rules?: () => unknown, board?: () => unknown}} openers
 * @param {MenuItem[]} [items]
 */
export function topBar(title, openers, items = []) {
  const actions = { ...openers, menu: () => openMenu(items) };
  const buttons = /** @type {const} */ (["rules", "board", "menu"]).map((name) => {
    const open = actions[name];
    return open && button([icon(name), t(`bar.${name}`)], open, { class: "quiet" });
  });
  return h("header", { class: "top-bar" }, h("h1", {}, title), buttons);
}

/** @param {Children[]} content */
export function foot(...content) {
  return h("div", { class: "foot" }, ...content);
}

/** @param {MenuItem[]} items */
function openMenu(items) {
  /** @type {MenuItem} */
  const home = [t("notice.home"), () => navigate("/")];
  const buttons = [...items, home].map(([label, action]) => {
    const choose = () => {
      sheet.close();
      action();
    };
    return button(label, choose, { class: "quiet" });
  });
  const sheet = openSheet(t("panel.menu"), h("div", { class: "menu" }, buttons), languagePicker());
}

const STRAY_TAP_MS = 700;

/**
 * A button that comes up where another one was, and must not catch a second tap meant for that.
 * @param {string} label
 * @param {() => unknown} action
 */
export function waryButton(label, action) {
  const act = () => element.hasAttribute("aria-disabled") || action();
  /** @type {HTMLButtonElement} */
  const element = button(label, act, { class: "primary start", "aria-disabled": "true" });
  setTimeout(() => element.removeAttribute("aria-disabled"), STRAY_TAP_MS);
  return element;
}

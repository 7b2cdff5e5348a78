/** The sheets of a table. One is open at a time, and it follows the table while it is. */

import { fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { chalkboard } from "./chalkboard.js";
import { guestList } from "./guest-list.js";
import { houseRules } from "./house-rules.js";
import { invitation } from "./invitation.js";
import { menu } from "./menu.js";

/** @import { Children } from "../lib/dom.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {"invite" | "rules" | "board" | "players" | "menu"} PanelName */

/** @type {Record<PanelName, (visit: Visit, panels: Panels) => Children>} */
const PANELS = {
  invite: invitation,
  rules: houseRules,
  board: chalkboard,
  players: guestList,
  menu,
};

export class Panels {
  /** @type {Visit | undefined} */
  #visit;
  /** @type {{name: PanelName, sheet: HTMLDialogElement} | undefined} */
  #current;

  /** @param {PanelName} name */
  open(name) {
    if (!this.#visit) return;
    this.close();
    const sheet = openSheet(t(`panel.${name}`), PANELS[name](this.#visit, this));
    sheet.classList.add(`panel-${name}`);
    this.#current = { name, sheet };
  }

  close() {
    this.#current?.sheet.close();
  }

  /** @param {Visit} visit */
  show(visit) {
    this.#visit = visit;
    if (!this.#current?.sheet.open) return;
    const { name, sheet } = this.#current;
    const body = /** @type {Element} */ (sheet.querySelector(".sheet-body"));
    fill(body, PANELS[name](visit, this));
  }
}

/** The sheets of a table. One is open at a time, and it follows the table while it is. */

import { knockList } from "../../../features/club/knocks.js";
import { t } from "../../../lib/i18n.js";
import { fillSheet, openSheet } from "../../../ui/sheet.js";
import { TablesClub } from "../club.js";
import { NewPhoneQuestion } from "../new-phone.js";
import { board } from "./board.js";
import { houseRules } from "./house-rules.js";
import { invitation } from "./invite.js";
import { menu } from "./menu.js";
import { playerList } from "./players.js";
import { missing, Recall } from "./recall.js";
import { seatSheet } from "./seat.js";

/** @import { Children } from "../../../lib/dom.js" */
/** @import { TableState } from "../../../features/session/table-state.js" */
/** @typedef {"invite" | "rules" | "board" | "players" | "menu"} PanelName */
/** @typedef {(state: TableState) => Children} Drawing Null once there is nothing left to show. */

/** @type {Record<PanelName, (state: TableState, panels: Panels) => Children>} */
const PANELS = {
  invite: invitation,
  rules: houseRules,
  board,
  players: playerList,
  menu,
};

export class Panels {
  /** @type {TableState | undefined} */
  #state;
  /** @type {{draw: Drawing, sheet: HTMLDialogElement} | undefined} */
  #current;
  #changed;

  /**
   * @param {() => void} changed Something that only this phone knows has changed.
   * @param {import("../tournament.js").Visit} [visit] At a tournament's table.
   * @param {import("../practice.js").Practice} [practice] At a practice table.
   */
  constructor(changed, visit, practice) {
    this.#changed = changed;
    this.visit = visit;
    this.practice = practice;
    this.newPhone = new NewPhoneQuestion(changed);
    this.club = new TablesClub(changed);
  }

  /** @param {PanelName} name */
  open(name) {
    this.#open(name, t(`panel.${name}`), (state) => PANELS[name](state, this));
  }

  /** @param {number} id Whose seat the host wants to do something about. */
  openSeat(id) {
    const name = this.#state?.person(id)?.name ?? "";
    this.#open("seat", name, (state) => {
      const person = state.company.find((person) => person.id === id);
      return person && state.isHost ? seatSheet(state, person, this) : null;
    });
  }

  /** @param {number} [id] Whose link to show at once. So is that of the only one who is away. */
  openRecall(id) {
    if (!this.#state) return;
    const recall = new Recall(this.#changed);
    const away = missing(this.#state);
    const first = id ?? (away.length === 1 ? away[0].id : undefined);
    this.#open("recall", t("recall.title"), (state) => recall.draw(state));
    if (first !== undefined) recall.pick(this.#state, first);
  }

  openKnocks() {
    const { watch } = this.club;
    this.#open("knocks", t("knock.title"), () => watch && knockList(watch));
  }

  close() {
    this.#current?.sheet.close();
  }

  /** @param {TableState} state */
  show(state) {
    this.#state = state;
    if (!this.#current?.sheet.open) return;
    const { draw, sheet } = this.#current;
    const content = draw(state);
    if (content) fillSheet(sheet, content);
    else sheet.close();
  }

  /**
   * @param {string} look
   * @param {string} title
   * @param {Drawing} draw
   */
  #open(look, title, draw) {
    const content = this.#state && draw(this.#state);
    if (!content) return;
    this.close();
    const sheet = openSheet(title, content);
    sheet.classList.add(`panel-${look}`);
    this.#current = { draw, sheet };
  }
}

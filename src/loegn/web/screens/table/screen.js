/** The screen of a table: a top bar over the lobby or the game, kept in step with the server. */

import { ruleSetEvents } from "../../device/rule-sets.js";
import { connectionBanner } from "../../features/session/connection-banner.js";
import { loadTable } from "../../features/session/load-table.js";
import { loadTalk, Talk } from "../../features/talk/index.js";
import { loadAssets } from "../../lib/assets.js";
import { fill, h } from "../../lib/dom.js";
import { closeSheets } from "../../ui/sheet.js";
import { TableController } from "./controller.js";
import { lobby } from "./lobby.js";
import { Panels } from "./panels/index.js";
import { Playing } from "./playing.js";
import { prompt } from "./prompt.js";
import { practiceCalledOff, settled } from "./settled.js";
import { topBar } from "./top-bar.js";

/** @import { Listener, Source } from "../../features/session/table-follower.js" */

/**
 * @typedef {object} Occasion
 * @property {Listener["dismissed"]} dismissed
 * @property {boolean} [byTicket] If the host has come by one, the others may need theirs.
 * @property {import("./tournament.js").Visit} [visit] At a tournament's table.
 * @property {import("./practice.js").Practice} [practice] At a practice table.
 */

/**
 * @param {import("../../net/wire.js").Invitation} invitation
 * @param {string | null} token
 * @param {Occasion} occasion
 * @returns {Promise<HTMLElement>} It connects when it enters the page.
 */
export async function tableScreen(invitation, token, occasion) {
  const [source] = await Promise.all([
    loadTable(invitation, token),
    loadTalk(),
    loadAssets(new URL("../../features/rules/", import.meta.url)),
    loadAssets(new URL("./", import.meta.url)),
    invitation.for_club && loadAssets(new URL("../../features/club/", import.meta.url)),
  ]);
  return new TableScreen(source, occasion);
}

class TableScreen extends HTMLElement {
  #source;
  #offerRecall;
  #dismissed;
  #panels;
  #topBar;
  #floor = h("main", { class: "floor" });
  #talk = new Talk(this.#floor);
  /** @type {TableController | undefined} */
  #controller;
  /** The game on the floor, if one is. @type {Playing | undefined} */
  #playing;

  /**
   * @param {Source} source
   * @param {Occasion} occasion
   */
  constructor(source, { dismissed, byTicket = false, visit, practice }) {
    super();
    this.#source = source;
    this.#offerRecall = byTicket;
    this.#dismissed = dismissed;
    this.#panels = new Panels(() => this.#draw(), visit, practice);
    this.#topBar = topBar(source.code, this.#panels, this.#talk.button);
  }

  connectedCallback() {
    const listener = { changed: this.#draw, dismissed: this.#dismissed, heard: this.#talk.hear };
    this.#controller = new TableController(this.#source, listener);
    this.#panels.visit?.open();
    this.#panels.practice?.open(this.#draw);
    ruleSetEvents.addEventListener("change", this.#draw);
    this.#draw();
  }

  disconnectedCallback() {
    this.#controller?.close();
    this.#talk.close();
    this.#panels.club.close();
    this.#panels.visit?.close();
    this.#panels.practice?.close();
    ruleSetEvents.removeEventListener("change", this.#draw);
  }

  #draw = () => {
    if (!this.#controller) return;
    const { follower, overdue } = this.#controller;
    const { state, unspoilt, reach } = follower;
    const { club, visit } = this.#panels;
    club.follow(state?.table.context);
    visit?.follow(follower);
    const banner = connectionBanner(reach, state?.table, state?.snapshot.you);
    fill(
      this,
      this.#topBar,
      prompt(state, overdue, this.#panels),
      this.#floor,
      this.#talk.element,
      banner,
    );
    this.#talk.follow(state);
    if (!state || !unspoilt) return;

    const number = state.table.sitting?.number;
    if (number !== this.#playing?.number) {
      // A sheet left open would hide a new game's first moves.
      closeSheets();
      this.#playing = number ? new Playing(number, this.#controller, this.#panels) : undefined;
    }
    this.#panels.show(unspoilt);
    fill(this.#floor, this.#playing ?? this.#withoutGame(state));
    this.#playing?.show(state);
    if (this.#offerRecall) {
      this.#offerRecall = false;
      this.#panels.openRecall();
    }
  };

  /** @param {import("../../features/session/table-state.js").TableState} state */
  #withoutGame(state) {
    const { visit, practice } = this.#panels;
    if (practice) return practiceCalledOff(practice);
    return visit ? settled(state, visit) : lobby(state, this.#panels);
  }
}

customElements.define("table-screen", TableScreen);

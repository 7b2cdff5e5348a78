/** The screen of a phone that goes round the table: a hand-over, a turn, and at last a reveal. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { explain } from "../net/refusal.js";
import { chalkboard } from "../room/chalkboard.js";
import { confirmFirst } from "../room/confirm.js";
import { Visit } from "../room/visit.js";
import { foot, topBar, waryButton } from "./frame.js";
import { handOver } from "./hand-over.js";
import { Party } from "./party.js";
import { openRules } from "./rules.js";

/** @import { GameTable, Stage } from "../games/contract.js" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Setup, Snapshot } from "../net/protocol.js" */

/**
 * @typedef {object} Evening
 * @property {import("./index.js").Kit} kit
 * @property {import("./party.js").Seating} seating
 * @property {Setup} setup For the first game.
 * @property {() => void} breakUp
 */

export class Passing extends HTMLElement {
  #evening;
  #floor = h("main");
  #foot = foot();
  /** @type {Party | undefined} */
  #party;
  /** Names what is on the floor. A new scene gets a new table, which knows nobody's cup. */
  #scene = "";
  /** @type {GameTable | undefined} */
  #table;
  /** The last shared moment of bidding, from which a reveal is told. @type {Snapshot | undefined} */
  #beforeLift;
  #opening = false;

  /** @param {Evening} evening */
  constructor(evening) {
    super();
    this.#evening = evening;
  }

  connectedCallback() {
    const offline = h("p", { class: "offline", role: "status" });
    const openers = { rules: () => this.#openRules(), board: () => this.#openBoard() };
    const bar = topBar(t("one_phone.title.pass"), openers, [
      [t("one_phone.break_up.action"), () => this.#askToBreakUp()],
    ]);
    this.className = "one-phone";
    this.replaceChildren(bar, this.#floor, offline);
    this.#party = new Party(this.#evening.seating, {
      changed: () => this.#draw(),
      reachable: (online) => {
        offline.textContent = online ? "" : t("room.offline");
      },
      dismissed: this.#evening.breakUp,
    });
  }

  disconnectedCallback() {
    this.#party?.close();
  }

  #draw() {
    const party = this.#party;
    if (!party?.shared) return;
    const { shared, view, hand } = party;
    if (!view) this.#openEvening(party);
    else if (view.phase !== "bidding") this.#showEveryone(party, shared);
    else {
      this.#beforeLift = shared;
      if (hand?.snapshot.turn === shared.turn) this.#showTurn(hand);
      // A seat that is ahead of the table has just moved, and its scene is about to go.
      else if (!hand || hand.snapshot.turn < shared.turn) this.#showHandOver(party, shared);
    }
  }

  /** @param {Party} party */
  #openEvening(party) {
    if (this.#opening) return;
    this.#opening = true;
    attempt(async () => {
      await party.asHost({ type: "lock", locked: true });
      await party.asHost({ type: "set_up", ...this.#evening.setup });
      await party.asHost({ type: "start" });
    });
  }

  /**
   * @param {Party} party
   * @param {Snapshot} shared
   */
  #showHandOver(party, shared) {
    if (!this.#enter(`hand-over ${shared.turn}`)) return;
    this.#table = undefined;
    const take = () => attempt(() => party.take());
    fill(this.#floor, handOver(this.#stage(shared), take));
    this.#floor.querySelector("h2")?.focus();
  }

  /** @param {{snapshot: Snapshot, connection: Connection}} hand */
  #showTurn({ snapshot, connection }) {
    if (this.#enter(`turn ${snapshot.turn}`)) this.#layTable();
    this.#table?.show(this.#stage(snapshot, connection));
  }

  /**
   * @param {Party} party
   * @param {Snapshot} shared
   */
  #showEveryone(party, shared) {
    if (this.#enter(`everyone ${shared.turn}`)) {
      this.#layTable();
      if (this.#beforeLift) this.#table?.show(this.#stage(this.#beforeLift));
      this.#foot.classList.toggle("after-count", Boolean(party.view?.reveal));
      this.#beforeLift = undefined;
      const shake = () => attempt(() => party.shakeAll());
      fill(this.#foot, party.view?.phase === "shaking" && waryButton(t("one_phone.shake"), shake));
      this.#floor.append(this.#foot);
    }
    this.#table?.show(this.#stage(shared));
  }

  /**
   * @param {string} scene
   * @returns {boolean} Whether the scene is a new one.
   */
  #enter(scene) {
    const fresh = scene !== this.#scene;
    this.#scene = scene;
    return fresh;
  }

  #layTable() {
    this.#table = this.#evening.kit.dice.createTable();
    const stage = h("div", { class: "stage", tabindex: -1 }, this.#table);
    fill(this.#floor, stage);
    stage.focus();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Connection} [connection] That of the seat whose snapshot it is.
   * @returns {Stage}
   */
  #stage({ view, table, turn, clock }, connection) {
    return {
      view,
      seats: table.people.map(({ name, marks }) => ({ name, marks, away: false, bot: false })),
      mySeat: /** @type {number | null} */ (view?.seat),
      hints: table.setup.hints,
      paused: false,
      clock,
      move: (move) => attempt(() => connection?.command({ type: "move", turn, move })),
      ask: async (question) => connection?.ask(question).catch(() => null) ?? null,
      conclude: (sentence) => this.#offerAnother(sentence),
    };
  }

  /** @param {string} [sentence] */
  #offerAnother(sentence) {
    const start = () => attempt(() => this.#party?.asHost({ type: "start" }));
    fill(this.#foot, h("p", { class: "result" }, sentence), waryButton(t("start.again"), start));
  }

  #openRules() {
    const table = this.#party?.shared?.table;
    if (!table) return;
    const change = (/** @type {Setup} */ setup) =>
      attempt(() => this.#party?.asHost({ type: "set_up", ...setup }));
    const rulebook = this.#evening.kit.offer.games.dice;
    openRules(rulebook, table.setup, table.sitting?.over ? change : undefined);
  }

  #openBoard() {
    if (!this.#party?.shared) return;
    const { offer, dice } = this.#evening.kit;
    const { shared, spectator } = this.#party;
    const games = new Map([["dice", dice]]);
    const visit = new Visit(shared, { connection: spectator, offer, games, link: location.href });
    openSheet(t("panel.board"), chalkboard(visit)).classList.add("panel-board");
  }

  #askToBreakUp() {
    const words = {
      title: t("one_phone.break_up.title"),
      warning: t("one_phone.break_up.warning"),
      action: t("one_phone.break_up.action"),
    };
    confirmFirst(words, this.#evening.breakUp);
  }
}

/**
 * Resolves to whether the action went through, and tells the players if it did not.
 * @param {() => unknown} action
 */
async function attempt(action) {
  try {
    await action();
    return true;
  } catch (failure) {
    toast(explain(failure, "dice"));
    return false;
  }
}

customElements.define("phone-passing", Passing);

/** One game on the table: the game's own element, and under it the way to the next game. */

import { GameStage } from "../../features/session/game-stage.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { button } from "../../ui/controls.js";
import { tableTalk } from "../../ui/regulars/index.js";
import { nudge } from "./nudge.js";
import { openReview } from "./open-review.js";
import { pauseCard } from "./pause.js";
import { wayBack } from "./settled.js";
import { startControl, turnsNote } from "./start.js";

/** @import { TableState } from "../../features/session/table-state.js" */
/** @import { Panels } from "./panels/index.js" */

export class Playing extends HTMLElement {
  #controller;
  #panels;
  #stage = new GameStage();
  /** @type {(() => void) | undefined} */
  #letSleep;

  /**
   * @param {number} number The game's.
   * @param {import("./controller.js").TableController} controller
   * @param {Panels} panels
   */
  constructor(number, controller, panels) {
    super();
    this.number = number;
    this.#controller = controller;
    this.#panels = panels;
    this.addEventListener("pointerdown", () => controller.tapped());
  }

  connectedCallback() {
    this.#letSleep = keepAwake();
  }

  disconnectedCallback() {
    this.#letSleep?.();
    nudge(false);
  }

  /** @param {TableState} state */
  show(state) {
    const { follower, footShielded } = this.#controller;
    const { paused } = state.table;
    const { ending } = follower;
    const foot = ending
      ? afterGame(state, ending.sentence, this.#panels)
      : watching(state, this.#panels);
    this.#stage.element.inert = paused;
    fill(
      this,
      this.#stage.element,
      h("div", { class: "veil" }, paused && pauseCard(state)),
      h("footer", { class: "foot", inert: footShielded }, foot),
    );
    this.#stage.show(follower, nudge);
  }
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 */
function watching({ table, snapshot, me }, { visit }) {
  if (table.sitting?.seats.includes(snapshot.you ?? -1)) return null;
  if (visit) {
    const words = h("p", { class: "watching" }, t("watch.only"));
    return h("div", { class: "last-game" }, words, wayBack(visit, ""));
  }
  const notNext = me?.waits ? t("watch.waits") : t("watch.only");
  return h("p", { class: "watching" }, me?.sits_out === false ? t("watch.next") : notNext);
}

/**
 * @param {TableState} state
 * @param {string | undefined} sentence
 * @param {Panels} panels
 */
function afterGame(state, sentence, panels) {
  const { visit, practice } = panels;
  const result = sentence ? h("p", { class: "result" }, sentence) : null;
  if (practice) return [h("div", { class: "last-game" }, result), practice.waysOn()];
  const review = button(t("next.review"), () => openReview(state, visit?.token), {
    "data-key": "review",
  });
  return [
    h("div", { class: "last-game" }, h("div", {}, result, tableTalk(state.table)), review),
    turnsNote(state),
    h(
      "div",
      { class: "next-game" },
      visit ? wayBack(visit, "primary start") : nextGame(state, panels),
    ),
  ];
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 */
function nextGame(state, panels) {
  const { setup, sitting } = state.table;
  const start =
    setup.game === sitting?.game
      ? t("start.again")
      : t("start.other", { game: t(`game.${setup.game}.name`) });
  /** @param {"players" | "rules"} name */
  const opener = (name) => button(t(`next.${name}`), () => panels.open(name), { "data-key": name });
  const changes = state.isHost ? [opener("players"), opener("rules")] : [];
  return [...changes, startControl(state, start)];
}

customElements.define("table-playing", Playing);

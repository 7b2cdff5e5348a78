/** The strip under the top bar. It names what holds the viewer or the table up, and the remedy. */

import { whoKnocks } from "../../features/club/knocks.js";
import { h } from "../../lib/dom.js";
import { listOf, t } from "../../lib/i18n.js";
import { button } from "../../ui/controls.js";
import { spareDevices, standIn, takeBack } from "./panels/seat.js";

/** @import { Panels } from "./panels/index.js" */
/** @import { TableState } from "../../features/session/table-state.js" */
/** @typedef {[label: string, action: () => unknown]} Remedy */
/** @typedef {{text: string, remedies?: Remedy[]}} Matter */

/**
 * @param {TableState | undefined} state
 * @param {boolean} overdue
 * @param {Panels} panels
 */
export function prompt(state, overdue, panels) {
  const { text, remedies = [] } = (state && matterAtHand(state, overdue, panels)) ?? {};
  // Keyed by the matter too, so that a press meant for one player never ends on the next.
  const buttons = remedies.map(([label, action]) =>
    button(label, action, { "data-key": `${text} ${label}` }),
  );
  return h(
    "div",
    { class: "prompt" },
    h("p", { role: "status" }, text),
    h("div", { class: "remedies" }, buttons),
  );
}

/**
 * @param {TableState} state
 * @param {boolean} overdue
 * @param {Panels} panels
 */
export function matterAtHand(state, overdue, panels) {
  if (state.table.tournament) return tournamentMatter(state, overdue);
  if (panels.practice) return practiceMatter(state, panels.practice);
  const holdUp = overdue ? heldUp(state, panels) : undefined;
  return knocking(panels) || (state.isHost && holdUp) || ownMatter(state, panels) || holdUp;
}

/**
 * The table sees to its own hold-ups, so they are only explained.
 * @param {TableState} state
 * @param {boolean} overdue
 * @returns {Matter | undefined}
 */
function tournamentMatter(state, overdue) {
  const { table, me, awaited } = state;
  if (!state.gameRunning) return undefined;
  if (me?.bot) {
    return { text: t("event.stood_in"), remedies: [[t("seat.take_back"), () => takeBack(state)]] };
  }
  const absent = state.company.filter(({ away, bot }) => away && !bot).map(({ name }) => name);
  if (table.tournament?.gathering && absent.length > 0) {
    return { text: t("event.gathering", { names: listOf(absent) }) };
  }
  if (!overdue || !awaited || awaited.bot || awaited === me) return undefined;
  return { text: t("event.overdue", { name: awaited.name }) };
}

/**
 * @param {TableState} state
 * @param {import("./practice.js").Practice} practice
 * @returns {Matter}
 */
function practiceMatter({ table }, practice) {
  if (practice.isCalled) {
    return { text: t("practice.called"), remedies: [[t("practice.go"), () => practice.leave()]] };
  }
  return { text: t(table.practice?.waiting ? "practice.waiting" : "practice.counts") };
}

/**
 * @param {Panels} panels
 * @returns {Matter | undefined}
 */
function knocking(panels) {
  const text = whoKnocks(panels.club.watch?.club);
  return text ? { text, remedies: [[t("knock.answer"), () => panels.openKnocks()]] } : undefined;
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 * @returns {Matter | undefined}
 */
function heldUp(state, panels) {
  const { awaited } = state;
  if (!awaited || awaited.bot || awaited === state.me) return undefined;
  const { name, away } = awaited;
  if (!state.isHost) {
    if (state.host.away) return { text: t("host.away", { host: state.host.name }) };
    return away ? { text: t("prompt.away", { name }) } : undefined;
  }
  /** @type {Remedy[]} */
  const remedies = [[t("prompt.stand_in"), () => standIn(state, awaited)]];
  if (away && spareDevices(state).length > 0) {
    remedies.push([t("hand_over.title"), () => panels.openSeat(awaited.id)]);
  } else if (away) {
    remedies.push([t("prompt.recall"), () => panels.openRecall(awaited.id)]);
  }
  return { text: t(away ? "prompt.away" : "prompt.idle", { name }), remedies };
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 * @returns {Matter | undefined}
 */
function ownMatter(state, { newPhone }) {
  const { me } = state;
  if (!me) return undefined;
  if (me.sits_out && !me.waits && !state.isPlaying(me)) {
    const rejoin = () => state.sendOnce({ type: "sit_out", person: me.id, out: false });
    return { text: t("prompt.sitting_out"), remedies: [[t("prompt.rejoin"), rejoin]] };
  }
  if (me.bot) {
    return { text: t("prompt.stood_in"), remedies: [[t("seat.take_back"), () => takeBack(state)]] };
  }
  const text = newPhone.text(state);
  if (text) return { text, remedies: [[t("prompt.new_here"), () => newPhone.close(state)]] };
  return me.waits && !state.gameRunning ? { text: t("prompt.waits") } : undefined;
}

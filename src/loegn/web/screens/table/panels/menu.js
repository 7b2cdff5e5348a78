/** What is needed now and then: the players, your own seat, the record, the language. */

import { actingHost, noticesInWords } from "../../../features/session/news.js";
import { talkSwitches } from "../../../features/talk/switches.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { navigate } from "../../../lib/navigate.js";
import { tableUrl } from "../../../net/api.js";
import { confirmFirst } from "../../../ui/confirm.js";
import { languagePicker } from "../../../ui/language.js";
import { nameForm } from "../../../ui/question.js";
import { openSheet } from "../../../ui/sheet.js";
import { openReview } from "../open-review.js";
import { wayBack } from "../settled.js";
import { bigScreenLink } from "./invite.js";
import { lockControl } from "./lock.js";
import { item } from "./menu-item.js";
import { ownSeat, standInSwap } from "./seat.js";

/** @import { Panels } from "./index.js" */
/** @import { TableState } from "../../../features/session/table-state.js" */

/**
 * @param {TableState} state
 * @param {Panels} panels
 */
export function menu(state, panels) {
  if (panels.visit) return tournamentMenu(state, panels, panels.visit);
  if (panels.practice) return practiceMenu(state, panels, panels.practice);
  const { me } = state;
  const record = `${tableUrl(state.table.code)}/record`;
  const hosting = state.isHost && state.gameRunning;
  const played = Boolean(state.table.games_ended);
  const acting = actingHost(state);
  const items = [
    hosting && pause(state, panels),
    item("players", t("panel.players"), () => panels.open("players")),
    state.isHost && lockControl(state),
    ...talkSwitches(state),
    ...(me ? ownSeat(state, me) : []),
    panels.newPhone.isClosed(state) && askAboutNewPhone(panels),
    me && item("rename", t("menu.rename"), () => askNewName(state)),
    played && item("review", t("menu.review"), () => openReview(state)),
    bigScreenLink(state, "quiet"),
    h("a", { class: "button quiet", href: record, download: true }, t("menu.record")),
    hosting && item("abandon", t("abandon.action"), () => askToAbandon(state)),
    panels.club.wayBack("quiet"),
    item("home", t("notice.home"), () => navigate("/")),
    me && item("leave", t("leave.action"), () => askToLeave(state)),
  ];
  return [
    acting && h("p", {}, acting),
    h("div", { class: "menu" }, items),
    languagePicker(),
    pastNews(state),
  ];
}

/**
 * The seats and the game are the tournament's to decide.
 * @param {TableState} state
 * @param {Panels} panels
 * @param {import("../tournament.js").Visit} visit
 */
function tournamentMenu(state, panels, visit) {
  const items = [
    item("players", t("panel.players"), () => panels.open("players")),
    ...talkSwitches(state),
    state.me && standInSwap(state, state.me),
    wayBack(visit, "quiet"),
  ];
  return [h("div", { class: "menu" }, items), languagePicker(), pastNews(state)];
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 * @param {import("../practice.js").Practice} practice
 */
function practiceMenu(state, panels, practice) {
  const items = [
    state.gameRunning && pause(state, panels),
    item("again", t("practice.again"), () => practice.again()),
    item("review", t("practice.review"), () => practice.review()),
    ...talkSwitches(state),
    item("back", t("practice.leave"), () => practice.leave()),
  ];
  return [h("p", {}, t("practice.about")), h("div", { class: "menu" }, items), languagePicker()];
}

/**
 * For those who looked away while it was told.
 * @param {TableState} state
 */
function pastNews({ table }) {
  const lines = noticesInWords(table.notices).map((words) => h("li", {}, words));
  if (lines.length === 0) return null;
  const list = h("ul", {}, lines.reverse());
  return h("section", { class: "past-news" }, h("h3", {}, t("news.past")), list);
}

/**
 * @param {TableState} state
 * @param {Panels} panels
 */
function pause(state, panels) {
  const paused = !state.table.paused;
  return item("pause", t(paused ? "pause.action" : "pause.resume"), () => {
    panels.close();
    return state.sendOnce({ type: "pause", paused });
  });
}

/** @param {Panels} panels */
function askAboutNewPhone(panels) {
  return item("new-phone", t("menu.new_phone"), () => {
    panels.close();
    panels.newPhone.open();
  });
}

/** @param {TableState} state */
function askNewName(state) {
  const form = nameForm(t("name.save"), async (name) => {
    await state.context.connection.command({ type: "rename", name });
    sheet.close();
  });
  const sheet = openSheet(t("menu.rename"), form);
}

/** @param {TableState} state */
function askToAbandon(state) {
  const words = {
    title: t("abandon.title"),
    warning: t("abandon.warning"),
    action: t("abandon.action"),
  };
  const game = state.table.sitting?.number ?? 0;
  confirmFirst(words, () => state.send({ type: "abandon", game }));
}

/** @param {TableState} state */
function askToLeave(state) {
  const words = { title: t("leave.title"), warning: t("leave.warning"), action: t("leave.action") };
  confirmFirst(words, () => state.send({ type: "leave" }));
}

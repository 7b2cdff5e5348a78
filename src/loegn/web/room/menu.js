/** What is needed now and then: the players, your own seat, the record, the language. */

import { languagePicker } from "../guest/language.js";
import { nameForm } from "../guest/question.js";
import { button, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigate.js";
import { openSheet } from "../lib/sheet.js";
import { tableUrl } from "../net/api.js";
import { confirmFirst } from "./confirm.js";
import { bigScreenLink } from "./invitation.js";

/** @import { Person } from "../net/protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {import("./panels.js").Panels} panels
 */
export function menu(visit, panels) {
  const { me } = visit;
  const record = `${tableUrl(visit.table.code)}/record`;
  const items = [
    item("players", t("panel.players"), () => panels.open("players")),
    me && item("rename", t("menu.rename"), () => askNewName(visit)),
    me && sitOut(visit, me),
    bigScreenLink(visit, "quiet"),
    h("a", { class: "button quiet", href: record, download: true }, t("menu.record")),
    visit.isHost &&
      visit.gameRunning &&
      item("abandon", t("abandon.action"), () => askToAbandon(visit)),
    item("home", t("notice.home"), () => navigate("/")),
    me && item("leave", t("leave.action"), () => askToLeave(visit)),
  ];
  return [h("div", { class: "menu" }, items), languagePicker()];
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 */
function item(key, label, action) {
  return button(label, action, { class: "quiet", "data-key": key });
}

/**
 * @param {Visit} visit
 * @param {Person} me
 */
function sitOut(visit, me) {
  return toggle({
    name: "sit-out",
    label: t("menu.sit_out"),
    on: me.sits_out,
    onflip: (out) => visit.send({ type: "sit_out", person: me.id, out }),
  });
}

/** @param {Visit} visit */
function askNewName(visit) {
  const form = nameForm(t("name.save"), async (name) => {
    await visit.surroundings.connection.command({ type: "rename", name });
    sheet.close();
  });
  const sheet = openSheet(t("menu.rename"), form);
}

/** @param {Visit} visit */
function askToAbandon(visit) {
  const words = {
    title: t("abandon.title"),
    warning: t("abandon.warning"),
    action: t("abandon.action"),
  };
  confirmFirst(words, () => visit.send({ type: "abandon", game: visit.table.sitting?.number }));
}

/** @param {Visit} visit */
function askToLeave(visit) {
  const words = { title: t("leave.title"), warning: t("leave.warning"), action: t("leave.action") };
  confirmFirst(words, () => visit.send({ type: "leave" }));
}

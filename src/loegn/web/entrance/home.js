/** The first page: lay a table, join one, or play against bots. */

import { GAMES } from "../games/index.js";
import { gamePicker } from "../games/picker.js";
import { keepSeat, lastSeat, myName } from "../guest/keyring.js";
import { codeForm, nameForm } from "../guest/question.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { navigate, tablePath } from "../lib/navigate.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { findTable, layTable } from "../net/api.js";
import { explain } from "../net/refusal.js";
import { facade } from "./facade.js";

const REGULARS = ["easy", "easy", "medium"];

export function homeScreen() {
  const choices = h(
    "div",
    { class: "choices" },
    gamePicker(pickedGame(), (game) => remember("game", game)),
    choice(t("home.lay"), t("home.lay.hint"), askName, "primary"),
    choice(t("home.join"), t("home.join.hint"), askCode),
    choice(t("home.bots"), t("home.bots.hint"), playBots),
  );
  return facade(h("div", { class: "still-life" }, wayBack()), choices);
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {() => unknown} action
 * @param {string} [look]
 */
function choice(title, hint, action, look) {
  return button([h("span", {}, title), h("small", {}, hint)], action, { class: look });
}

function pickedGame() {
  return GAMES.find((game) => game === recall("game", "")) ?? GAMES[0];
}

function wayBack() {
  const code = lastSeat()?.code;
  if (!code) return null;
  return button(t("home.back", { code }), () => navigate(tablePath(code)), { class: "way-back" });
}

function askName() {
  const form = nameForm(t("home.lay"), (name) => lay({ name }));
  openSheet(t("home.lay"), h("p", {}, t("lay.about")), form);
}

function askCode() {
  const form = codeForm(async (typed) => navigate(tablePath((await findTable(typed)).code)));
  openSheet(t("home.join"), h("p", {}, t("join.about")), form);
}

async function playBots() {
  try {
    await lay({ name: myName() || t("name.guest"), bots: REGULARS, start: true });
  } catch (failure) {
    toast(explain(failure));
  }
}

/** @param {{name: string, bots?: string[], start?: boolean}} order */
async function lay(order) {
  const seat = await layTable({ game: pickedGame(), ...order });
  keepSeat(seat);
  navigate(tablePath(seat.code));
}

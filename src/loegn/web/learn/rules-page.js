/** The rules as a page of their own, or as a sheet over a table. */

import { playBots } from "../entrance/lay.js";
import { gamePicker } from "../games/picker.js";
import { languagePicker } from "../guest/language.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigate.js";
import { openSheet } from "../lib/sheet.js";
import { fetchOffer } from "../net/api.js";
import { fullBooklet, tableBooklet } from "./booklet.js";
import { loadCourse } from "./course.js";

/** @param {string} game */
export async function rulesPage(game) {
  const [course, offer] = await Promise.all([loadCourse(game), fetchOffer()]);
  const learn = () => navigate(`/play/learn/${game}`);
  return h(
    "main",
    { class: "rules-page" },
    h(
      "nav",
      {},
      languagePicker(),
      iconButton("close", t("notice.home"), () => navigate("/")),
    ),
    h(
      "div",
      { class: "card" },
      gamePicker(game, (picked) => navigate(`/rules/${picked}`)),
      h("h1", {}, title(game)),
      h("p", { class: "tagline" }, t(`${game}.tagline`)),
      inShort(game),
      button(t("learn.by_playing"), learn, { class: "primary" }),
      fullBooklet(game, course, offer.games[game]),
      button(t("home.bots"), () => playBots(game), { class: "primary" }),
    ),
  );
}

/** @param {import("../net/protocol.js").Setup} setup */
export async function openTableRules({ game, rules }) {
  const booklet = tableBooklet(game, await loadCourse(game), rules);
  // With no control in it, a keyboard could not otherwise scroll the sheet.
  booklet.tabIndex = 0;
  openSheet(title(game), booklet);
}

/** @param {string} game */
function title(game) {
  return t("rules.how", { game: t(`game.${game}.name`) });
}

/** @param {string} game */
function inShort(game) {
  const steps = t(`${game}.basics`).split("\n");
  return h("ol", { class: "in-short" }, ...steps.map((step) => h("li", {}, step)));
}

/** What lies over a paused game. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @param {import("./visit.js").Visit} visit */
export function pauseCard(visit) {
  const resume = () => visit.sendOnce({ type: "pause", paused: false });
  const { name, away } = visit.host;
  return h(
    "section",
    { class: "card" },
    h("h2", {}, icon("pause"), t("pause.title")),
    h("p", {}, t("pause.about")),
    visit.isHost
      ? button(t("pause.resume"), resume, { class: "primary", "data-key": "resume" })
      : h("p", { class: "aside" }, t(away ? "host.away" : "pause.waiting", { host: name })),
  );
}

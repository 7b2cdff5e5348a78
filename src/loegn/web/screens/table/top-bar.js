import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { muteButton } from "../../ui/mute.js";

/**
 * @param {string} code
 * @param {import("./panels/index.js").Panels} panels
 * @param {HTMLElement} talk
 */
export function topBar(code, panels, talk) {
  /** @param {"rules" | "board" | "menu"} name */
  const opener = (name) =>
    button([icon(name), t(`bar.${name}`)], () => panels.open(name), { class: "quiet" });
  const plate = button([icon("invite"), code], () => panels.open("invite"), {
    class: "quiet code-plate",
    "aria-label": t("bar.invite", { code }),
  });
  return h(
    "header",
    { class: "top-bar" },
    h("h1", { class: "visually-hidden" }, t("room.title", { code })),
    (panels.visit ?? panels.practice)?.plate ?? plate,
    talk,
    muteButton(),
    opener("rules"),
    !panels.practice && opener("board"),
    opener("menu"),
  );
}

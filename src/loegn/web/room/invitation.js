/** How others find the table: its code and QR code, printed on a beer mat. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { tableUrl } from "../net/api.js";
import { lockControl } from "./lock.js";

/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function invitation(visit) {
  const { link } = visit.surroundings;
  return [
    beerMat(visit),
    visit.table.locked && lockControl(visit),
    h("p", { class: "link" }, link),
    passOn(link),
    bigScreenLink(visit, "outline"),
  ];
}

/**
 * It has the address that other devices use, and opens beside the game so as not to end it.
 * @param {Visit} visit
 * @param {"outline" | "quiet"} look
 */
export function bigScreenLink(visit, look) {
  const href = `${visit.surroundings.link}/screen`;
  return h("a", { class: `button ${look}`, href, target: "_blank" }, t("screen.open"));
}

/**
 * @param {Visit} visit
 * @param {() => void} [enlarge] Makes the mat a button.
 */
export function beerMat(visit, enlarge) {
  const { code } = visit.table;
  const print = [
    h("img", { src: `${tableUrl(code)}/qr.svg`, alt: t("invite.qr") }),
    h(
      "span",
      { class: "mat-words" },
      h("span", {}, t("invite.scan")),
      h("strong", { class: "table-code", translate: "no" }, code),
      h("span", {}, t("invite.at", { address: new URL(visit.surroundings.link).host })),
    ),
  ];
  return enlarge
    ? h("button", { class: "beer-mat", type: "button", onclick: enlarge }, print)
    : h("div", { class: "beer-mat" }, print);
}

/**
 * Sharing and the clipboard need HTTPS. Without them, a tap on the link selects it.
 * @param {string} link
 */
function passOn(link) {
  if (typeof navigator.share === "function") {
    // Backing out of the share sheet rejects, and is no failure.
    return button(t("invite.share"), () => navigator.share({ url: link }).catch(() => {}));
  }
  if (!navigator.clipboard) return null;
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => toast(t("invite.copied")),
      () => toast(t("error.unknown")),
    );
  return button(t("invite.copy"), copy);
}

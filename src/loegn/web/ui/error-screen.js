import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigate.js";
import { explain, Refusal } from "../net/refusal.js";
import { button } from "./controls.js";
import { facade } from "./facade.js";

const HOPELESS = [
  "no_such_table",
  "no_such_tournament",
  "table_damaged",
  "only_practice",
  "damaged_link",
  "unknown_rule",
];

/**
 * Says why a screen cannot be shown, and offers a way on.
 * @param {unknown} failure
 */
export function errorScreen(failure) {
  const hopeless = failure instanceof Refusal && HOPELESS.includes(failure.code);
  const card = h(
    "section",
    { class: "card" },
    h("p", { class: "notice", role: "alert" }, explain(failure)),
    // A reload also mends a module that failed to arrive, and a client that is out of date.
    !hopeless && button(t("notice.retry"), () => location.reload()),
    button(t("notice.home"), () => navigate("/"), { class: "primary" }),
  );
  return facade(card);
}

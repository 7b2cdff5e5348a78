/** Where a link to someone's own rules leads: the rules, and a table laid with them. */

import { loadGame } from "../games/index.js";
import { nameForm } from "../guest/question.js";
import { isTaken, keepSet, keptAs, readQuery } from "../guest/rule-sets.js";
import { button } from "../lib/controls.js";
import { h, loadStylesheet } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/navigate.js";
import { openSheet } from "../lib/sheet.js";
import { fetchOffer } from "../net/api.js";
import { ruleList } from "../room/rule-words.js";
import { facade } from "./facade.js";
import { lay } from "./lay.js";

/**
 * @param {string} game
 * @param {string} query
 */
export async function sharedRulesScreen(game, query) {
  const [offer] = await Promise.all([
    fetchOffer(),
    loadGame(game),
    loadStylesheet(new URL("../styles/panels.css", import.meta.url)),
  ]);
  const rulebook = offer.games[game];
  const set = readQuery(game, query, rulebook);
  const card = h(
    "section",
    { class: "card" },
    h("h2", {}, set.name),
    h("p", { class: "aside" }, t("own.shared", { game: t(`game.${game}.name`) })),
    ruleList(game, rulebook, set.rules),
    button(t("own.lay"), () => askName(set), { class: "primary" }),
    button(t("notice.home"), () => navigate("/"), { class: "quiet" }),
  );
  return facade(card);
}

/** @param {import("../guest/rule-sets.js").RuleSet} set */
function askName(set) {
  const { game, rules } = set;
  const form = nameForm(t("home.lay"), (name) => {
    // A link never overwrites what this device already keeps.
    if (!keptAs(game, rules) && !isTaken(set)) keepSet(set);
    return lay({ name, game, rules });
  });
  openSheet(t("home.lay"), h("p", {}, t("lay.about")), form);
}

/** The table's rules for everyone to read, and for the host to change between games. */

import { nameForTable, RuleSets, withDefaults } from "../../../device/rule-sets.js";
import { openBooklet } from "../../../features/rules/open-booklet.js";
import { openRuleEditor } from "../../../features/rules/rule-editor.js";
import { askForTitle, openRuleSet } from "../../../features/rules/rule-set-sheet.js";
import { presetOf, ruleList, titleOf } from "../../../features/rules/rule-words.js";
import { setPicker } from "../../../features/rules/set-picker.js";
import { gamePicker } from "../../../games/picker.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { looksOf } from "../../../lib/names.js";
import { recall, remember } from "../../../lib/storage.js";
import { button, toggle } from "../../../ui/controls.js";

/** @import { Rules, Setup } from "../../../net/protocol.js" */
/** @import { TableState } from "../../../features/session/table-state.js" */

/** @param {TableState} state */
export function houseRules(state) {
  const { game, rules } = state.table.setup;
  const { rulebook } = state;
  const editable = state.isHost && !state.gameRunning && !state.table.practice;
  const preset = presetOf(rulebook, rules);
  const sets = new RuleSets(game, rulebook);
  const kept = sets.find(rules);
  const named = state.table.rules_name;
  const sharing = { sets, rulebook, link: state.context.link, tellTable: tellTable(state) };
  const ownTitle = named ?? (kept ? titleOf(kept.name, rulebook) : t("rules.own"));
  const title = preset ? t(`${game}.preset.${preset}`) : ownTitle;
  const inPicker =
    editable && (preset || (kept && looksOf(named ?? kept.name) === looksOf(kept.name)));
  const unkept = { game, rules, name: named ?? "" };
  const keep = sets.all().length > 0 ? t("own.keep_or_update") : t("own.keep");
  const edit = () => openRuleEditor(rulebook, state.table.setup, (own) => setRules(state, own));
  const buttons = [
    outlined("basics", t("rules.basics"), () => openBooklet(state.table.setup)),
    editable && outlined("edit", t("rules.edit"), edit),
    kept
      ? outlined("keep", t("own.manage"), () => openRuleSet(sharing, kept))
      : !preset && outlined("keep", keep, () => askForTitle(sharing, unkept)),
  ];
  return h(
    "div",
    { class: "house-rules" },
    editable
      ? gamePicker(game, (picked) => changeGame(state, picked))
      : h("h3", {}, t(`game.${game}.name`)),
    editable && setPicker(game, rulebook, rules, (rules) => setRules(state, { rules })),
    !inPicker && h("p", { class: "stamp" }, title),
    ruleList(game, rulebook, rules),
    h("div", { class: "rule-buttons" }, buttons),
    hints(state),
  );
}

/**
 * Rules go to the table with the name that this device has for them.
 * @param {TableState} state
 * @param {Partial<Setup>} changes
 */
function setRules(state, changes) {
  const { game, rules } = { ...state.table.setup, ...changes };
  const rulebook = state.context.offer.games[game];
  const kept = new RuleSets(game, rulebook).find(rules);
  return state.setUp({ game, rules, rules_name: nameForTable(kept, rulebook) });
}

/**
 * A guest's name for the rules stays on their own device.
 * @param {TableState} state
 * @returns {(name: string) => Promise<unknown>}
 */
function tellTable({ isHost, table, context }) {
  return async (name) =>
    isHost && context.connection.command({ type: "set_up", ...table.setup, rules_name: name });
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 */
function outlined(key, label, action) {
  return button(label, action, { class: "outline", "data-key": key });
}

/**
 * Puts this game's rules aside, and takes up those that the table last had for the other.
 * @param {TableState} state
 * @param {string} next
 */
function changeGame(state, next) {
  const { code, setup } = state.table;
  /** @type {{code: string, games: Record<string, Rules>}} */
  const aside = recall("rules-aside", { code, games: {} });
  const games = { ...(aside.code === code && aside.games), [setup.game]: setup.rules };
  remember("rules-aside", { code, games });
  const rules = withDefaults(games[next] ?? {}, state.context.offer.games[next]);
  return setRules(state, { game: next, rules });
}

/** @param {TableState} state */
function hints(state) {
  const { game, hints: on } = state.table.setup;
  const meaning = h("p", { class: "aside" }, on ? t(`${game}.hints.on`) : t(`${game}.hints.off`));
  if (!state.isHost) return meaning;
  const onflip = (/** @type {boolean} */ hints) => state.setUp({ hints });
  return h(
    "div",
    {},
    toggle({ name: "hints", label: t(`${game}.hints.name`), on, onflip }),
    meaning,
  );
}

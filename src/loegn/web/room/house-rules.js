/** The table's rules for everyone to read, and for the host to change between games. */

import { gamePicker } from "../games/picker.js";
import { button, picker, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { openRuleEditor } from "./rule-editor.js";
import { notableRules, presetOf, ruleName, ruleSentence } from "./rule-words.js";

/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function houseRules(visit) {
  const { game, rules } = visit.table.setup;
  const editable = visit.isHost && !visit.gameRunning;
  const preset = presetOf(visit.rulebook, rules);
  const title = preset ? t(`${game}.preset.${preset}`) : t("rules.own");
  const lines = notableRules(visit.rulebook, rules).flatMap((key) => [
    h("dt", {}, ruleName(game, key)),
    h("dd", {}, ruleSentence(game, key, rules[key])),
  ]);
  const buttons = [
    button(t("rules.basics"), () => openBasics(game), { class: "outline", "data-key": "basics" }),
    editable &&
      button(t("rules.edit"), () => openRuleEditor(visit), {
        class: "outline",
        "data-key": "edit",
      }),
  ];
  return [
    editable
      ? gamePicker(game, (picked) => visit.setUp({ game: picked, rules: {} }))
      : h("h3", {}, t(`game.${game}.name`)),
    editable && presetPicker(visit, preset),
    !(editable && preset) && h("p", { class: "stamp" }, title),
    h("dl", { class: "rules" }, lines),
    h("div", { class: "rule-buttons" }, buttons),
    hints(visit),
  ];
}

/**
 * @param {Visit} visit
 * @param {string | undefined} picked
 */
function presetPicker(visit, picked) {
  const { game } = visit.table.setup;
  return picker({
    name: "preset",
    label: t("rules.presets"),
    choices: Object.keys(visit.rulebook.presets).map((key) => [key, t(`${game}.preset.${key}`)]),
    picked,
    onpick: (preset) => visit.setUp({ rules: { preset } }),
  });
}

/** @param {Visit} visit */
function hints(visit) {
  const { game, hints: on } = visit.table.setup;
  const state = h("p", { class: "aside" }, on ? t(`${game}.hints.on`) : t(`${game}.hints.off`));
  if (!visit.isHost) return state;
  const onflip = (/** @type {boolean} */ hints) => visit.setUp({ hints });
  return h("div", {}, toggle({ name: "hints", label: t(`${game}.hints.name`), on, onflip }), state);
}

/** @param {string} game */
function openBasics(game) {
  const steps = t(`${game}.basics`).split("\n");
  openSheet(
    t("rules.how", { game: t(`game.${game}.name`) }),
    h("p", { class: "aside" }, t(`${game}.tagline`)),
    h("ol", { class: "basics" }, ...steps.map((step) => h("li", {}, step))),
  );
}

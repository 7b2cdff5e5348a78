/** The house rules of a group that shares one phone, and so has no host. */

import { button, picker, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { openRuleEditor } from "../room/rule-editor.js";
import { notableRules, presetOf, ruleName, ruleSentence } from "../room/rule-words.js";

/** @import { Rulebook, Setup } from "../net/protocol.js" */

/**
 * @param {Rulebook} rulebook
 * @returns {Setup}
 */
export function standardSetup(rulebook) {
  return { game: "dice", rules: rulebook.presets.standard, hints: true };
}

/**
 * @param {Rulebook} rulebook
 * @param {Setup} setup
 * @param {(setup: Setup) => unknown} [onchange] Without it, the rules can only be read.
 */
export function rulesPaper(rulebook, setup, onchange) {
  const paper = h("div", { class: "rules-paper" });
  let current = setup;

  /** @param {Partial<Setup>} changes */
  async function setUp(changes) {
    const next = { ...current, ...changes };
    if ((await onchange?.(next)) === false) return false;
    current = next;
    draw();
    return true;
  }

  function edit() {
    // The editor asks no more of a visit than this.
    openRuleEditor(/** @type {any} */ ({ table: { setup: current }, rulebook, setUp }));
  }

  function draw() {
    const { rules, hints } = current;
    const preset = presetOf(rulebook, rules);
    const presets = picker({
      name: "preset",
      label: t("rules.presets"),
      choices: Object.keys(rulebook.presets).map((key) => [key, t(`dice.preset.${key}`)]),
      picked: preset,
      onpick: (key) => setUp({ rules: rulebook.presets[key] }),
    });
    const title = preset ? t(`dice.preset.${preset}`) : t("rules.own");
    const lines = notableRules(rulebook, rules).flatMap((key) => [
      h("dt", {}, ruleName("dice", key)),
      h("dd", {}, ruleSentence("dice", key, rules[key])),
    ]);
    const onflip = (/** @type {boolean} */ on) => setUp({ hints: on });
    fill(
      paper,
      onchange && presets,
      !(onchange && preset) && h("p", { class: "stamp" }, title),
      h("dl", { class: "rules" }, lines),
      onchange && [
        button(t("rules.edit"), edit, { class: "outline", "data-key": "edit" }),
        toggle({ name: "hints", label: t("dice.hints.name"), on: hints, onflip }),
      ],
    );
  }

  draw();
  return paper;
}

/** @param {Parameters<typeof rulesPaper>} paper */
export function openRules(...paper) {
  openSheet(t("panel.rules"), rulesPaper(...paper)).classList.add("panel-rules");
}

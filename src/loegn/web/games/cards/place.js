/** Another player's place: their hand from behind, their pile, their name and what they said. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { glyph } from "../common/controls.js";
import { fan, heap, keepOrReplace } from "./pieces.js";
import { indexOf } from "./words.js";

/** @import { Scene } from "./types.js" */

const NEARLY_OUT = 3;

export class Place {
  hand = h("span", { class: "held" });
  pile = h("span", { class: "pile" });
  #count = h("b", { class: "held-count" });
  #plate = h("span", { class: "plate" });
  #bubble = h("span", { class: "bubble" });
  element = h(
    "div",
    { class: "place", role: "img" },
    h("span", { class: "baize" }, this.hand, this.pile, this.#count),
    this.#plate,
    this.#bubble,
  );

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view, lying, turning, telling } = scene;
    const { seat } = this;
    const { name, away, bot } = scene.seats[seat];
    const count = lying.cards[seat];
    const piled = view.rules.pile === "own" ? lying.piles[seat] : 0;
    const nearlyOut = count <= NEARLY_OUT;
    const onTurn = !telling && view.turn === seat && ["laying", "held"].includes(view.phase);
    const absent = away && !bot;

    this.element.classList.toggle("on-turn", onTurn);
    this.element.classList.toggle("nearly-out", nearlyOut);
    this.element.classList.toggle(
      "lost",
      Boolean(turning?.judged && turning.verdict.taker === seat),
    );
    keepOrReplace(this.hand, fan(count));
    keepOrReplace(this.pile, heap(piled));
    this.#count.textContent = nearlyOut && count ? `${count}!` : String(count);
    fill(this.#plate, bot && glyph("bot"), absent && glyph("away"), h("span", {}, name));
    fill(this.#bubble, remark(scene, seat));
    this.#bubble.classList.toggle("standing", view.open.at(-1)?.seat === seat);

    const facts = [
      name,
      bot && t("cards.bot"),
      absent && t("cards.away"),
      t("cards.count", { count }),
      nearlyOut && count > 0 && t("cards.nearly_out"),
      piled > 0 && t("cards.on_table", { count: piled }),
      view.waved.includes(seat) && t("cards.has_waved"),
      onTurn && t("cards.on_turn"),
    ];
    this.element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    this.element.title = name;
  }
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function remark({ view, turning }, seat) {
  if (turning?.judged && turning.verdict.taker === seat) return `+${turning.verdict.taken}`;
  if ((turning?.verdict ?? view).doubters.includes(seat)) return t("cards.shout");
  const claim = view.open.findLast((open) => open.seat === seat);
  if (claim) return `${claim.count} × ${indexOf(claim.rank)}`;
  return view.waved.includes(seat) && "✓";
}

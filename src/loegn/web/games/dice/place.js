/** Another player's place: their mat, their name, the dice they have left and their last bid. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { glyph } from "../common/controls.js";
import { diceLeft, Mat } from "./mat.js";
import { bidInPips } from "./pieces.js";
import { bidInWords, cupInWords } from "./words.js";

/** @import { Scene } from "./types.js" */

export class Place {
  #seat;
  #mat;
  #plate = h("span", { class: "plate", "aria-hidden": "true" });
  #stock = h("span", { class: "stock", "aria-hidden": "true" });
  #bubble = h("span", { class: "bubble", "aria-hidden": "true" });

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#mat = new Mat(seat);
    const parts = [this.#mat.element, this.#stock, this.#plate, this.#bubble];
    this.element = h("div", { class: "place", role: "img" }, parts);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { view, telling } = scene;
    const seat = this.#seat;
    const { name, away, bot, marks } = scene.seats[seat];
    const left = diceLeft(scene, seat);
    const onTurn = !telling && view.phase === "bidding" && view.turn === seat;
    const said = telling ? undefined : view.bids.findLast((bid) => bid.seat === seat);
    const shown = telling?.reveal.cups[seat].dice ?? [];
    const absent = away && !bot;

    this.#mat.show(scene);
    this.element.classList.toggle("on-turn", onTurn);
    this.element.classList.toggle("absent", absent);
    this.element.classList.toggle(
      "lost",
      Boolean(telling?.judged && telling.reveal.loser === seat),
    );
    fill(this.#plate, bot && glyph("bot"), absent && glyph("away"), h("span", {}, name));
    fill(this.#stock, left === null ? "?" : Array.from({ length: left }, () => h("i")));
    fill(this.#bubble, said ? bidInPips(said) : absent && !telling && t("dice.away"));
    this.#bubble.classList.toggle("standing", Boolean(said) && said === view.bids.at(-1));

    const facts = [
      name,
      bot && t("dice.bot"),
      absent && t("dice.away"),
      marks.viborg && t("dice.in_viborg"),
      left !== null && (left ? t("dice.left", { count: left }) : t("dice.safe")),
      said && t("dice.last_bid", { bid: bidInWords(said) }),
      shown.length > 0 && t("dice.showed", { dice: cupInWords(shown) }),
      onTurn && t("dice.on_turn"),
    ];
    this.element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    this.element.title = name;
  }
}

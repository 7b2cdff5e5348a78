/** Every move on a line of its own, for a screen with room to spare. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { gradeStamp, markOf } from "./figures.js";

/** @import { Moment, Study } from "../../games/contracts/review.js" */

export class Scoresheet {
  #lines;
  #current = 0;

  /**
   * @param {Study} study
   * @param {(place: number) => void} goTo
   */
  constructor(study, goTo) {
    const { moments, narrator, company } = study;
    this.#lines = moments.map((moment, place) => {
      const { speaker, call } = narrator.tell(moment, company);
      return h(
        "button",
        { type: "button", tabindex: place ? -1 : 0, onclick: () => goTo(place) },
        h("small", {}, place + 1),
        h("span", {}, speaker, " ", h("b", {}, call)),
        verdict(study, moment),
      );
    });
    const attributes = { class: "review-scoresheet", "aria-label": t("review.page.moves") };
    this.element = h("nav", { ...attributes, hidden: !moments.length }, this.#lines);
    // It cannot scroll until it is on the page and has a size.
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * Only one line is a tab stop, and the arrow keys move it.
   * @param {number | null} place
   */
  point(place) {
    const old = this.#lines[this.#current];
    old?.removeAttribute("aria-current");
    if (place === null) return;
    const line = this.#lines[place];
    this.#current = place;
    old.tabIndex = -1;
    line.tabIndex = 0;
    line.ariaCurrent = "step";
    this.#reveal();
    if (document.activeElement === old) line.focus();
  }

  #reveal() {
    this.#lines[this.#current]?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A stamp on a move, if it has a grade or was not the player's own.
 * @param {Study} study
 * @param {Moment} moment
 */
function verdict({ narrator, seat }, moment) {
  const { by, decision } = moment;
  if (!decision)
    return by !== "player" && h("b", { class: "review-stamp" }, t(`review.by.${by}.stamp`));
  // On someone else's move, the grade is for the answer to it.
  const answer = moment.seat !== seat && h("small", {}, narrator.moveInWords(decision.move));
  return h("span", { class: "review-verdict" }, answer, gradeStamp(markOf(decision)));
}

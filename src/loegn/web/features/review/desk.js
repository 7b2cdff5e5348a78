/** One seat's game laid out: the chart, and under it one of three pages. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { picker } from "../../ui/controls.js";
import { Chart } from "./chart.js";
import { honoursBoard } from "./honours.js";
import { headline, movePage } from "./move.js";
import { Pane } from "./pane.js";
import { Scoresheet } from "./scoresheet.js";
import { stepper } from "./stepper.js";
import { summary } from "./summary.js";

/** @import { Study } from "../../games/contracts/review.js" */
/** @import { Page, ReviewController } from "./controller.js" */

/** @type {Page[]} */
const PAGES = ["summary", "moves", "evening"];
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Desk {
  #review;
  #study;
  #chart;
  #scoresheet;
  #tabs = h("div", { class: "review-tabs" });
  #pane = new Pane();
  #steps = h("div", { class: "review-steps" });
  /** The page's own live region is silent while a sheet covers it. */
  #voice = h("p", { class: "visually-hidden", role: "status" });

  /**
   * @param {ReviewController} review
   * @param {Study} study
   */
  constructor(review, study) {
    this.#review = review;
    this.#study = study;
    this.#chart = new Chart(study, (place) => review.goTo(place));
    this.#scoresheet = new Scoresheet(study, (place) => review.goTo(place));
    const parts = [
      this.#tabs,
      this.#chart.element,
      this.#pane.element,
      this.#steps,
      this.#scoresheet.element,
    ];
    this.element = h("div", { class: "review-desk" }, parts, this.#voice);
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    const { place } = this.#review;
    const step = ARROWS[event.key];
    const taken = event.altKey || /** @type {Element} */ (event.target).matches("input, select");
    if (!step || taken || place === null) return;
    event.preventDefault();
    this.#review.goTo(place + step);
  }

  draw() {
    const review = this.#review;
    const study = this.#study;
    const { page, place } = review;
    const pages = PAGES.filter((name) => name !== "evening" || review.hasEvening);
    /** @type {[Page, string][]} */
    const choices = pages.map((name) => [name, t(`review.page.${name}`)]);
    const onpick = (/** @type {Page} */ picked) => review.turnTo(picked);
    fill(
      this.#tabs,
      picker({ name: "page", label: t("review.title"), choices, picked: page, onpick }),
    );
    this.#pane.show(page, this.#page());
    fill(this.#steps, place !== null && stepper(study, place, (to) => review.goTo(to)));
    fill(this.#voice, place !== null && headline(study, study.moments[place]));
    this.#pane.element.ariaLabel = t(`review.page.${page}`);
    this.#chart.point(place);
    this.#scoresheet.point(place);
    this.element.dataset.page = page;
  }

  #page() {
    const { page, place, subject } = this.#review;
    if (page === "evening") return subject && honoursBoard(subject.evening.honours);
    if (!this.#study.moments.length) return h("p", { class: "review-slip" }, t("review.no_moves"));
    if (place !== null) return movePage(this.#study, place);
    return summary(this.#study, (turningPoint) => {
      this.#pane.rewind("moves");
      this.#review.goTo(turningPoint);
      this.#pane.element.focus();
    });
  }
}

/** The game as a chalk line, which is also the slider that winds through it. */

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { percent } from "./figures.js";

/** @import { Study } from "../../games/contracts/review.js" */

/** A tap this near a marked decision is meant for it. */
const SNAP_PX = 16;
/** The chart spans only the quarters that the game visits, or a crowded table's would lie flat. */
const BANDS = 4;

export class Chart {
  #study;
  #heights;
  #slider;
  #plot;
  #cursor = h("i", { class: "review-cursor" });
  #reading = h("b");

  /**
   * @param {Study} study
   * @param {(place: number) => void} goTo
   */
  constructor(study, goTo) {
    const { game, moments, turning_points } = study;
    const outlooks = [study.start, ...moments.map(({ outlook }) => outlook)];
    const low = Math.floor(Math.min(...outlooks) * BANDS) / BANDS;
    const high = Math.max(Math.ceil(Math.max(...outlooks) * BANDS) / BANDS, low + 1 / BANDS);
    this.#study = study;
    this.#heights = outlooks.map((outlook) => (outlook - low) / (high - low));
    // The slider serves keys and screen readers. An iPhone would ignore a tap on its track.
    this.#slider = h("input", {
      type: "range",
      min: 1,
      max: moments.length,
      "aria-label": t("review.slider"),
    });
    this.#slider.addEventListener("input", () => goTo(this.#slider.valueAsNumber - 1));
    const pins = turning_points.map((place, rank) =>
      h("span", { class: "review-pin", style: this.#position(place) }, rank + 1),
    );
    const marked = [...moments.keys()].filter(
      (place) => (moments[place].decision?.grade ?? "good") !== "good",
    );
    const dots = marked.map((place) =>
      h("span", { class: "review-dot", style: this.#position(place) }),
    );
    const scale = [high, low].map((bound) => h("small", {}, percent(bound)));
    const drawing = h(
      "div",
      { "aria-hidden": "true" },
      line(this.#heights),
      scale,
      this.#cursor,
      dots,
      pins.reverse(),
    );
    this.#plot = h("div", { class: "review-plot" }, drawing, this.#slider);
    this.#plot.addEventListener("pointerdown", (event) => {
      this.#plot.setPointerCapture(event.pointerId);
      goTo(this.#placeAt(event, marked));
    });
    this.#plot.addEventListener("pointermove", (event) => {
      if (this.#plot.hasPointerCapture(event.pointerId)) goTo(this.#placeAt(event));
    });
    const caption = h("figcaption", {}, t(`${game}.review.outlook`), this.#reading);
    const attributes = { class: "review-chart slate", hidden: !moments.length };
    this.element = h("figure", attributes, caption, this.#plot);
  }

  /** @param {number | null} place Null for the game as a whole. */
  point(place) {
    const { moments, start } = this.#study;
    const outlook = percent(moments.at(place ?? -1)?.outlook ?? start);
    const move = { number: (place ?? 0) + 1, count: moments.length };
    this.#slider.valueAsNumber = move.number;
    this.#slider.ariaValueText = t("review.move_of", move);
    this.#reading.textContent = place === null ? `${percent(start)} → ${outlook}` : outlook;
    this.#cursor.hidden = place === null;
    if (place !== null) this.#cursor.style.setProperty("--x", String(this.#position(place)["--x"]));
  }

  /** @param {number} place */
  #position(place) {
    const { moments } = this.#study;
    return { "--x": (place + 1) / moments.length, "--y": this.#heights[place + 1] };
  }

  /**
   * @param {PointerEvent} event
   * @param {number[]} [magnets]
   */
  #placeAt({ clientX }, magnets = []) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const { length } = this.#study.moments;
    const exact = ((clientX - left) / width) * length - 1;
    const distance = (/** @type {number} */ place) => (Math.abs(place - exact) * width) / length;
    const [nearest] = magnets.toSorted((a, b) => distance(a) - distance(b));
    if (distance(nearest) <= SNAP_PX) return nearest;
    return Math.min(Math.max(Math.round(exact), 0), length - 1);
  }
}

/** @param {number[]} heights From 0 to 1: the start, and then after each move. */
function line(heights) {
  const end = heights.length - 1;
  const points = heights.map((height, x) => `${x},${1 - height}`).join(" ");
  return svg(
    "svg",
    { viewBox: `0 0 ${end} 1`, preserveAspectRatio: "none" },
    svg("polygon", { points: `0,1 ${points} ${end},1` }),
    svg("path", { d: `M0 ${1 - heights[0]}H${end}` }),
    svg("polyline", { points }),
  );
}

/** The cost per decision in chalk: a dot for each game, and a line for the running average. */

import { day } from "../../../features/player/game-list.js";
import { h, svg } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { across, figure, placeAt, topOf } from "./scale.js";

const [WIDTH, HEIGHT] = [260, 110];

/**
 * @param {import("../../../net/wire.js").GameProgress} shown With at least one game.
 * @param {number} picked
 * @param {(place: number) => void} pick
 */
export function chart({ games, progress: { points } }, picked, pick) {
  const top = topOf(points);
  const x = (/** @type {number} */ place) => WIDTH * across(place, points.length);
  const y = (/** @type {number} */ cost) => HEIGHT * (1 - Math.min(cost / top, 1));
  const dots = points.map(({ cost }, place) =>
    svg("circle", {
      "data-key": games[place].id,
      class: place === picked ? "picked" : cost > top ? "beyond" : "",
      cx: x(place),
      cy: y(cost),
      r: place === picked ? 4.5 : 2.5,
    }),
  );
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(placeAt((clientX - left) / width, points.length));
  };
  const costs = points.map(({ cost }) => figure(cost)).join("; ");
  const days = new Set([games[0], games[games.length - 1]].map(({ ended }) => day(ended)));
  return h(
    "figure",
    { class: "progress-chart" },
    h("figcaption", {}, t("me.progress.caption")),
    labels("progress-costs", [top, top / 2, 0].map(figure)),
    svg(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": t("me.progress.chart", { costs }),
        onclick,
      },
      svg("path", { class: "rules", d: `M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}` }),
      svg("path", { class: "floor", d: `M0 ${HEIGHT}H${WIDTH}` }),
      svg("path", { class: "cursor", d: `M${x(picked)} 0V${HEIGHT}` }),
      svg("polyline", { points: points.map((at, n) => `${x(n)},${y(at.average)}`).join(" ") }),
      svg("g", {}, dots),
    ),
    labels("progress-days", [...days]),
  );
}

/**
 * @param {string} name
 * @param {string[]} texts
 */
function labels(name, texts) {
  const spans = texts.map((text) => h("span", {}, text));
  return h("div", { class: name, "aria-hidden": "true" }, spans);
}

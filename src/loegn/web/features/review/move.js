/** One move: what was said, the professor's note on it, and everything face up. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { shortName } from "../../ui/short-name.js";
import { decisionNote, groundsNote } from "./decision.js";
import { offers } from "./offers.js";

/** @import { Moment, Study, Telling } from "../../games/contracts/review.js" */

/**
 * The note comes before the hands, which can fill a phone's screen.
 * @param {Study} study
 * @param {number} place
 */
export function movePage(study, place) {
  const moment = study.moments[place];
  const { by, decision } = moment;
  const telling = study.narrator.tell(moment, study.company);
  return [
    h(
      "div",
      { class: "review-felt", "data-game": study.game },
      caption(telling, study.seat),
      by !== "player" && h("p", { class: "review-slip" }, t(`review.by.${by}`)),
      decision && decisionNote(study, moment, decision, offers(study, place, decision)),
      holdings(study, moment),
      telling.aftermath && h("p", { class: "review-aftermath" }, telling.aftermath),
    ),
    decision && groundsNote(study, moment, decision),
  ];
}

/**
 * The move in one breath, for a screen reader.
 * @param {Study} study
 * @param {Moment} moment
 */
export function headline({ narrator, company }, moment) {
  const { speaker, call, truth, aftermath } = narrator.tell(moment, company);
  const { by, decision } = moment;
  const remarks = [
    aftermath ?? truth,
    by !== "player" && t(`review.by.${by}`),
    decision && `${narrator.moveInWords(decision.move)}: ${t(`review.grade.${decision.grade}`)}`,
  ];
  return [`${speaker} ${call}`, ...remarks].filter(Boolean).join(" – ");
}

/**
 * @param {Telling} telling
 * @param {number} seat The reviewed one.
 */
function caption({ speaker, call, figure, truth, loser }, seat) {
  return h(
    "div",
    { class: "review-call" },
    h("span", { class: "review-figure", "aria-hidden": "true" }, figure),
    h(
      "p",
      {},
      h("span", {}, h("i", {}, speaker), " ", h("strong", {}, call)),
      " ",
      h("em", { "data-lost": loser === seat }, truth),
    ),
  );
}

/**
 * @param {Study} study
 * @param {Moment} moment
 */
function holdings({ narrator, names }, moment) {
  const company = names.map((name) => ({ name }));
  const seats = narrator
    .holdings(moment)
    .map(({ pieces, words, aside }, seat) =>
      h(
        "li",
        { "aria-current": seat === moment.seat && "true" },
        h("span", { class: "review-plate" }, shortName(names[seat], company), aside),
        h("span", { class: "review-pieces", role: "img", "aria-label": words }, pieces),
      ),
    );
  return h("ul", { class: "review-seats", "data-crowded": names.length > 4 }, seats);
}

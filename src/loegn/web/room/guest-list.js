/** Who is at the table, clockwise. The host orders the seats, and adds and removes players. */

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { confirmFirst } from "./confirm.js";

/** @import { Person } from "../net/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function guestList(visit) {
  const rows = visit.company.map((person) => row(visit, person));
  const list = h("ol", { class: "guests" }, rows);
  if (!visit.isHost) return [list];
  const ordering = visit.gameRunning ? t("guests.later") : t("guests.order");
  // Above the list, the buttons stay under the finger as the list grows.
  return [addBots(visit), list, rows.length > 1 && h("p", { class: "aside" }, ordering)];
}

/**
 * @param {Visit} visit
 * @param {Person} person
 */
function row(visit, person) {
  const remarks = [
    person === visit.me && t("guests.you"),
    person === visit.host && t("guests.host"),
    person.bot && (person.human ? t("guests.stand_in") : t(`bot.${person.bot}.manner`)),
    person.away && t("guests.away"),
    person.sits_out && t("guests.sits_out"),
  ];
  const who = h(
    "span",
    { class: "guest" },
    h("bdi", { class: "guest-name" }, person.name),
    h("small", {}, remarks.filter(Boolean).join(" · ")),
  );
  const controls = visit.isHost && visit.company.length > 1;
  return h(
    "li",
    { class: person.away && "away" },
    who,
    controls && [shift(visit, person, "up"), shift(visit, person, "down"), remove(visit, person)],
  );
}

/**
 * The table is round, so moving past one end of the list swaps with the other end.
 * @param {Visit} visit
 * @param {Person} person
 * @param {"up" | "down"} way
 */
function shift(visit, person, way) {
  const swap = () => {
    const order = visit.company.map(({ id }) => id);
    const from = order.indexOf(person.id);
    const to = (from + (way === "up" ? -1 : 1) + order.length) % order.length;
    [order[from], order[to]] = [order[to], order[from]];
    return visit.send({ type: "arrange", order });
  };
  const label = t(`guests.move.${way}`, { name: person.name });
  return iconButton(way, label, swap, { "data-key": `${way}-${person.id}` });
}

/**
 * @param {Visit} visit
 * @param {Person} person
 */
function remove(visit, person) {
  const label = t("remove.title", { name: person.name });
  const act = () => visit.send({ type: "remove", person: person.id });
  const words = { title: label, warning: t("remove.warning"), action: t("remove.action") };
  return iconButton("close", label, person.human ? () => confirmFirst(words, act) : act, {
    disabled: person === visit.me || person.id === visit.table.host,
    "data-key": `remove-${person.id}`,
  });
}

/** @param {Visit} visit */
function addBots(visit) {
  const buttons = visit.surroundings.offer.levels.map((level) =>
    button([icon("plus"), t(`bot.${level}.add`)], () => visit.send({ type: "add_bot", level }), {
      class: "outline",
      "data-key": `add-${level}`,
    }),
  );
  return h("div", { class: "add-bots" }, buttons);
}

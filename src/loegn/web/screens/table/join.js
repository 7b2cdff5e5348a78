/** The way in to a table: straight through for a seat or a ticket, by name for anyone else. */

import { forgetSeat, keepSeat, myName, seatAt } from "../../device/keyring.js";
import { becomePlayer, myPlayer, takeSeat } from "../../device/player.js";
import { adopt, playersSeatAt } from "../../device/seats.js";
import { ticketFor } from "../../device/tickets.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate, tablePath } from "../../lib/navigate.js";
import { randomHex } from "../../lib/random.js";
import { findTable, joinTable } from "../../net/api.js";
import { Refusal } from "../../net/refusal.js";
import { button } from "../../ui/controls.js";
import { errorScreen } from "../../ui/error-screen.js";
import { facade } from "../../ui/facade.js";
import { seatForm } from "../../ui/question.js";
import { closeSheets } from "../../ui/sheet.js";

/** @import { Invitation, Seated } from "../../net/wire.js" */

/**
 * @param {string} typed The code in the address.
 * @returns {Promise<HTMLElement>}
 */
export async function joinScreen(typed) {
  const address = location.pathname;
  const held = () => (seatAt(typed.toUpperCase()) ?? seatInTab(typed))?.token;
  const ticket = ticketFor(typed);
  // Few guests have one, and the others need not fetch the code.
  const { back = false, refused } = ticket
    ? await (await import("./ticket.js")).showTicket(ticket, held())
    : {};
  const invitation = await findTable(typed, held() ?? myPlayer()?.token).catch((failure) => {
    if (failure instanceof Refusal && failure.code === "no_such_table") forgetSeat(typed);
    throw failure;
  });
  if (invitation.tournament) {
    return (await import("./tournament.js")).tournamentTable(invitation, invitation.tournament);
  }
  if (invitation.practice) return (await import("./practice.js")).practiceTable(invitation);
  const seat = refused ? undefined : await seatFor(invitation.code);
  if (location.pathname === address) history.replaceState(seat, "", tablePath(invitation.code));
  if (!seat) return door(invitation, await isClubsGuest(invitation), refused);
  keepSeat(seat);
  const { tableScreen } = await import("./screen.js");
  /** @param {Refusal} [reason] */
  const dismissed = (reason) => {
    if (!reason || reason.code === "unknown_seat") {
      forgetSeat(seat.code);
      history.replaceState(null, "");
    }
    closeSheets();
    if (reason) screen.replaceWith(errorScreen(reason));
    else navigate("/");
  };
  const screen = await tableScreen(invitation, seat.token, { dismissed, byTicket: back });
  return screen;
}

/** @param {string} code */
async function seatFor(code) {
  const held = seatAt(code);
  // A seat that an earlier release took has a name, but no player yet.
  if (held && myName()) await becomePlayer(myName()).catch(() => {});
  if (held) await adopt(held);
  return seatAt(code) ?? seatInTab(code) ?? playersSeatAt(code);
}

/** @param {Invitation} invitation */
async function isClubsGuest({ code, for_club = false }) {
  return for_club && !(await (await import("./membership.js")).isMemberAt(code));
}

/**
 * The tab's history holds the seat too, so that it survives a reload where storage is forbidden.
 * @param {string} code
 * @returns {Seated | undefined}
 */
function seatInTab(code) {
  return history.state?.code === code ? history.state : undefined;
}

/**
 * @param {Invitation} invitation
 * @param {boolean} isGuest Of the club whose table it is.
 * @param {string} [refused] Why the ticket that the guest came with was no good.
 */
function door(invitation, isGuest, refused) {
  const { code, host, locked, locked_by: locker, acting_host: acting } = invitation;
  const token = randomHex();
  const knock = () => navigate(tablePath(code));
  const form = seatForm(t("door.sit"), async (name) => {
    try {
      // Another tab may have taken a seat while this one stood open.
      if (!seatAt(code)) await takeSeat(name, (player) => joinTable(code, { name, token, player }));
    } catch (failure) {
      // A door that was locked meanwhile says by whom.
      if (!(failure instanceof Refusal && failure.code === "table_locked")) throw failure;
    }
    knock();
  });
  const card = h(
    "section",
    { class: "card" },
    h(
      "h2",
      {},
      locked && locker ? t("door.locked_by", { name: locker }) : t("door.title", { host }),
    ),
    isGuest && h("p", {}, t("door.club")),
    refused && h("p", { class: "complaint", role: "alert" }, refused),
    locked
      ? [
          h("p", {}, t("door.locked", { host: acting ?? host })),
          button(t("notice.retry"), knock, { class: "primary" }),
        ]
      : [form, !refused && h("p", { class: "aside" }, t("door.new_phone"))],
    button(t("notice.home"), () => navigate("/"), { class: "quiet" }),
  );
  return facade(card);
}

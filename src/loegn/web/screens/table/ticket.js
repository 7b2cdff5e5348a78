/** Getting back to one's seat by the ticket in a link. */

import { forgetSeat, keepSeat } from "../../device/keyring.js";
import { myPlayer } from "../../device/player.js";
import { playersSeatAt } from "../../device/seats.js";
import { forgetTicket } from "../../device/tickets.js";
import { t } from "../../lib/i18n.js";
import { useTicket } from "../../net/api.js";
import { explain, Refusal } from "../../net/refusal.js";

const FINAL = ["bad_ticket", "seat_in_use", "no_such_table"];

/**
 * Uses a ticket. After a passing failure it is still kept.
 * @param {import("../../device/tickets.js").Kept} kept
 * @param {string} [held] This browser's token there. While that has a seat, no ticket is spent.
 * @returns {Promise<{back?: boolean, refused?: string}>}
 */
export async function showTicket(kept, held) {
  // A device's token must never become a seat's own, which would outlive the device's removal.
  const token = held && held !== myPlayer()?.token ? held : kept.token;
  try {
    const own = await playersSeatAt(kept.code);
    keepSeat(own ?? (await useTicket(kept.code, { ticket: kept.ticket, token })));
    forgetTicket();
    return { back: true };
  } catch (failure) {
    if (!(failure instanceof Refusal && FINAL.includes(failure.code))) throw failure;
    forgetTicket();
    forgetSeat(kept.code);
    return { refused: failure.code === "seat_in_use" ? t("door.seat_in_use") : explain(failure) };
  }
}

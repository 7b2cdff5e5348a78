/** The way in to a table: straight through for someone with a seat, by name for anyone else. */

import { forgetSeat, keepSeat, seatAt } from "../guest/keyring.js";
import { nameForm } from "../guest/question.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate, tablePath } from "../lib/navigate.js";
import { randomHex } from "../lib/random.js";
import { closeSheets } from "../lib/sheet.js";
import { findTable, joinTable } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { facade } from "./facade.js";
import { noticeScreen } from "./notice.js";

/** @import { Invitation } from "../net/api.js" */

/**
 * @param {string} typed The code in the address.
 * @returns {Promise<HTMLElement>}
 */
export async function tableScreen(typed) {
  const address = location.pathname;
  const invitation = await findTable(typed).catch((failure) => {
    if (failure instanceof Refusal && failure.code === "no_such_table") forgetSeat(typed);
    throw failure;
  });
  if (location.pathname === address) history.replaceState(null, "", tablePath(invitation.code));
  const seat = seatAt(invitation.code);
  if (!seat) return door(invitation);
  keepSeat(seat);
  const { openRoom } = await import("../room/room.js");
  const room = await openRoom(invitation, seat.token, (reason) => {
    if (!reason || reason.code === "unknown_seat") forgetSeat(seat.code);
    closeSheets();
    if (reason) room.replaceWith(noticeScreen(reason));
    else navigate("/");
  });
  return room;
}

/** @param {Invitation} invitation */
function door({ code, host, locked }) {
  const token = randomHex();
  const form = nameForm(t("door.sit"), async (name) => {
    keepSeat(await joinTable(code, { name, token }));
    navigate(tablePath(code));
  });
  const card = h(
    "section",
    { class: "card" },
    h("h2", {}, t("door.title", { host })),
    locked ? h("p", {}, t("error.table_locked")) : form,
    button(t("notice.home"), () => navigate("/"), { class: "quiet" }),
  );
  return facade(card);
}

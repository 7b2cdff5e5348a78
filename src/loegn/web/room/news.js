/** Tells the player what has just happened around the table. */

import { announce } from "../lib/announce.js";
import { listOf, t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";

/** @import { Table } from "../net/protocol.js" */

/**
 * @param {Table} before
 * @param {Table} after
 */
export function tellNews(before, after) {
  const known = new Set(before.people.map((person) => person.id));
  const newcomers = after.people.filter((person) => person.human && !known.has(person.id));
  if (newcomers.length > 0) {
    // The lobby's list shows newcomers by itself.
    const tell = after.sitting ? toast : announce;
    tell(t("news.arrived", { names: listOf(newcomers.map((person) => person.name)) }));
  }

  const notice = after.notices.at(-1);
  if (notice && notice.number !== before.notices.at(-1)?.number) {
    toast(t(`news.${notice.kind}`, { by: notice.by, about: notice.about ?? "" }));
  }
}

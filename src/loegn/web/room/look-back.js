import { toast } from "../lib/toast.js";
import { explain } from "../net/refusal.js";

/**
 * Opens the review of the last game that ended. It is fetched only when someone asks.
 * @param {import("./visit.js").Visit} visit
 */
export async function lookBack({ table, snapshot }) {
  try {
    const { openReview } = await import("../review/index.js");
    await openReview({ code: table.code, you: snapshot.you });
  } catch (failure) {
    toast(explain(failure));
  }
}

/** Puzzles: today's, and then as many as one likes. */

import { loadAssets } from "../../lib/assets.js";
import { t } from "../../lib/i18n.js";
import { isRefusal } from "../../net/refusal.js";
import { toast } from "../../ui/toast.js";
import { readAddress } from "./address.js";
import { PuzzleController } from "./controller.js";
import { PuzzleScreen } from "./screen.js";

export async function puzzlesScreen() {
  await loadAssets(new URL("./", import.meta.url));
  const address = readAddress(location);
  const puzzles = new PuzzleController(address);
  const linked = address.id || address.date ? await puzzles.follow(address).catch(gone) : undefined;
  const screen = new PuzzleScreen(puzzles);
  await screen.show(linked ?? (await puzzles.next()));
  puzzles.refresh();
  return screen.element;
}

/** @param {unknown} failure A link whose puzzle is gone still leads to the others. */
function gone(failure) {
  if (!isRefusal(failure, "no_such_puzzle") && !isRefusal(failure, "malformed")) throw failure;
  toast(t("error.no_such_puzzle"));
  return undefined;
}

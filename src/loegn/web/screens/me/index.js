/** The player's own page: their record, their games and devices, and what is kept of them. */

import { myName } from "../../device/keyring.js";
import { asPlayer, keepPlayer, myPlayer, recognise } from "../../device/player.js";
import { heldCode } from "../../device/player-code.js";
import { syncProfile } from "../../device/profile.js";
import { loadAssets } from "../../lib/assets.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/navigate.js";
import { pollFor } from "../../lib/poll.js";
import { editMe } from "../../net/players.js";
import { isRefusal } from "../../net/refusal.js";
import { button, iconButton } from "../../ui/controls.js";
import { languagePicker } from "../../ui/language.js";
import { nameForm } from "../../ui/question.js";
import { openSheet } from "../../ui/sheet.js";
import { devicesCard } from "./devices.js";
import { codeQuestion, strangerScreen } from "./enter-code.js";
import { gamesCard } from "./games.js";
import { privacyCard } from "./privacy.js";
import { progressSlate } from "./progress/index.js";
import { loadRecord, recordSlate } from "./record.js";

/** @import { Me } from "../../net/wire.js" */

const REFRESH_MS = 30_000;

/** @param {string} [part] "games" for the page with all of them. */
export async function meScreen(part) {
  const [player] = await Promise.all([
    recognise(),
    loadAssets(new URL("./", import.meta.url)),
    loadAssets(new URL("../../features/player/", import.meta.url)),
  ]);
  const me = player && (await syncProfile().catch(unlessForgotten));
  const code = heldCode();
  if (code) return codeQuestion(code, me);
  if (!me) return strangerScreen(Boolean(player));
  if (part !== "games") return overview(me);
  return page(heading(), ...(await Promise.all([progressSlate(), gamesCard()])));
}

/** @param {unknown} failure */
function unlessForgotten(failure) {
  if (!isRefusal(failure, "unknown_player")) throw failure;
  return undefined;
}

/** @param {Me} me */
async function overview(me) {
  const [games, progress, rulers] = await Promise.all([
    gamesCard(3),
    progressSlate(),
    loadRecord(),
  ]);
  const [top, record, keeping] = ["me-top", "me-record", "me-keeping"].map((name) =>
    h("div", { class: name }),
  );
  const draw = () => {
    fill(top, heading(refresh));
    fill(record, recordSlate(me, rulers));
    fill(keeping, devicesCard(me, refresh), privacyCard());
  };
  async function refresh() {
    me = await syncProfile().catch(() => me);
    if (myPlayer()?.id === me.id) draw();
    else if (top.isConnected) navigate("/me");
    return me;
  }
  draw();
  pollFor(top, refresh, REFRESH_MS);
  return page(
    top,
    h("div", { class: "me-columns" }, h("div", {}, games, progress, record), keeping),
  );
}

/** @param {HTMLElement[]} content */
function page(...content) {
  return h("main", { class: "me" }, content, h("nav", {}, languagePicker()));
}

/** @param {() => unknown} [renamed] Without it, the way back leads to the player's page. */
function heading(renamed) {
  const [label, path] = renamed ? [t("notice.home"), "/"] : [t("player.page"), "/me"];
  return h(
    "header",
    { class: "me-heading" },
    button(label, () => navigate(path), { class: "quiet way-back" }),
    h("h1", {}, h("bdi", {}, myName() || t("name.guest"))),
    renamed && iconButton("pencil", t("me.rename"), () => askName(renamed)),
  );
}

/** @param {() => unknown} renamed */
function askName(renamed) {
  const form = nameForm(t("me.rename.save"), async (typed) => {
    await asPlayer(async (token) => {
      const { id, name } = await editMe(token, { name: typed });
      keepPlayer({ id, token, name });
    });
    sheet.close();
  });
  const sheet = openSheet(t("me.rename"), h("p", {}, t("me.rename.about")), form);
  sheet.addEventListener("close", renamed);
}

/** Shows the screen that the address names. */

import { recognise } from "./device/player.js";
import { holdCode } from "./device/player-code.js";
import { keepTicketIn } from "./device/tickets.js";
import { GAMES } from "./games/index.js";
import { language, loadCatalogue } from "./lib/i18n.js";
import { addressIn, isTournamentCode, playerCodeIn } from "./lib/pasted.js";
// These two need a tap, and a guest's only one may be the tap that takes a seat.
import "./lib/sound.js";
import "./lib/wake-lock.js";
import { keysUnder } from "./lib/storage.js";
import { isServerUp } from "./net/reach.js";
import { Refusal } from "./net/refusal.js";
import { homeScreen } from "./screens/home/index.js";
import { joinScreen } from "./screens/table/join.js";
import { errorScreen } from "./ui/error-screen.js";
import { noServerScreen } from "./ui/no-server.js";
import { closeSheets } from "./ui/sheet.js";
import { installWorker } from "./updates.js";

const outlet = /** @type {HTMLElement} */ (document.getElementById("screen"));
let navigations = 0;

async function show() {
  document.documentElement.lang = language();
  const navigation = ++navigations;
  const screen = await screenFor(tidyAddress()).catch(screenInstead);
  if (navigation !== navigations) return;
  closeSheets();
  outlet.replaceChildren(screen);
  scrollTo(0, 0);
  syncPlayer().catch(() => {});
  sendWaitingGames().catch(() => {});
  topUpPuzzles().catch(() => {});
}

async function syncPlayer() {
  if (await recognise()) (await import("./device/profile.js")).keepInStep();
}

/** Few phones have any, and the others need not fetch the code. */
async function sendWaitingGames() {
  if (keysUnder("outbox.").length === 0) return;
  await (await import("./features/courier/index.js")).startCourier();
}

/** So that whoever does puzzles has some when the network is gone. */
async function topUpPuzzles() {
  if (location.pathname !== "/" || keysUnder("puzzles.").length === 0) return;
  await (await import("./screens/puzzles/stock.js")).topUp();
}

/** Links arrive with whatever the messenger, and the sentence around them, have added. */
function tidyAddress() {
  keepTicketIn(location.pathname + location.search + location.hash);
  const code = location.hash.includes("code=") && playerCodeIn(location.href);
  if (code) holdCode(code);
  const address = code ? "/me" : addressIn(location.pathname + location.search);
  if (address) history.replaceState(history.state, "", address);
  return location.pathname;
}

/** @param {string} path */
async function screenFor(path) {
  const [, section, name, part] = path.split("/").map(decodeURIComponent);
  if (section === "t" && name && part === "screen" && isTournamentCode(name)) {
    return (await import("./screens/tournament/tv/index.js")).tournamentTv(name);
  }
  if (section === "t" && name && part === "screen") {
    return (await import("./screens/tv/index.js")).tvScreen(name);
  }
  if (section === "t" && name && isTournamentCode(name)) {
    return (await import("./screens/tournament/index.js")).tournamentScreen(name);
  }
  if (section === "t" && name) return joinScreen(name);
  if (section === "club" && name) {
    return (await import("./screens/club/index.js")).clubScreen(name, part);
  }
  if (section === "tournament") {
    return (await import("./screens/tournament/organiser/hold.js")).holdScreen(location.search);
  }
  if (section === "puzzles") return (await import("./screens/puzzles/index.js")).puzzlesScreen();
  if (section === "me") return (await import("./screens/me/index.js")).meScreen(name);
  if (section === "play" && (name === "pass" || name === "score")) {
    return (await import("./screens/one-phone/index.js")).onePhone(name, part);
  }
  if (section === "play" && name === "learn" && GAMES.includes(part)) {
    return (await import("./screens/learn/lesson.js")).lessonScreen(part);
  }
  if (section === "rules" && GAMES.includes(name) && part) {
    return (await import("./screens/shared-rules/index.js")).sharedRulesScreen(
      name,
      location.search,
    );
  }
  if (section === "rules" && GAMES.includes(name)) {
    return (await import("./screens/learn/rules-page.js")).rulesPage(name);
  }
  return homeScreen();
}

/** @param {unknown} failure */
async function screenInstead(failure) {
  if (!(failure instanceof Refusal)) {
    // Only a reload fetches a module that once failed to arrive.
    return (await isServerUp()) ? errorScreen(failure) : noServerScreen(() => location.reload());
  }
  const retry = () => dispatchEvent(new PopStateEvent("popstate"));
  return failure.code === "unreachable" ? noServerScreen(retry) : errorScreen(failure);
}

await loadCatalogue(new URL("./messages/", import.meta.url));
addEventListener("popstate", show);
addEventListener("languagepicked", show);
await show();
installWorker();

/** Shows the screen that the address names. */

import { tableScreen } from "./entrance/door.js";
import { homeScreen } from "./entrance/home.js";
import { noticeScreen } from "./entrance/notice.js";
import { GAMES } from "./games/index.js";
import { fill } from "./lib/dom.js";
import { loadCatalogue } from "./lib/i18n.js";
import { closeSheets } from "./lib/sheet.js";

const outlet = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visits = 0;

async function show() {
  const visit = ++visits;
  const screen = await screenFor(location.pathname).catch(noticeScreen);
  if (visit !== visits) return;
  closeSheets();
  fill(outlet, screen);
  scrollTo(0, 0);
}

/** @param {string} path */
async function screenFor(path) {
  const [, section, name, part] = path.split("/").map(decodeURIComponent);
  if (section === "t" && name && part === "screen") {
    return (await import("./big-screen/index.js")).bigScreen(name);
  }
  if (section === "t" && name) return tableScreen(name);
  if (section === "play" && (name === "pass" || name === "score")) {
    return (await import("./one-phone/index.js")).onePhone(name);
  }
  if (section === "play" && name === "learn" && GAMES.includes(part)) {
    return (await import("./learn/lesson.js")).lessonScreen(part);
  }
  if (section === "rules" && GAMES.includes(name) && part) {
    return (await import("./entrance/shared-rules.js")).sharedRulesScreen(name, location.search);
  }
  if (section === "rules" && GAMES.includes(name)) {
    return (await import("./learn/rules-page.js")).rulesPage(name);
  }
  return homeScreen();
}

await loadCatalogue(new URL("./messages/", import.meta.url));
addEventListener("popstate", show);
addEventListener("languagepicked", show);
show();

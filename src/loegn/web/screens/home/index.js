/** The first page: lay a table, join one, play against bots, or do puzzles. */

import { lastSeat } from "../../device/keyring.js";
import { places, tonight } from "../../device/places.js";
import { myPlayer, recognise } from "../../device/player.js";
import { holdCode } from "../../device/player-code.js";
import { answerOn, streak, today } from "../../device/streak.js";
import { keepTicketIn } from "../../device/tickets.js";
import { lay, playBots } from "../../features/session/create-table.js";
import { GAMES } from "../../games/index.js";
import { gamePicker } from "../../games/picker.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate, tablePath } from "../../lib/navigate.js";
import { addressIn, codeIn, isTournamentCode, playerCodeIn } from "../../lib/pasted.js";
import { recall, remember } from "../../lib/storage.js";
import { findTable } from "../../net/api.js";
import { isServerUp, whenServerIsBack } from "../../net/reach.js";
import { button } from "../../ui/controls.js";
import { ignoreSecondTap } from "../../ui/double-tap.js";
import { facade } from "../../ui/facade.js";
import { worksOffline } from "../../ui/no-server.js";
import { codeForm, seatForm } from "../../ui/question.js";
import { openSheet } from "../../ui/sheet.js";

/** @import { Table } from "../../device/seats.js" */
/** @typedef {{table?: Table, tournament?: string}} WaysBack The tournament is a code. */

export function homeScreen() {
  let online = true;
  /** @type {WaysBack} */
  let back = { table: lastSeat(), tournament: tonight() };
  const table = h("div", { class: "still-life" }, notes(back));
  const draw = () => fill(table, online ? notes(back) : noServerNote());
  const hear = (/** @type {boolean} */ up) => {
    online = up;
    draw();
    if (!up) whenServerIsBack(table, () => hear(true));
  };
  if (worksOffline()) isServerUp().then(hear);
  const pick = (/** @type {string} */ game) => {
    remember("game", game);
    draw();
  };
  const choices = h(
    "div",
    { class: "choices" },
    gamePicker(pickedGame(), pick),
    choice(t("home.lay"), t("home.lay.hint"), askName, "primary"),
    choice(t("home.join"), t("home.join.hint"), askCode),
    h(
      "div",
      { class: "by-oneself" },
      choice(t("home.bots"), t("home.bots.hint"), () => playBots(pickedGame())),
      choice(t("home.puzzles"), puzzleHint(), () => navigate("/puzzles")),
    ),
  );
  const bills = h("div", { class: "bills", hidden: !isKnown() });
  const leadBack = (/** @type {WaysBack} */ ways) => {
    back = ways;
    draw();
  };
  fetchBill(bills, leadBack).catch(() => {});
  return facade(table, choices, sideDoors(), bills);
}

function isKnown() {
  return Boolean(myPlayer() ?? lastSeat() ?? places().at(0));
}

/**
 * A first visitor is spared all of it.
 * @param {HTMLElement} place
 * @param {(ways: WaysBack) => void} leadBack
 */
async function fetchBill(place, leadBack) {
  await recognise();
  if (!isKnown()) return;
  place.hidden = false;
  await (await import("./bill.js")).showBill(place, leadBack);
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {() => unknown} action
 * @param {string} [look]
 */
function choice(title, hint, action, look) {
  return button([h("span", {}, title), h("small", {}, hint)], action, { class: look });
}

function puzzleHint() {
  return answerOn(today()) ? t("home.streak", { count: streak() }) : t("home.puzzles.hint");
}

function pickedGame() {
  return GAMES.find((game) => game === recall("game", "")) ?? GAMES[0];
}

/**
 * What lies on the table: the way back to a seat, if there is one, and the picked game's lesson.
 * @param {WaysBack} ways
 */
function notes(ways) {
  const back = noteBack(ways);
  const game = pickedGame();
  const lesson = t(back ? "home.lesson" : "home.learn", { game: t(`game.${game}.name`) });
  return [back, note(lesson, `/play/learn/${game}`)];
}

/**
 * A tournament comes first, as a whole room may be waiting.
 * @param {WaysBack} ways
 */
function noteBack({ table, tournament }) {
  if (tournament) return note(t("home.back_to_tournament"), tablePath(tournament));
  if (!table) return null;
  const stamp = table.your_turn && h("small", {}, t("home.your_turn"));
  return note([t("home.back", { code: table.code }), stamp], tablePath(table.code));
}

function noServerNote() {
  return note(t("no_server.home"), "/play/score");
}

/**
 * @param {import("../../lib/dom.js").Children} words
 * @param {string} path
 */
function note(words, path) {
  return button(words, () => navigate(path), { class: "table-note" });
}

function sideDoors() {
  return h(
    "nav",
    { class: "side-doors" },
    button(t("home.rules"), () => navigate(`/rules/${pickedGame()}`), { class: "quiet" }),
    button(t("home.pass"), () => navigate("/play/pass"), { class: "quiet" }),
    button(t("home.score"), () => navigate("/play/score"), { class: "quiet" }),
    button(t("home.tournament"), () => navigate("/tournament"), { class: "quiet" }),
  );
}

function askName() {
  ignoreSecondTap();
  const form = seatForm(t("home.lay"), (name) => lay({ name, game: pickedGame() }));
  openSheet(t("home.lay"), h("p", {}, t("lay.about")), form);
}

function askCode() {
  const form = codeForm(goTo);
  const known =
    !myPlayer() &&
    button(t("join.played_before"), () => navigate("/me"), { class: "quiet small-print" });
  openSheet(t("home.join"), h("p", {}, t("join.about")), form, known);
}

/** @param {string} typed A code, or a link, or the whole message that either came in. */
async function goTo(typed) {
  const own = playerCodeIn(typed);
  if (own) {
    holdCode(own);
    return navigate("/me");
  }
  keepTicketIn(typed);
  const address = addressIn(typed);
  const [, section, linked] = address?.split("/") ?? [];
  if (address && section !== "t") return navigate(address);
  const code = linked ? decodeURIComponent(linked) : codeIn(typed);
  const find = isTournamentCode(code)
    ? (await import("../../net/tournaments.js")).readTournament
    : findTable;
  navigate(tablePath((await find(code)).code));
}

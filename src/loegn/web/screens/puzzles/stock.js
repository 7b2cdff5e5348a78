/**
 * The puzzles that are saved on this phone: the coming days', a batch of each game, and the
 * player's own. Each lot is replaced whole, so none grows, and a damaged puzzle is passed over.
 */

import { asPlayer, myPlayer, recognise } from "../../device/player.js";
import { today } from "../../device/streak.js";
import { GAMES } from "../../games/index.js";
import { recall, remember } from "../../lib/storage.js";
import { readBatch, readDays, readOwnPuzzles } from "../../net/puzzles.js";
import { isSeen, level, seenOf } from "./record.js";

/** @import { DailyPuzzle, Puzzle } from "../../net/wire.js" */

const DAYS = 8;
const BATCH = 30;
/** A batch is fetched anew when so many of it have been seen. */
const USED_UP = 10;

/** @type {Map<string, Promise<void>>} */
const fetching = new Map();

/** @returns {DailyPuzzle[]} */
export function savedDays() {
  return listIn(recall("puzzles.week", {}), "days").filter((day) => isPuzzle(day?.puzzle));
}

/** @param {string} game */
export function savedBatch(game) {
  return puzzlesIn(recall(`puzzles.batch.${game}`, {}));
}

export function savedOwn() {
  const kept = recall("puzzles.own", { player: "" });
  return kept.player === myPlayer()?.id ? puzzlesIn(kept) : [];
}

/** Fetches what is stale or running low. It is no fault that there is no network. */
export async function topUp() {
  await topUpDays();
  await Promise.all(GAMES.map(topUpBatch));
}

export async function topUpDays() {
  const date = today();
  const days = savedDays();
  if (days.length === DAYS && days[0].date === date) return;
  await renew("puzzles.week", () => readDays(date, DAYS));
}

/** @returns {Promise<boolean>} Whether there is nothing more to come. */
export async function fetchOwn() {
  try {
    const player = await recognise();
    if (!player) return true;
    const { puzzles, pending } = await asPlayer(readOwnPuzzles);
    if (myPlayer()?.id === player.id) remember("puzzles.own", { player: player.id, puzzles });
    return pending === 0;
  } catch {
    return false;
  }
}

/**
 * The coming days' count as seen, so that they are not given away.
 * @param {string} game
 * @param {string} [theme]
 */
export async function fetchBatch(game, theme) {
  const coming = savedDays().filter(({ puzzle }) => puzzle.game === game);
  const seen = [...seenOf(game), ...coming.map(({ puzzle }) => puzzle.id)];
  return (await readBatch({ game, theme, level: level(), count: BATCH, seen })).puzzles;
}

/** @param {string} game */
async function topUpBatch(game) {
  const key = `puzzles.batch.${game}`;
  const wanted = { date: today(), level: level() };
  const kept = recall(key, wanted);
  const left = savedBatch(game).filter((puzzle) => !isSeen(puzzle)).length;
  if (kept.date === wanted.date && kept.level === wanted.level && left > BATCH - USED_UP) return;
  await renew(key, async () => ({ ...wanted, puzzles: await fetchBatch(game) }));
}

/**
 * Whoever asks for a lot that is on its way waits for the same answer.
 * @param {string} key
 * @param {() => Promise<unknown>} fetchLot
 */
function renew(key, fetchLot) {
  const coming =
    fetching.get(key) ??
    fetchLot()
      .then((lot) => remember(key, lot))
      .catch(() => {})
      .finally(() => fetching.delete(key));
  fetching.set(key, coming);
  return coming;
}

/**
 * @param {object} lot
 * @returns {Puzzle[]}
 */
function puzzlesIn(lot) {
  return listIn(lot, "puzzles").filter(isPuzzle);
}

/**
 * @param {any} kept
 * @param {string} field
 * @returns {any[]}
 */
function listIn(kept, field) {
  return Array.isArray(kept?.[field]) ? kept[field] : [];
}

/** @param {any} kept Its view is for the game to read, so one that cannot be drawn shows later. */
function isPuzzle(kept) {
  const options = listIn(kept, "options");
  return (
    GAMES.includes(kept?.game) &&
    typeof kept.id === "string" &&
    Number.isInteger(kept.level) &&
    options[0]?.grade === "good" &&
    options.every((option) => option?.move && Array.isArray(option.reason?.clauses))
  );
}

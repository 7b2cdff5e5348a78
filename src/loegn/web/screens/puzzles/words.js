/** What the screen says about a puzzle. Its theme would give it away, so that waits for the answer. */

import { streak, today } from "../../device/streak.js";
import { hasMessage, language, t } from "../../lib/i18n.js";
import { rating } from "./record.js";

/** @import { Turn } from "./controller.js" */

/**
 * @param {Turn | undefined} turn
 * @param {string | undefined} theme The one that is being trained.
 */
export function titleOf(turn, theme) {
  if (turn?.source === "own") return t("puzzles.own");
  if (turn?.source === "daily" && turn.date === today()) return t("puzzles.daily");
  if (turn?.date) return t("puzzles.dated", { date: dayInWords(turn.date) });
  if (turn?.source === "linked") return t("puzzles.linked");
  return theme ? t(`puzzles.theme.${theme}`) : t("home.puzzles");
}

/** @param {Turn} turn */
export function subtitleOf({ puzzle, source }) {
  const { game, level } = puzzle;
  const about = source === "own" ? t("puzzles.own.about") : t("puzzles.level", { level });
  return `${t(`game.${game}.name`)} · ${about}`;
}

/**
 * @param {Turn} turn
 * @param {number | undefined} change In the rating.
 */
export function upshotOf({ puzzle, source, date }, change) {
  const theme = `puzzles.theme.${puzzle.theme}`;
  const { format } = new Intl.NumberFormat(language(), { signDisplay: "always" });
  const parts = [
    hasMessage(theme) && t(theme),
    change !== undefined && t("puzzles.rated", { rating: rating(), change: format(change) }),
    source === "daily" && t("home.streak", { count: streak() }),
    source === "daily" && date === today() && t("puzzles.tomorrow"),
  ];
  const unbroken = parts.flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : []));
  return unbroken.join(" · ");
}

/** @param {string} date */
function dayInWords(date) {
  const style = /** @type {const} */ ({ day: "numeric", month: "long", timeZone: "UTC" });
  return new Date(date).toLocaleDateString(language(), style);
}

/** Whether the player is getting better, and the habit that costs them most. */

import { asPlayer } from "../../../device/player.js";
import { day } from "../../../features/player/game-list.js";
import { loadAssets } from "../../../lib/assets.js";
import { fill, h } from "../../../lib/dom.js";
import { loadCatalogue, t } from "../../../lib/i18n.js";
import { navigate } from "../../../lib/navigate.js";
import { pollFor } from "../../../lib/poll.js";
import { readProgress } from "../../../net/players.js";
import { button, iconButton, picker } from "../../../ui/controls.js";
import { openMyReview } from "../games.js";
import { orToast } from "../or-toast.js";
import { chart } from "./chart.js";
import { Course } from "./course.js";
import { figure } from "./scale.js";

/** @import { GameProgress, Progress } from "../../../net/wire.js" */

const ASK_AGAIN_MS = 1500;

export async function progressSlate() {
  const course = new Course(readWithWords);
  const slate = h("section", { class: "slate progress" });
  const draw = () =>
    fill(slate, h("h2", {}, t("me.progress")), kinds(course, draw), ...story(course, draw));
  await Promise.all([course.refresh(), loadAssets(new URL("./", import.meta.url))]);
  draw();
  pollFor(slate, () => course.wantsMore && course.refresh().then(draw), ASK_AGAIN_MS);
  return slate;
}

/** A game's words for its habits are fetched only when one is named. */
async function readWithWords() {
  const answer = await asPlayer(readProgress);
  const folders = answer.kinds
    .filter(({ progress }) => progress.habit)
    .map(({ game }) => new URL(`../../../games/${game}/review/reasons/`, import.meta.url));
  await Promise.all(folders.map(loadCatalogue));
  return answer;
}

/**
 * @param {Course} course
 * @param {() => void} draw
 */
function kinds(course, draw) {
  const names = (course.kinds ?? []).map(({ game }) => game);
  if (names.length < 2) return names.map((game) => h("h3", {}, t(`game.${game}.name`)))[0];
  return picker({
    name: "progress",
    label: t("me.progress.game"),
    choices: names.map((game) => [game, t(`game.${game}.name`)]),
    picked: course.shown?.game,
    onpick: (game) => {
      course.show(game);
      draw();
    },
  });
}

/**
 * @param {Course} course
 * @param {() => void} draw
 */
function story(course, draw) {
  const { shown, place } = course;
  if (!course.kinds) return [h("p", {}, t("me.progress.failed"))];
  if (!shown?.games.length)
    return [h("p", {}, shown?.pending ? verdict(shown) : t("me.progress.none"))];
  const pick = (/** @type {number} */ picked) => {
    course.pick(picked);
    draw();
  };
  return [
    h("p", { class: "progress-verdict" }, verdict(shown)),
    chart(shown, place, pick),
    stepper(shown, place, pick),
    h(
      "p",
      { class: "progress-key" },
      t("me.progress.key"),
      " ",
      t(`me.progress.key.${shown.game}`),
    ),
    !shown.pending && habit(shown.game, shown.progress),
  ];
}

/**
 * Nothing is concluded while games are missing, as it might be taken back a moment later.
 * @param {GameProgress} shown
 */
function verdict({ pending, progress: { change, points } }) {
  if (pending) return t("me.progress.pending", { count: pending });
  if (!change) return t("me.progress.early", { count: points.length });
  const figures = { before: figure(change.before), after: figure(change.after) };
  return t(`me.progress.trend.${change.trend}`, figures);
}

/**
 * The picked game, between ways to its neighbours.
 * @param {GameProgress} shown
 * @param {number} place
 * @param {(place: number) => void} pick
 */
function stepper({ games, progress: { points } }, place, pick) {
  const step = (/** @type {string} */ label, /** @type {number} */ to) =>
    games.length > 1 &&
    iconButton("back", label, () => pick(to), { "aria-disabled": String(!games[to]) });
  const [game, { cost, decisions }] = [games[place], points[place]];
  const words = t("me.progress.picked", {
    day: day(game.ended),
    points: figure(cost),
    count: decisions,
  });
  const review = orToast(() => openMyReview(game));
  return h(
    "div",
    { class: "progress-stepper" },
    h("p", { "aria-live": "polite" }, words),
    step(t("me.progress.earlier"), place - 1),
    button(t("me.progress.review"), review, { class: "outline" }),
    step(t("me.progress.later"), place + 1),
  );
}

/**
 * @param {string} game
 * @param {Progress} progress
 */
function habit(game, { habit, games_wanted: count }) {
  if (!habit) {
    const words = count ? t("me.progress.habit.wanted", { count }) : t("me.progress.habit.none");
    return h("p", { class: "progress-habit" }, words);
  }
  const { fault, theme, times, games, cost } = habit;
  const train = () => navigate(`/puzzles?${new URLSearchParams({ theme, game })}`);
  return h(
    "div",
    { class: "progress-habit" },
    h("h3", {}, h("small", {}, t("me.progress.habit")), " ", t(`${game}.habit.${fault}`)),
    h("p", {}, t("me.progress.habit.toll", { times, games, points: figure(cost) })),
    h("p", {}, t(`${game}.habit.${fault}.advice`)),
    button(t("me.progress.habit.train"), train),
  );
}

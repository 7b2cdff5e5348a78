/** A puzzle in its frame: what it is, the streak, the way on, and which games to set. */

import { streak, today } from "../../device/streak.js";
import { loadExercise } from "../../features/review/exercise/index.js";
import { GAMES } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/navigate.js";
import { pollFor } from "../../lib/poll.js";
import { button, iconButton, picker } from "../../ui/controls.js";
import { ignoreSecondTap } from "../../ui/double-tap.js";
import { errorScreen } from "../../ui/error-screen.js";
import { passOn } from "../../ui/pass-on.js";
import { openSheet } from "../../ui/sheet.js";
import { pathOf } from "./address.js";
import { level, rating } from "./record.js";
import { subtitleOf, titleOf, upshotOf } from "./words.js";

/** @import { PuzzleController, Turn } from "./controller.js" */

const REFRESH_MS = 20_000;
const QUIET = { class: "quiet" };

export class PuzzleScreen {
  #puzzles;
  #head = h("header", { class: "puzzles-head" });
  #body = h("div", { class: "puzzles-body" });
  #foot = h("footer", { class: "puzzles-foot" });
  element = h("main", { class: "puzzles" }, this.#head, this.#body, this.#foot);
  /** @type {Turn | undefined} */
  #turn;
  #isAnswered = false;
  #isMovingOn = false;

  /** @param {PuzzleController} puzzles */
  constructor(puzzles) {
    this.#puzzles = puzzles;
    pollFor(this.element, () => this.#refresh(), REFRESH_MS);
  }

  /**
   * @param {Turn | undefined} turn
   * @returns {Promise<void>}
   */
  async show(turn) {
    const drawn = turn ? await this.#exercise(turn) : this.#nothing();
    if (!drawn) return this.show(await this.#puzzles.next());
    this.#turn = turn;
    this.#isAnswered = turn?.move !== undefined;
    this.#body.replaceChildren(drawn);
    this.#drawFrame();
  }

  async #moveOn() {
    if (this.#isMovingOn) return;
    this.#isMovingOn = true;
    try {
      await this.show(await this.#puzzles.next());
    } catch (failure) {
      return this.element.replaceWith(errorScreen(failure));
    } finally {
      this.#isMovingOn = false;
    }
    if (!this.element.isConnected) return;
    // A reload must not lead back to a link's puzzle.
    history.replaceState(history.state, "", `/puzzles${location.search}`);
    ignoreSecondTap();
    scrollTo(0, 0);
    this.#body.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {Turn} turn */
  async #skip(turn) {
    this.#puzzles.skip(turn);
    await this.#moveOn();
  }

  async #refresh() {
    await this.#puzzles.refresh();
    this.#drawFrame();
    if (!this.#turn) await this.#moveOn();
  }

  /** @param {Turn} turn */
  async #exercise(turn) {
    const { puzzle } = turn;
    /** @type {number | undefined} */
    let change;
    const setUp = await loadExercise(puzzle.game);
    try {
      const exercise = setUp(puzzle, {
        judged: (move, right) => {
          change = this.#puzzles.answer(turn, move, right);
          this.#isAnswered = true;
          this.#drawFrame();
          this.#puzzles.refresh();
        },
        onward: () => [
          h("p", { class: "puzzles-upshot" }, upshotOf(turn, change)),
          turn.source !== "own" && button(t("puzzles.share"), () => share(turn)),
          button(t("puzzles.next"), () => this.#moveOn(), { class: "primary" }),
        ],
      });
      if (turn.move !== undefined) exercise.reveal(turn.move);
      return exercise.element;
    } catch (failure) {
      // It was damaged in storage, or saved by a release whose views this one cannot read.
      console.error(failure);
      this.#puzzles.discard(turn);
      return undefined;
    }
  }

  #nothing() {
    const isTraining = Boolean(this.#puzzles.theme);
    return h(
      "section",
      { class: "card" },
      h("p", { class: "notice" }, isTraining ? t("puzzles.none.theme") : t("puzzles.none")),
      isTraining && button(t("puzzles.any"), toAllPuzzles, { class: "primary" }),
    );
  }

  #drawFrame() {
    const turn = this.#turn;
    const { game, theme } = this.#puzzles;
    const days = streak();
    fill(
      this.#head,
      iconButton("home", t("notice.home"), () => navigate("/")),
      h("div", {}, h("h1", {}, titleOf(turn, theme)), turn && h("p", {}, subtitleOf(turn))),
      button(
        [h("b", {}, days), h("small", {}, t("puzzles.days", { count: days }))],
        () => navigate(`/puzzles/${today()}`),
        {
          class: "quiet puzzles-streak",
          "aria-label": `${t("home.streak", { count: days })}. ${t("puzzles.daily")}`,
        },
      ),
    );
    /** @type {[string, string][]} */
    const choices = GAMES.map((game) => [game, t(`game.${game}.kind`)]);
    fill(
      this.#foot,
      h(
        "nav",
        { class: "side-doors" },
        turn && button(t("home.rules"), () => navigate(`/rules/${turn.puzzle.game}`), QUIET),
        turn && !this.#isAnswered && button(t("puzzles.skip"), () => this.#skip(turn), QUIET),
        theme && turn && button(t("puzzles.any"), toAllPuzzles, QUIET),
      ),
      picker({
        name: "game",
        label: t("game.label"),
        choices: [...choices, ["", t("puzzles.both")]],
        picked: game,
        onpick: (picked) => this.#pickGame(picked),
      }),
      h("p", {}, t("puzzles.standing", { level: level(), rating: rating() })),
    );
  }

  /** @param {string} game */
  async #pickGame(game) {
    this.#puzzles.pickGame(game);
    this.#drawFrame();
    const shown = this.#turn?.puzzle.game;
    if (!shown || (game && game !== shown)) await this.#moveOn();
  }
}

function toAllPuzzles() {
  history.pushState(null, "", "/puzzles");
  navigate("/puzzles");
}

/** @param {Turn} turn */
function share(turn) {
  ignoreSecondTap();
  const link = location.origin + pathOf(turn);
  openSheet(t("puzzles.share"), h("p", {}, t("puzzles.share.about")), passOn(link));
}

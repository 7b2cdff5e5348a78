/** A position with its question, and once a move is chosen, with its answer. */

import { fill, h } from "../../../lib/dom.js";
import { ignoreSecondTap } from "../../../ui/double-tap.js";
import { answerSlip, solves } from "./answer.js";
import { felt, houseRules } from "./felt.js";

/** @import { Stager } from "../../../games/contracts/position.js" */
/** @import { Narrator } from "../../../games/contracts/review.js" */
/** @import { Children } from "../../../lib/dom.js" */
/** @import { Option } from "../../../net/wire.js" */

/**
 * @typedef {object} Task
 * @property {string} game
 * @property {any} view Of the seat that is to decide.
 * @property {string[]} [names] A puzzle has none, and is given some.
 * @property {unknown[]} [own] The seat's dice or cards, since a locked cup is not in the view.
 * @property {Option[]} options The best first.
 * @property {boolean} solved The answer is proved.
 */

/**
 * @typedef {object} Host
 * @property {(right: boolean) => Children} onward The buttons under an answer.
 * @property {(move: unknown, right: boolean) => void} [judged] Told before the answer is shown.
 */

const STRANGERS = "Ida Bo Liv Kaj Ulla Per Tove Nils Gro Aksel Mie Jens".split(" ");

export class Exercise {
  #task;
  #game;
  #host;
  #position;
  #question;
  #below = h("div", { class: "exercise-below" });
  /** @type {(() => Children) | null} */
  #moves = null;

  /**
   * @param {Task} task
   * @param {{stager: Stager, narrator: Narrator}} game
   * @param {Host} host
   */
  constructor(task, game, host) {
    const { view, own, names = STRANGERS, options } = task;
    const company = { seats: names.map((name) => ({ name })), mySeat: view.seat };
    this.#task = task;
    this.#game = game;
    this.#host = host;
    this.#position = { view, own, company, moves: options.map(({ move }) => move) };
    const setting = game.stager.set(this.#position);
    this.#question = setting.question;
    this.element = h(
      "div",
      { class: "exercise", "data-game": task.game },
      h("div", {}, felt(setting, company), houseRules(task.game, view.rules, setting.rules)),
      this.#below,
    );
    this.ask();
  }

  ask() {
    ignoreSecondTap();
    this.#moves = this.#game.stager.offer(this.#position, {
      redraw: () => this.#drawMoves(),
      choose: (move) => this.#judge(move),
    });
    this.#drawMoves();
    this.#attend();
  }

  /** @param {unknown} move Shown as the answer, without troubling the host. */
  reveal(move) {
    const right = solves(this.#task.options, move);
    this.#moves = null;
    this.#below.replaceChildren(
      answerSlip(this.#task, this.#game.narrator, move),
      h("div", { class: "exercise-onward" }, this.#host.onward(right)),
    );
  }

  /** @param {unknown} move */
  #judge(move) {
    ignoreSecondTap();
    this.#host.judged?.(move, solves(this.#task.options, move));
    this.reveal(move);
    this.#attend();
  }

  #drawMoves() {
    if (!this.#moves) return;
    const question = h("h2", { class: "exercise-question", tabindex: -1 }, this.#question);
    fill(this.#below, question, this.#moves());
  }

  /** The button that was pressed is gone, and what came instead may lie below the screen. */
  #attend() {
    this.#below.querySelector("h2")?.focus({ preventScroll: true });
    this.#below.scrollIntoView({ block: "nearest" });
  }
}

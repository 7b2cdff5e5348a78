/**
 * The card table's state. It turns each stage into a scene, which is the stage plus how far a doubt
 * has been told, and says and sounds whatever is new in it.
 */

import { t } from "../../../lib/i18n.js";
import { whoWins } from "../words.js";
import { Coach } from "./coach.js";
import { DoubtButton } from "./doubt-button.js";
import { Hand } from "./hand.js";
import { newsSince } from "./news.js";
import { Soundtrack } from "./soundtrack.js";
import { Turning } from "./turning.js";

/** @import { Output } from "../../common/output.js" */
/** @import { Excuse } from "../../contracts/game.js" */
/** @import { Flight, Rank, Scene, Stage, View } from "../types.js" */

const OVERTAKEN = ["too_late", "doubted_first", "nothing_to_wave"];

/** The table itself shows what got there first. @type {Excuse} */
const unlessOvertaken = ({ code }) => (OVERTAKEN.includes(code) ? null : undefined);

export class CardController {
  hand = new Hand();
  /** One for each play that can be open at a time. @type {DoubtButton[]} */
  doubts = [];
  concluded = false;
  #output;
  #soundtrack;
  #coach = new Coach(() => this.#update());
  /** @type {Stage | null} */
  #stage = null;
  /** The latest doubt, until the next play is laid. @type {Turning | null} */
  #turning = null;
  /** The rank chosen for the play that follows so many. @type {{rank: Rank, plays: number} | null} */
  #chosen = null;
  /** The turn whose cards are on their way to the server. @type {number | null} */
  #laying = null;

  /** @param {Output & {fly: (flight: Flight) => void}} output */
  constructor(output) {
    this.#output = output;
    this.#soundtrack = new Soundtrack(output.play);
    /** @type {Scene | null} Null until the first stage. */
    this.scene = null;
  }

  /** @param {Stage} stage */
  show(stage) {
    const before = this.#stage;
    const { view } = stage;
    this.#stage = stage;
    this.#followVerdict(view, before !== null);
    this.#aimDoubts(stage);
    this.#coach.show(stage);
    // Across a dropped socket, one turn of the viewer's can follow straight on another.
    if (before && before.turn !== stage.turn) stage.nudge?.(false);
    this.#update();
    if (!before) return;
    newsSince(before, stage).forEach(this.#output.announce);
    const claim = view.open.at(-1);
    if (claim && claim.number > before.view.plays) {
      this.#output.fly({ count: claim.count, hand: claim.seat, pile: claim.seat, to: "pile" });
    }
  }

  /** The table has left the page. */
  stop() {
    this.#turning?.skipToEnd();
    this.#stage = null;
  }

  /** The rank chosen for this play, or else the one that the picked cards make true. */
  get rank() {
    const { ranks = [], plays } = this.scene?.view ?? {};
    if (this.#chosen && this.#chosen.plays === plays) return this.#chosen.rank;
    return this.hand.picked.map((card) => card[0]).find((rank) => ranks.includes(rank)) ?? ranks[0];
  }

  get mayLay() {
    if (!this.scene || this.hand.picked.length === 0) return false;
    const { view, turn, telling, paused } = this.scene;
    return view.may_lay > 0 && !telling && !paused && this.#laying !== turn;
  }

  get mayWave() {
    if (!this.scene) return false;
    const { view, paused, clock } = this.scene;
    // A wave does not shorten the last cards' time, but in practice it starts that time.
    const isAwaited = view.phase === "held" || clock?.running === false;
    return view.may_wave && isAwaited && !paused;
  }

  /** @param {import("../types.js").Card[]} stack */
  tap(stack) {
    if (!this.hand.tap(stack)) this.#output.toast(t("cards.at_most"));
    this.#update();
  }

  putBack() {
    this.hand.unpick(this.hand.picked);
    this.#update();
  }

  /** @param {Rank} rank */
  choose(rank) {
    this.#chosen = this.scene && { rank, plays: this.scene.view.plays };
    this.#update();
  }

  wave() {
    if (this.mayWave) this.scene?.move("wave", unlessOvertaken);
  }

  async lay() {
    if (!this.scene || !this.mayLay) return;
    const { turn, move } = this.scene;
    const play = this.hand.picked;
    this.#laying = turn;
    this.#update();
    // Across a dropped socket, the cards can be back in the hand before they are seen to leave it.
    if (await move({ play, as: this.rank }, unlessOvertaken)) this.hand.unpick(play);
    if (this.#laying === turn) this.#laying = null;
    this.#update();
  }

  /**
   * @param {View} view
   * @param {boolean} witnessed A doubt that was there before the viewer came is not told again.
   */
  #followVerdict({ verdict, plays }, witnessed) {
    const open = verdict?.after === plays ? verdict : null;
    if (open?.after === this.#turning?.verdict.after) return;
    this.#turning?.skipToEnd();
    const turning = open && new Turning(open);
    this.#turning = turning;
    if (!witnessed || this.#output.isStill()) turning?.skipToEnd();
    else {
      turning?.play(() => {
        if (turning.finished) this.#takeUp(turning.verdict.taker);
        this.#update();
      });
    }
  }

  /** @param {number} taker */
  #takeUp(taker) {
    this.scene?.lying.piles.forEach((count, pile) => {
      this.#output.fly({ count, hand: taker, pile, to: "hand" });
    });
  }

  /**
   * Plays take turns at the buttons, so that each keeps its own for as long as it is open.
   * @param {Stage} stage
   */
  #aimDoubts(stage) {
    const { rules, open, may_doubt } = stage.view;
    const length = rules.doubt_until === "one_later" ? 2 : 1;
    const targets = open.filter(({ number }) => may_doubt.includes(number));
    for (let slot = 0; slot < length; slot += 1) {
      const claim = targets.find(({ number }) => (number - 1) % length === slot);
      this.doubts[slot] ??= new DoubtButton(() => this.#update());
      this.doubts[slot].show(stage, claim);
    }
  }

  #update() {
    if (!this.#stage) return;
    const { view, mySeat } = this.#stage;
    const turning = this.#turning;
    const telling = turning?.finished === false;
    const lying = telling && this.scene ? this.scene.lying : view;
    const scene = { ...this.#stage, turning, telling, lying, advice: this.#coach.advice };
    this.scene = scene;
    this.hand.hold(lying.hand);
    this.#soundtrack.show(scene);
    // The call comes while the last play is still held, which is the time to pick cards.
    const next = view.turn === mySeat && ["laying", "held"].includes(view.phase);
    scene.nudge?.(next && !telling && !scene.paused);

    const winner = this.concluded || telling ? null : view.winner;
    if (winner !== null) this.concluded = true;
    this.#output.redraw();
    if (winner !== null) scene.conclude(whoWins(scene, winner));
  }
}

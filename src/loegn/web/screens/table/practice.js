/** A practice table: one game that counts for nothing, with the ways on from it. */

import { playOn, practiceSeat } from "../../features/review/practice.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { play } from "../../lib/sound.js";
import { explain, Refusal } from "../../net/refusal.js";
import { button } from "../../ui/controls.js";
import { YOUR_TURN } from "../../ui/cues.js";
import { errorScreen } from "../../ui/error-screen.js";
import { icon } from "../../ui/icons.js";
import { closeSheets } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { lookOut } from "./lookout.js";
import { tableScreen } from "./screen.js";

/** @import { Retake } from "../../features/review/practice.js" */

/** @param {import("../../net/wire.js").Invitation} invitation */
export async function practiceTable(invitation) {
  const seat = practiceSeat();
  if (!seat) throw new Refusal({ error: "only_practice" });
  /** @param {Refusal} [reason] */
  const dismissed = (reason) => {
    closeSheets();
    screen.replaceWith(errorScreen(reason));
  };
  const practice = new Practice(seat.retake);
  const screen = await tableScreen(invitation, seat.token, { dismissed, practice });
  return screen;
}

/** What the table's screen knows of where the practice came from. */
export class Practice {
  /** The player is wanted at a real table. */
  isCalled = false;
  #retake;
  #gone = false;
  /** @type {(() => void) | undefined} */
  #stopLooking;

  /** Says what the table is in the top bar, and leads back. */
  plate = button([], () => this.leave(), { class: "quiet code-plate way-back" });

  /** @param {Retake} retake */
  constructor(retake) {
    this.#retake = retake;
  }

  /** @param {() => void} changed */
  open(changed) {
    fill(this.plate, icon("back"), h("span", {}, t("practice.name")));
    this.plate.setAttribute("aria-label", `${t("practice.name")}. ${t("practice.leave")}`);
    const { game } = this.#retake;
    if ("id" in game) return;
    this.#stopLooking = lookOut(game, (isCalled) => {
      if (isCalled && !this.isCalled) play(YOUR_TURN);
      this.isCalled = isCalled;
      changed();
    });
  }

  /** Once the game has ended. */
  waysOn() {
    return h(
      "div",
      { class: "next-game" },
      button(t("practice.review"), () => this.review(), { "data-key": "review" }),
      button(t("practice.again"), () => this.again(), {
        class: "primary start",
        "data-key": "again",
      }),
    );
  }

  again() {
    return playOn(this.#retake);
  }

  /** Of the real game. It opens where it was left. */
  async review() {
    const { game } = this.#retake;
    try {
      const { openReview, reviewMyGame } = await import("../../features/review/index.js");
      closeSheets();
      await ("id" in game ? reviewMyGame(game) : openReview(game));
    } catch (failure) {
      toast(explain(failure));
    }
  }

  /** Only once, or a double tap would step back past where the practice began. */
  leave() {
    if (!this.#gone) history.back();
    this.#gone = true;
  }

  close() {
    this.#stopLooking?.();
  }
}

/** What the progress slate shows: the server's latest answer, and what is picked in it. */

/** @import { GameProgress, MyProgress } from "../../../net/wire.js" */

export class Course {
  /** @type {GameProgress[] | undefined} Until the first answer. */
  kinds;
  #read;
  #failed = false;
  #kind = "";
  /** A game's id, which stays picked while older games arrive. */
  #picked = "";

  /** @param {() => Promise<MyProgress>} read */
  constructor(read) {
    this.#read = read;
  }

  async refresh() {
    try {
      this.kinds = (await this.#read()).kinds;
      this.#failed = false;
    } catch {
      this.#failed = true;
    }
  }

  get wantsMore() {
    return this.#failed || Boolean(this.kinds?.some(({ pending }) => pending > 0));
  }

  get shown() {
    return this.kinds?.find(({ game }) => game === this.#kind) ?? this.kinds?.[0];
  }

  /** Of the picked game among those shown. At first it is the latest. */
  get place() {
    const games = this.shown?.games ?? [];
    const place = games.findIndex(({ id }) => id === this.#picked);
    return place < 0 ? games.length - 1 : place;
  }

  /** @param {string} kind */
  show(kind) {
    this.#kind = kind;
  }

  /** @param {number} place */
  pick(place) {
    this.#picked = this.shown?.games[place]?.id ?? this.#picked;
  }
}

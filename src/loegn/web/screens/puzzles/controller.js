/** One visit's puzzles: which comes next, and what an answer counts for. */

import { answerOn, keepAnswer, today } from "../../device/streak.js";
import { GAMES } from "../../games/index.js";
import { readDays, readPuzzle } from "../../net/puzzles.js";
import { isSeen, level, markSeen, rate, seenOf, wantedGame, wantGame } from "./record.js";
import * as stock from "./stock.js";

/** @import { Puzzle } from "../../net/wire.js" */

/**
 * @typedef {object} Turn
 * @property {Puzzle} puzzle
 * @property {"daily" | "linked" | "own" | "batch"} source Only "daily" counts for the streak.
 * @property {string} [date] Whose puzzle it is, or was.
 * @property {unknown} [move] The answer that a daily puzzle has had already.
 */

/** So many puzzles to each of the player's own, while there are any. */
const OWN_EVERY = 3;

export class PuzzleController {
  /** The one game that is wanted, or "" for all. */
  game;
  /** What is being trained. @type {string | undefined} */
  theme;
  /** @type {Puzzle[]} */
  #themed = [];
  /** The ids of those that were set in this visit. @type {string[]} */
  #set = [];
  /** Of those that cannot be drawn. @type {Set<string>} */
  #broken = new Set();
  #lastGame = "";
  #hasAllOwn = false;

  /** @param {{game?: string, theme?: string}} [wanted] */
  constructor({ game, theme } = {}) {
    this.theme = theme;
    this.game = game ?? (theme ? "" : wantedGame());
  }

  /** Brings the saved puzzles up to date, as far as there is a network. */
  async refresh() {
    const fetchOwn = async () => {
      this.#hasAllOwn ||= await stock.fetchOwn();
    };
    await Promise.all([stock.topUp(), fetchOwn()]);
  }

  /** @param {string} game */
  pickGame(game) {
    this.game = game;
    if (!this.theme) wantGame(game);
  }

  /**
   * The puzzle that a link names. The id goes first, as it outlasts a new mining.
   * @param {{date?: string, id?: string}} link
   * @returns {Promise<Turn>} Rejects with a Refusal.
   */
  async follow({ date, id }) {
    const daily = await this.#daily();
    if (daily && (id ? id === daily.puzzle.id : date === daily.date)) return this.#serve(daily);
    const puzzle = id ? await this.#byId(id) : (await readDays(date ?? "", 1)).days[0].puzzle;
    return this.#serve({ puzzle, source: "linked", date });
  }

  /** @returns {Promise<Turn | undefined>} Nothing, if none is saved and none can be fetched. */
  async next() {
    const daily = this.theme ? undefined : await this.#daily();
    if (daily && !answerOn(today()) && !this.#set.includes(daily.puzzle.id)) {
      return this.#serve(daily);
    }
    if (!this.#fresh(this.#batch()).length) await this.#fetchMore();
    const turn = this.#pick();
    return turn && this.#serve(turn);
  }

  /**
   * Only a first sight is rated, and not the player's own moves, whose level is a guess.
   * @param {Turn} turn
   * @param {unknown} move
   * @param {boolean} right
   * @returns {number | undefined} The change in the rating.
   */
  answer({ puzzle, source, date }, move, right) {
    const change = source === "own" || isSeen(puzzle) ? undefined : rate(puzzle, right);
    markSeen(puzzle);
    if (source === "daily" && date) keepAnswer(date, { id: puzzle.id, move });
    return change;
  }

  /** @param {Turn} turn Today's is offered again at the next visit. */
  skip({ puzzle, source }) {
    if (source !== "daily") markSeen(puzzle);
  }

  /** @param {Turn} turn It cannot be drawn. */
  discard({ puzzle }) {
    this.#broken.add(puzzle.id);
  }

  /** @returns {Promise<Turn | undefined>} */
  async #daily() {
    const date = today();
    const saved = () => stock.savedDays().find((day) => day.date === date)?.puzzle;
    if (!saved()) await stock.topUpDays();
    const puzzle = saved();
    const answer = answerOn(date);
    const move = answer?.id === puzzle?.id ? answer?.move : undefined;
    return puzzle && { puzzle, source: "daily", date, move };
  }

  /** @param {string} id */
  async #byId(id) {
    const days = stock.savedDays().map(({ puzzle }) => puzzle);
    const saved = [...days, ...GAMES.flatMap(stock.savedBatch)];
    return saved.find((puzzle) => puzzle.id === id) ?? readPuzzle(id);
  }

  async #fetchMore() {
    if (!this.theme) return stock.topUp();
    const fetching = Promise.all(GAMES.map((game) => stock.fetchBatch(game, this.theme)));
    this.#themed = (await fetching.catch(() => [this.#themed])).flat();
  }

  /** @returns {Turn | undefined} */
  #pick() {
    const [own] = this.#fresh(this.#fitting(stock.savedOwn()));
    const batch = this.#batch();
    const [nearest] = this.#fresh(batch).toSorted((a, b) => this.#misfit(a) - this.#misfit(b));
    const isOwnDue = this.#set.length % OWN_EVERY === OWN_EVERY - 1;
    if (own && (isOwnDue || !nearest)) return { puzzle: own, source: "own" };
    const puzzle = nearest ?? batch.toSorted((a, b) => this.#recency(a) - this.#recency(b))[0];
    return puzzle && { puzzle, source: "batch" };
  }

  /** Without the puzzles of today and the coming days. */
  #batch() {
    const days = stock.savedDays().map(({ puzzle }) => puzzle.id);
    const all = [...this.#themed, ...GAMES.flatMap(stock.savedBatch)];
    return this.#fitting(all).filter(({ id }) => !days.includes(id));
  }

  /** @param {Puzzle[]} puzzles */
  #fitting(puzzles) {
    return puzzles.filter(
      ({ id, game, theme }) =>
        game === (this.game || game) && theme === (this.theme ?? theme) && !this.#broken.has(id),
    );
  }

  /** @param {Puzzle[]} puzzles */
  #fresh(puzzles) {
    return puzzles.filter((puzzle) => !this.#set.includes(puzzle.id) && !isSeen(puzzle));
  }

  /** @param {Puzzle} puzzle A change of game is worth a level, so that the games take turns. */
  #misfit(puzzle) {
    return Math.abs(puzzle.level - level()) + (puzzle.game === this.#lastGame ? 1.5 : 0);
  }

  /** @param {Puzzle} puzzle */
  #recency({ game, id }) {
    const seen = seenOf(game);
    return this.#set.lastIndexOf(id) + seen.indexOf(id) / (seen.length + 1);
  }

  /** @param {Turn} turn */
  #serve(turn) {
    this.#set.push(turn.puzzle.id);
    this.#lastGame = turn.puzzle.game;
    return turn;
  }
}

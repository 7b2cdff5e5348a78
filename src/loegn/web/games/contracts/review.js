/**
 * What the review's shell, the server and a game know of each other.
 *
 * A game takes part with a folder `review/` that holds `index.js`, which exports a
 * {@link Narrator}; `style.css`; and `messages/{da,nb,en}.js`. The shell reads these messages:
 *
 *     <game>.review.outlook          what the chart shows: "Chance of not losing"
 *     <game>.review.alone            what a decision's `chance` goes by
 *     <game>.review.luck             the ledger's line for it
 *     <game>.review.bluffs           a column's heading; `.bluffs.title` is the honour
 *     <game>.review.challenges       likewise, for lifts or doubts
 *     <game>.review.counting         what counts as a bluff
 *
 * Beside them, `reasons/{da,nb,en}.js` has the words of the game's reviewer in Python:
 *
 *     <game>.why.<clause>            a part of a reason's sentence
 *     <game>.habit.<fault>           a habit's name; `.advice` is what to do about it
 */

/** @import { Children } from "../../lib/dom.js" */
/** @import * as Wire from "../../net/wire.js" */

/**
 * @typedef {object} Narrator
 * @property {(moment: Moment, company: Company) => Telling} tell
 * @property {(moment: Moment) => Holding[]} holdings One for each seat.
 * @property {(move: any) => string} moveInWords
 * @property {(thing: any) => string} nameOf Any of a reason's `moves`, as within a sentence.
 * @property {(moment: Moment, company: Company) => Situation} situation Of a moment's decision.
 */

/**
 * @typedef {object} Telling
 * @property {string} speaker "Bo says".
 * @property {string} call "five fives".
 * @property {Children} figure The call as a drawing.
 * @property {string} truth Whether the call was true, and who paid if it was put to the test.
 * @property {number} [loser] The seat that paid.
 * @property {string} [aftermath] What came of a lift or a doubt, in full.
 */

/** @typedef {{pieces: Children, words: string, aside?: Children}} Holding */

/**
 * @typedef {object} Situation
 * @property {string} facing A few words that place the decision: "Facing five fives".
 * @property {Children} [glance] A small drawing of what the seat had.
 * @property {string[]} known What the seat could know, in sentences.
 * @property {string} subject The bid or claim that the decision's chances are about.
 */

/** @typedef {{seats: {name: string}[], mySeat: number | null}} Company Who played. */

/** @typedef {Wire.Decision} Decision */
/** @typedef {Decision["grade"]} Grade */
/** @typedef {Wire.Habit} Habit */
/** @typedef {Wire.Option} Option */
/** @typedef {Wire.Reason} Reason */

/**
 * A game's narrator knows what the schema leaves open.
 * @template [View=any], [Piece=any], [Move=any], [Outcome=any]
 * @typedef {Omit<Wire.Moment, "view" | "face_up" | "move" | "outcome">
 *   & {view: View, face_up: Piece[][], move: Move, outcome: Outcome | null}} Moment
 */

/** @typedef {Wire.Review} Review */
/**
 * Where the game is kept: at its table, or among a player's own.
 * @typedef {{code: string, number: number, you: number | null, token?: string} | Wire.MyGame} Source
 */
/**
 * All that a page draws from.
 * @typedef {Review & {narrator: Narrator, company: Company, source: Source}} Study
 */

/** @typedef {Wire.PastGame} PastGame */
/** @typedef {Wire.Tally} Tally */
/** @typedef {Wire.Honours} Honours */
/** @typedef {Wire.Evening} Evening */

export {};

/**
 * What an exercise, in which one chooses a move and is judged, asks of a game.
 *
 * A game takes part with a folder `review/position/` that holds `index.js`, which exports a
 * {@link Stager}; `style.css`; and `messages/{da,nb,en}.js`.
 */

/** @import { Children } from "../../lib/dom.js" */
/** @import { Company, Holding } from "./review.js" */

/**
 * @typedef {object} Stager
 * @property {(position: Position) => Setting} set
 * @property {(position: Position, hand: Hand) => () => Children} offer
 *   Gives what draws the moves, in a way that does not tell which is best.
 */

/**
 * One seat's decision.
 * @template [View=any], [Piece=any], [Move=any]
 * @typedef {object} Position
 * @property {View} view
 * @property {Piece[]} [own] The seat's dice or cards, since a locked cup is not in the view.
 * @property {Move[]} moves Those that have been weighed, the best first.
 * @property {Company} company
 */

/**
 * @typedef {object} Setting
 * @property {(Holding | null)[]} seats What is seen of each, or null for one who is out.
 * @property {number} next The seat that moves after this decision.
 * @property {Children} middle The bids or claims so far.
 * @property {Holding} own
 * @property {string[]} rules The keys of the house rules that bear on the decision.
 * @property {string} question
 */

/** @typedef {{redraw: () => void, choose: (move: any) => void}} Hand The player's. */

export {};

/** The part of the desk that scrolls. It keeps the reader's place on each page. */

import { fill, h } from "../../lib/dom.js";

/**
 * So far below the top of the page, or below the hands if those are what is being read.
 * @typedef {{byHands: boolean, depth: number}} Place
 */

export class Pane {
  element = h("section", { class: "review-pane", tabindex: 0 });
  /** @type {Map<string, Place>} */
  #places = new Map();
  #page = "";
  /** Where it was last scrolled to from here. A short move cannot be scrolled as far as asked. */
  #left = 0;

  /**
   * @param {string} page
   * @param {import("../../lib/dom.js").Children} content
   */
  show(page, content) {
    const { element } = this;
    if (element.scrollTop !== this.#left) this.#places.set(this.#page, this.#place());
    fill(element, content);
    const { byHands = false, depth = 0 } = this.#places.get(page) ?? {};
    element.scrollTop = depth + ((byHands && this.#hands()) || 0);
    this.#page = page;
    this.#left = element.scrollTop;
  }

  /** @param {string} page It will next be shown from its top. */
  rewind(page) {
    this.#places.delete(page);
  }

  /** @returns {Place} */
  #place() {
    const { scrollTop, clientHeight } = this.element;
    const depth = scrollTop - (this.#hands() ?? Number.POSITIVE_INFINITY);
    const byHands = scrollTop > 0 && -depth < clientHeight / 2;
    return { byHands, depth: byHands ? depth : scrollTop };
  }

  /** How far down the page they lie, which depends on the note above them. */
  #hands() {
    const { element } = this;
    const hands = element.querySelector(".review-seats")?.getBoundingClientRect();
    return hands && hands.top - element.getBoundingClientRect().top + element.scrollTop;
  }
}

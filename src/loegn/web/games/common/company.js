/** The other players, seated clockwise in a horseshoe from the viewer's left. */

import { h } from "../../lib/dom.js";

/** How many sit along each side, by the size of the company. The rest sit across the table. */
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4];

/** @template {{element: HTMLElement, show(scene: any): void}} Place */
export class Company {
  /**
   * @param {number} players
   * @param {number | null} mySeat
   * @param {HTMLElement} middle What lies between them.
   * @param {(seat: number) => Place} layPlace
   */
  constructor(players, mySeat, middle, layPlace) {
    const size = mySeat === null ? players : players - 1;
    const first = mySeat === null ? 0 : mySeat + 1;
    this.places = Array.from({ length: size }, (_, step) => layPlace((first + step) % players));

    const side = PER_SIDE[size];
    const places = this.places.map((place) => place.element);
    this.element = h(
      "div",
      { class: "company", style: { "--side": side, "--across": size - 2 * side } },
      h(
        "div",
        { class: "horseshoe" },
        h("div", { class: "bench left" }, places.slice(0, side)),
        h("div", { class: "bench across" }, places.slice(side, size - side)),
        h("div", { class: "bench right" }, places.slice(size - side)),
        middle,
      ),
    );
  }

  /** @param {Parameters<Place["show"]>[0]} scene */
  show(scene) {
    for (const place of this.places) place.show(scene);
  }
}

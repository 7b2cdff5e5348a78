/** The screen of a table: a top bar over the lobby or the game, kept in step with the server. */

import { loadGame } from "../games/index.js";
import { h, loadStylesheet } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { fetchOffer } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { explain } from "../net/refusal.js";
import { Lobby } from "./lobby.js";
import { tellNews } from "./news.js";
import { Panels } from "./panels.js";
import { Playing } from "./playing.js";
import { topBar } from "./top-bar.js";
import { Visit } from "./visit.js";

/** @import { Game } from "../games/contract.js" */
/** @import { Invitation } from "../net/api.js" */
/** @import { Offer, Snapshot } from "../net/protocol.js" */
/** @import { Refusal } from "../net/refusal.js" */
/** @import { Surroundings } from "./visit.js" */

/** @typedef {(reason?: Refusal) => void} Exit Without a reason, the player chose to leave. */

const STYLESHEETS = ["room", "panels", "chalkboard"];

/**
 * @param {Invitation} invitation
 * @param {string | null} token
 * @param {Exit} exit
 * @returns {Promise<HTMLElement>} It connects when it enters the page.
 */
export async function openRoom(invitation, token, exit) {
  const [offer, game] = await Promise.all([
    fetchOffer(),
    loadGame(invitation.game),
    ...STYLESHEETS.map((name) => loadStylesheet(new URL(`../styles/${name}.css`, import.meta.url))),
  ]);
  return new Room({ invitation, token, exit, offer, games: new Map([[invitation.game, game]]) });
}

class Room extends HTMLElement {
  #entry;
  #panels = new Panels();
  #floor = h("main", { class: "floor" });
  #offline = h("p", { class: "offline", role: "status" });
  /** @type {Surroundings | undefined} */
  #surroundings;
  /** @type {Snapshot | undefined} */
  #latest;
  /** @type {Visit | undefined} */
  #shown;

  /**
   * @param {{invitation: Invitation, token: string | null, exit: Exit, offer: Offer,
   *   games: Map<string, Game>}} entry
   */
  constructor(entry) {
    super();
    this.#entry = entry;
  }

  connectedCallback() {
    const { invitation, token, exit, offer, games } = this.#entry;
    const connection = new Connection(invitation.code, token, {
      changed: (snapshot) => this.#follow(snapshot),
      reachable: (online) => {
        this.#offline.textContent = online ? "" : t("room.offline");
      },
      dismissed: exit,
    });
    this.#surroundings = { connection, offer, games, link: invitation.link };
    this.replaceChildren(topBar(invitation.code, this.#panels), this.#floor, this.#offline);
  }

  disconnectedCallback() {
    this.#surroundings?.connection.close();
  }

  /** @param {Snapshot} snapshot */
  #follow(snapshot) {
    if (!this.#surroundings) return;
    this.#latest = snapshot;
    const { games } = this.#surroundings;
    const visit = new Visit(snapshot, this.#surroundings);
    const missing = visit.boardGames.find((name) => !games.has(name));
    if (missing) this.#fetchGame(missing);
    else this.#show(visit);
  }

  /** @param {string} name */
  async #fetchGame(name) {
    try {
      this.#entry.games.set(name, await loadGame(name));
    } catch (failure) {
      toast(explain(failure));
      return;
    }
    if (this.#latest) this.#follow(this.#latest);
  }

  /** @param {Visit} visit */
  #show(visit) {
    const before = this.#shown?.table;
    this.#shown = visit;
    const scene = this.#sceneFor(visit);
    if (scene instanceof Playing || visit.table !== before) scene.show(visit);
    if (visit.table === before) return;
    if (!(scene instanceof Playing && scene.keepsSuspense)) this.#panels.show(visit);
    if (before) tellNews(before, visit.table);
  }

  /** @param {Visit} visit */
  #sceneFor(visit) {
    const { sitting } = visit.table;
    const current = this.#floor.firstChild;
    if (current instanceof Lobby && !sitting) return current;
    if (current instanceof Playing && current.number === sitting?.number) return current;
    // A sheet left open would hide a new game's first moves.
    if (current) this.#panels.close();
    const scene = sitting ? new Playing(visit, sitting, this.#panels) : new Lobby(this.#panels);
    this.#floor.replaceChildren(scene);
    return scene;
  }
}

customElements.define("table-room", Room);

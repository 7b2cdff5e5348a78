/** The player's finished games, a page at a time. */

import { asPlayer } from "../../device/player.js";
import { gameList } from "../../features/player/game-list.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/navigate.js";
import { readGames } from "../../net/players.js";
import { button } from "../../ui/controls.js";
import { orToast } from "./or-toast.js";

/** @param {number} [most] Shows only the latest, and a way to the rest. */
export async function gamesCard(most = Infinity) {
  let { games, next } = await asPlayer(readGames);
  const card = h("section", { class: "card bill" });
  const older = async () => {
    const page = await asPlayer((token) => readGames(token, next));
    const first = games.length;
    [games, next] = [[...games, ...page.games], page.next];
    draw();
    card.querySelectorAll("button")[first]?.focus();
  };
  const onwards = () =>
    games.length > most
      ? button(t("player.all_games"), () => navigate("/me/games"), { class: "outline" })
      : next && button(t("me.games.older"), orToast(older), { class: "outline" });
  const draw = () =>
    fill(
      card,
      h("h2", {}, t("player.games")),
      h("p", { class: "aside" }, games.length > 0 ? t("me.games.about") : t("me.games.none")),
      games.length > 0 && gameList(games.slice(0, most), openMyReview),
      onwards(),
    );
  draw();
  return card;
}

/** @param {import("../../net/wire.js").MyGame} game */
export async function openMyReview(game) {
  await (await import("../../features/review/index.js")).reviewMyGame(game);
}

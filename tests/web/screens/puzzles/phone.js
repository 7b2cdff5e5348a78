/** A phone with empty storage and a clock that the test sets, and a server with a small shelf. */

import { forget, keysUnder } from "../../../../src/loegn/web/lib/storage.js";

const DAY_MS = 86_400_000;

export function puzzle(id, game = "dice", level = 1, theme = "reading") {
  const option = (move, grade) => ({ move, grade, reason: { clauses: [] } });
  const options = [option("right", "good"), option("wrong", "blunder")];
  return { id, game, level, theme, view: {}, options };
}

/** The shelf has `each` of every game and level. The clock starts at noon on 1 March 2027. */
export function phoneAndServer(t, each = 12) {
  keysUnder("").forEach(forget);
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 2, 1, 12) });
  const shelf = ["dice", "cards"].flatMap((game) =>
    Array.from({ length: 5 * each }, (_, n) =>
      puzzle(`${game}${n}`, game, 1 + (n % 5), n % 4 ? "reading" : "bluff"),
    ),
  );
  const server = { isUp: true, asked: [], own: [], shelf };
  t.mock.method(globalThis, "fetch", async (url) => {
    if (!server.isUp) throw new TypeError("Failed to fetch");
    server.asked.push(url);
    const answer = answerTo(new URL(url, "http://table.test"), server);
    return { ok: !answer?.error, json: async () => answer };
  });
  const setClock = (day, hour = 12, minute = 0) =>
    t.mock.timers.setTime(new Date(2027, 2, day, hour, minute).getTime());
  return { server, setClock };
}

function answerTo({ pathname, searchParams }, { shelf, own }) {
  const { date, days, game, theme, level, count, seen } = Object.fromEntries(searchParams);
  if (pathname === "/api/players/cookie") return null;
  if (pathname === "/api/players/me/puzzles") return { puzzles: own, pending: 0 };
  if (pathname === "/api/puzzles/daily") {
    const times = Array.from({ length: days }, (_, later) => Date.parse(date) + later * DAY_MS);
    const dates = times.map((time) => new Date(time).toISOString().slice(0, 10));
    return { days: dates.map((date) => ({ date, puzzle: puzzle(`day${date.slice(-2)}`) })) };
  }
  if (pathname === "/api/puzzles") {
    const place = (one) => 10 * seen.split(",").indexOf(one.id) + Math.abs(one.level - level);
    const fitting = shelf.filter((one) => one.game === game && (!theme || one.theme === theme));
    return { puzzles: fitting.toSorted((a, b) => place(a) - place(b)).slice(0, count) };
  }
  return shelf.find(({ id }) => pathname.endsWith(`/${id}`)) ?? { error: "no_such_puzzle" };
}

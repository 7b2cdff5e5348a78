import assert from "node:assert/strict";
import { test } from "node:test";
import { streak } from "../../../../src/loegn/web/device/streak.js";
import { addressIn } from "../../../../src/loegn/web/lib/pasted.js";
import { keysUnder, remember } from "../../../../src/loegn/web/lib/storage.js";
import { PuzzleController } from "../../../../src/loegn/web/screens/puzzles/controller.js";
import { level, rating } from "../../../../src/loegn/web/screens/puzzles/record.js";
import { phoneAndServer, puzzle } from "./phone.js";

async function visit(wanted) {
  const puzzles = new PuzzleController(wanted);
  await puzzles.refresh();
  return puzzles;
}

/** Answers so many, as the screen would have it, and gives their turns. */
async function solve(puzzles, count = 1, isRight = () => true) {
  const turns = [];
  while (turns.length < count) {
    const turn = await puzzles.next();
    const right = isRight(turn.puzzle);
    puzzles.answer(turn, right ? "right" : "wrong", right);
    await puzzles.refresh();
    turns.push(turn);
  }
  return turns;
}

const ids = (turns) => turns.map(({ puzzle }) => puzzle.id);

test("today's puzzle comes first and once, and then the games take turns", async (t) => {
  phoneAndServer(t);
  const turns = await solve(new PuzzleController(), 4);
  assert.deepEqual(
    turns.map(({ source, puzzle }) => `${source} ${puzzle.game}`),
    ["daily dice", "batch cards", "batch dice", "batch cards"],
  );
  assert.equal((await (await visit()).next()).source, "batch");
});

test("the streak counts days in a row, and waits until a day is over", async (t) => {
  const { setClock } = phoneAndServer(t);
  for (const day of [1, 2, 3]) {
    setClock(day);
    await solve(await visit(), 2, () => day !== 2);
  }
  const onDay = (day) => setClock(day) ?? streak();
  assert.deepEqual([3, 4, 5].map(onDay), [3, 3, 0]);
  assert.deepEqual([300, 2, 3].map(onDay), [0, 3, 3], "a wrong clock spoils nothing");
});

test("a puzzle that is answered just after midnight counts for its own day", async (t) => {
  const { setClock } = phoneAndServer(t);
  setClock(1, 23, 59);
  const puzzles = await visit();
  const turn = await puzzles.next();
  setClock(2, 0, 1);
  puzzles.answer(turn, "right", true);
  assert.deepEqual(ids(await solve(puzzles)), ["day02"]);
  assert.equal(streak(), 2);
});

test("of two tabs, the first to answer counts", async (t) => {
  phoneAndServer(t);
  const [one, other] = [await visit(), await visit()];
  const [first, second] = [await one.next(), await other.next()];
  assert.ok(one.answer(first, "wrong", false) < 0);
  assert.equal(other.answer(second, "right", true), undefined);
  assert.equal((await other.follow({ date: "2027-03-01" })).move, "wrong");
});

test("a link counts for the streak only if it is to today's puzzle", async (t) => {
  phoneAndServer(t);
  const puzzles = await visit();
  const answer = async (link) => puzzles.answer(await puzzles.follow(link), "right", true);
  await answer({ date: "2027-02-28" });
  await answer({ date: "2027-03-02", id: "day02" });
  await answer({ date: "2027-03-01", id: "dice7" });
  assert.equal(streak(), 0);
  await answer({ date: "2027-03-01", id: "day01" });
  assert.equal(streak(), 1);
  await assert.rejects(puzzles.follow({ id: "gone" }), { code: "no_such_puzzle" });
});

test("a link is found in the message that it came in", () => {
  const path = "/puzzles/2027-03-01/0a1b2c3d4e";
  assert.equal(addressIn(`Try it (https://løgn.example${path}?fbclid=1).`), path);
  assert.equal(addressIn("/puzzles?theme=bluff&game=dice"), undefined);
});

for (const skill of [2, 4]) {
  test(`whoever can solve level ${skill} and no more is soon kept about there`, async (t) => {
    phoneAndServer(t, 30);
    const turns = await solve(await visit(), 60, (puzzle) => puzzle.level <= skill);
    const levels = turns.slice(-20).map(({ puzzle }) => puzzle.level);
    assert.deepEqual([Math.min(...levels), Math.max(...levels)], [skill, skill + 1]);
  });
}

test("none repeats until they run out, and then the oldest does, unrated", async (t) => {
  phoneAndServer(t, 8);
  await solve(await visit());
  (await visit()).pickGame("cards");
  const turns = [...(await solve(await visit(), 25)), ...(await solve(await visit(), 15))];
  assert.equal(new Set(ids(turns).filter((id) => id.startsWith("cards"))).size, 40);
  const before = rating();
  assert.deepEqual(ids(await solve(await visit(), 3, () => false)), ids(turns).slice(0, 3));
  assert.equal(rating(), before);
});

test("the player's own moves are mixed in, and not shown to the phone's next player", async (t) => {
  const { server } = phoneAndServer(t);
  server.own = ["a", "b", "c"].map((id) => puzzle(id));
  remember("player", { id: "ida", token: "secret" });
  const sources = (turns) => turns.map(({ source }) => source).join(" ");
  assert.equal(sources(await solve(await visit(), 6)), "daily batch own batch batch own");
  server.isUp = false;
  remember("player", { id: "bo", token: "other" });
  assert.equal(sources(await solve(await visit(), 3)), "batch batch batch");
});

test("training keeps to its theme and game, also with no network", async (t) => {
  const { server } = phoneAndServer(t, 20);
  const kinds = async (count) => {
    const turns = await solve(await visit({ theme: "bluff", game: "cards" }), count);
    assert.equal(new Set(ids(turns)).size, count);
    return [...new Set(turns.map(({ puzzle }) => `${puzzle.game} ${puzzle.theme}`))];
  };
  assert.deepEqual(await kinds(20), ["cards bluff"]);
  server.isUp = false;
  assert.deepEqual(await kinds(1), ["cards bluff"]);
  assert.equal(await (await visit({ theme: "staircase" })).next(), undefined);
});

test("a week goes by with no network, and the batch is topped up when it is back", async (t) => {
  const { server, setClock } = phoneAndServer(t);
  await visit();
  server.isUp = false;
  const turns = [];
  for (let day = 1; day <= 8; day++) {
    setClock(day);
    turns.push(...(await solve(await visit(), 6)));
  }
  assert.deepEqual([streak(), new Set(ids(turns)).size], [8, 48]);
  server.isUp = true;
  await visit();
  server.isUp = false;
  turns.push(...(await solve(await visit(), 40)));
  assert.equal(new Set(ids(turns)).size, 88);
});

test("a full batch is not fetched again", async (t) => {
  const { server } = phoneAndServer(t);
  await visit();
  server.asked.length = 0;
  await visit();
  assert.deepEqual(server.asked, []);
});

test("damage to anything that is stored is passed over", async (t) => {
  phoneAndServer(t);
  await solve(await visit(), 2);
  const keys = [...keysUnder("puzzles."), "puzzles.own", "puzzles.game"];
  const half = { puzzles: [null, { ...puzzle("x"), options: [null] }], days: [7, { date: 1 }] };
  for (const damage of ["text", 1e9, true, [null, {}], half]) {
    for (const key of keys) remember(key, damage);
    const [turn] = await solve(new PuzzleController());
    assert.match(turn.puzzle.id, /^(dice|cards)\d/);
    assert.ok(level() >= 1 && level() <= 5);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Course } from "../../../../src/loegn/web/screens/me/progress/course.js";
import { across, placeAt, topOf } from "../../../../src/loegn/web/screens/me/progress/scale.js";

const kind = (game, ids, pending = 0) => ({ game, games: [...ids].map((id) => ({ id })), pending });

function courseOf(...answers) {
  return new Course(async () => {
    const kinds = answers.shift();
    if (!kinds) throw new Error("no network");
    return { kinds };
  });
}

test("it asks again while games are pending or the answer failed, and keeps what it had", async () => {
  const course = courseOf([kind("dice", "c", 2)], null, [kind("dice", "abc")]);
  const seen = [];
  for (const _ of Array(3)) {
    await course.refresh();
    seen.push([course.wantsMore, course.shown.games.length]);
  }
  assert.deepEqual(seen.flat(), [true, 1, true, 1, false, 3]);
});

test("the picked game stays picked as older ones arrive, and at either end", async () => {
  const course = courseOf([kind("dice", "cd", 2)], [kind("dice", "abcd"), kind("cards", "xy")]);
  await course.refresh();
  assert.equal(course.place, 1);
  course.pick(0);
  course.pick(-1);
  await course.refresh();
  assert.equal(course.place, 2);
  course.show("cards");
  assert.deepEqual([course.shown.game, course.place], ["cards", 1]);
});

test("the chart holds every game but a freak, and has a height for a perfect player", () => {
  assert.equal(topOf([{ cost: 0.017, average: 0.012 }]), 0.02);
  assert.equal(topOf([{ cost: 0.25, average: 0.018 }]), 0.04);
  assert.equal(topOf([{ cost: 0, average: 0 }]), 0.001);
});

test("a tap picks the game under it", () => {
  const taps = [-0.1, across(0, 40), across(17, 40), 1];
  assert.deepEqual(
    taps.map((share) => placeAt(share, 40)),
    [0, 0, 17, 39],
  );
});

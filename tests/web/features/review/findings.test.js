import assert from "node:assert/strict";
import { test } from "node:test";
import {
  balance,
  habitsToName,
  worstOf,
} from "../../../../src/loegn/web/features/review/findings.js";

const HABITS = [
  { fault: "lowest_raise", cost: 0.1 },
  { fault: "deaf", cost: 0.025 },
  { fault: "timid", cost: 0.005 },
];

test("small leaks that add up are named, though no decision is marked", () => {
  const review = { verdict: "blunder", turning_points: [], habits: HABITS, skill: -0.13 };
  assert.deepEqual(habitsToName(review), HABITS.slice(0, 2));
});

test("a game is praised only if its sum is good and nothing is marked", () => {
  const review = { verdict: "good", turning_points: [], habits: HABITS.slice(2), skill: -0.005 };
  assert.deepEqual(habitsToName(review), []);
  assert.deepEqual(habitsToName({ ...review, turning_points: [4] }), review.habits);
});

test("a habit is shown where it cost most, and not where another cost more", () => {
  const decisions = [
    null,
    { fault: "timid", cost: 0.005 },
    ...HABITS,
    { fault: "timid", cost: 0.02 },
  ];
  assert.equal(worstOf({ moments: decisions.map((decision) => ({ decision })) }, "timid"), 5);
});

test("the ledger adds up as it is written, also when the costs exceed the start", () => {
  const review = { start: 2 / 3, skill: -1.204, luck: 0.12351, others: 1.204 - 2 / 3 - 0.12351 };
  assert.deepEqual(balance(review), [0.667, -1.204, 0.124, 0.413, 0]);
});

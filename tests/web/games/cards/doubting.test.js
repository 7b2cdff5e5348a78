import assert from "node:assert/strict";
import { test } from "node:test";
import { TAKE_UP, TURN_OVER, WIN } from "../../../../src/loegn/web/games/cards/cues.js";
import { CHALLENGE, LIE, STING } from "../../../../src/loegn/web/ui/cues.js";
import { cardTable, caught, held, toLay } from "./views.js";

test("a play on a button that showed nothing can be doubted at once", (t) => {
  const { table, show, sent } = cardTable(t);
  show(0, toLay);
  show(2, held(2));
  table.doubts[0].press();
  table.doubts[0].doubt(true);
  assert.deepEqual(sent(), [{ doubt: 2 }]);
});

test("a play that takes another's place cannot be doubted for a moment", (t) => {
  const { table, show, wait, sent } = cardTable(t);
  show(1, held(1));
  show(2, held(2));
  table.doubts[0].doubt(false);
  assert.deepEqual(sent(), []);
  wait(400);
  table.doubts[0].doubt(false);
  assert.deepEqual(sent(), [{ doubt: 2 }]);
});

test("a press on one play never doubts the next, though a key does", (t) => {
  const { table, show, wait, sent } = cardTable(t);
  show(1, held(1));
  table.doubts[0].press();
  show(2, held(2));
  wait(400);
  table.doubts[0].doubt(true);
  assert.deepEqual(sent(), []);
  table.doubts[0].doubt(false);
  assert.deepEqual(sent(), [{ doubt: 2 }]);
});

test("no card moves before the doubted ones are turned", (t) => {
  const { table, seen, show, wait } = cardTable(t, { still: false });
  show(1, { ...toLay, plays: 1, hand: ["AS"], piles: [1, 0, 0] });
  show(2, caught(1));
  wait(2000);
  assert.deepEqual([table.scene.lying.hand, seen.flights], [["AS"], []]);
  wait(500);
  assert.deepEqual(table.scene.lying.hand, toLay.hand);
  assert.deepEqual(seen.flights[0], { count: 1, hand: 0, pile: 0, to: "hand" });
  assert.deepEqual(seen.sounds, [CHALLENGE, TURN_OVER, LIE, STING, TAKE_UP]);
});

test("a doubt is heard once, and the next one too if the plays between were missed", (t) => {
  const { seen, show } = cardTable(t);
  show(2, caught(1));
  show(2, caught(1));
  assert.deepEqual(seen.sounds, []);
  show(6, caught(4));
  assert.deepEqual(seen.sounds, [LIE, STING]);
});

test("the winner is named once, after the last doubt has been told", (t) => {
  const { seen, show, wait } = cardTable(t, { still: false });
  const over = { ...caught(1), phase: "over", winner: 2 };
  show(1, held(1));
  show(3, over);
  assert.deepEqual(seen.conclusions, []);
  wait(3000);
  show(3, over);
  assert.deepEqual(seen.conclusions, ["Liv is rid of every card, and wins."]);
  assert.equal(seen.sounds.filter((cue) => cue === WIN).length, 1);
});

test("last cards can be let pass only while their time stands still, as in practice", (t) => {
  const { table, show } = cardTable(t);
  const mayWave = [true, false].map((running) => {
    show(1, { ...held(1), phase: "last_card" }, { clock: { running } });
    return table.mayWave;
  });
  assert.deepEqual(mayWave, [false, true]);
});

import "../../support/english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { reasonInWords, shortlist } from "../../../../src/loegn/web/features/review/explanation.js";
import * as narrator from "../../../../src/loegn/web/games/dice/review/index.js";
import { loadCatalogue } from "../../../../src/loegn/web/lib/i18n.js";

const CLAUSES = { "dice.why.gave": "It gave {own} of {bid},", "dice.why.so": "so {holds}." };
await loadCatalogue(new URL(`data:text/javascript,export default ${JSON.stringify(CLAUSES)}//`));

function shown(shares, made) {
  const options = shares.map((share, move) => ({ move, share }));
  return shortlist(options, made).map(({ move }) => move);
}

test("a reason is its clauses in a row, with chances, counts and moves written out", () => {
  const reason = {
    clauses: ["gave", "so"],
    chances: { holds: 0.997 },
    counts: { own: 3.25 },
    moves: { bid: "4x6" },
  };
  assert.equal(reasonInWords("dice", narrator, reason), "It gave 3.3 of four sixes, so >99%.");
});

test("the move that was made stands beside the best two others, however bad it is", () => {
  assert.deepEqual(shown([1, 0, 0, 0, 0], 4), [0, 1, 4]);
  assert.deepEqual(shown([1, 0, 0, 0, 0], 0), [0, 1, 2]);
});

test("a third other is shown if it belongs to the mix", () => {
  assert.deepEqual(shown([0.4, 0.3, 0.2, 0.1, 0], 4), [0, 1, 2, 4]);
});

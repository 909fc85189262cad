// The built engine package, in Node and in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { playVectors, tryMoves, tryOptions } from "./support/engine-checks.mjs";
import { CLASSES, engine } from "./support/engine.mjs";
import { openPage } from "./support/pages.mjs";
import { ROOT } from "./support/project.mjs";

const vectors = JSON.parse(readFileSync(join(ROOT, "tests/vectors/playthroughs.json"), "utf8"));

const BAD_OPTIONS = [
  ...[-1, 1.5, 1e9, 2 ** 32 + 7, 1e21, NaN, Infinity, null, true, "seven", [7]].map((seed) => ["Chute", { seed }, /seed/]),
  ["Twenty48", { size: 7 }, /size.*3.*6/],
  ["Twenty48", { size: 260 }, /size/],
  ["Twenty48", { size: 4.5 }, /size/],
  ["Twenty48", { goal: 100 }, /goal/],
  ["Twenty48", { rows: 6 }, /rows/],
  ["Chute", { columns: -5 }, /columns/],
  ["Chute", { deal: "narrow" }, /deal.*wide/],
  ["Yahtzee", { rules: 1 }, /rules/],
  ["Codebreak", { colors: 6 }, /colors/],
  ["Codebreak", { codes: 100 }, /codes/],
  ["Codebreak", 7, /options/],
];

const BAD_MOVES = [
  ["Twenty48", [], "north", /north/],
  ["Twenty48", [], null, /string/],
  ...["0", "6", "-1", "1.5", "257", "4294967297"].map((move) => ["Chute", [], move, /column/]),
  ["Chute", [], 3, /string/],
  ["Yahtzee", [], "score:chance", /roll/i],
  ["Yahtzee", ["roll"], "roll:11111", /all five|every/i],
  ["Yahtzee", ["roll", "roll:00000", "roll:00000"], "roll:00000", /roll/i],
  ["Yahtzee", ["roll", "score:chance", "roll"], "score:chance", /chance/i],
  ["Codebreak", [], "112", /pegs/],
  ["Codebreak", [], "1127", /colour/],
];

const RUNTIMES = {
  Node: (_, check, input) => check(engine, input),
  async Chromium(t, check, input) {
    // Any file of the package gives the page the package's origin.
    const page = await openPage(t, "package.json", { via: "http", root: join(ROOT, "dist/engine"), expect: /favicon/ });
    const run = await page.evaluateHandle(`import("./index.js").then((engine) => (input) => (${check})(engine, input))`);
    return run.evaluate((run, input) => run(input), input);
  },
};

/** The part of a view that a vector speaks of: views may gain fields. */
const like = (view, expected) => Object.fromEntries(Object.keys(expected).map((key) => [key, view[key]]));

for (const [runtime, run] of Object.entries(RUNTIMES)) {
  describe(`the engine package in ${runtime}`, () => {
    test("agrees with every vector, also through a record", async (t) => {
      const played = await run(t, playVectors, { vectors, classes: CLASSES });
      assert.equal(played.length, 18);
      vectors.forEach(({ start, end }, i) => {
        assert.deepEqual(like(played[i].start, start), start);
        assert.deepEqual(like(played[i].end, end), end);
        assert.deepEqual(played[i].loaded, played[i].end);
        assert.doesNotMatch(JSON.stringify(played[i].start), /seed|secret/);
      });
    });

    test("refuses a bad option by name, never wrapping or rounding it", async (t) => {
      const outcomes = await run(t, tryOptions, BAD_OPTIONS);
      BAD_OPTIONS.forEach(([, options, cause], i) => {
        assert.equal(outcomes[i].accepted, undefined, JSON.stringify(options));
        assert.match(outcomes[i].message, cause);
      });
    });

    test("refuses a bad move with its cause, and changes nothing", async (t) => {
      const outcomes = await run(t, tryMoves, BAD_MOVES);
      BAD_MOVES.forEach(([, , move, cause], i) => {
        assert.match(outcomes[i].message ?? `${move} was accepted`, cause);
        assert.deepEqual(outcomes[i].after, outcomes[i].before);
      });
    });
  });
}

test("the types have no `any`, and nothing that needs starting", () => {
  const types = readFileSync(join(ROOT, "dist/engine/index.d.ts"), "utf8").replace(/\/\*.*?\*\//gs, "");
  assert.doesNotMatch(types, /\bany\b|init(Sync|Input|Output)|export default/i);
  for (const name of Object.keys(engine)) assert.match(types, new RegExp(`export (class|function) ${name}\\b`));
});

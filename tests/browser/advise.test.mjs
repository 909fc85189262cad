// What the engine package's `advise` and `review` make of their arguments.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, newGame } from "./support/engine.mjs";
import { SLUGS } from "./support/project.mjs";

const { advise, review } = engine;
const QUICK = { nodes: 50 };
const opening = () => newGame("chute", { seed: 7 }).view();

test("a bad budget is refused with its cause", () => {
  for (const [budget, cause] of [
    ...[100, "100", [100], new Map([["ms", 1]])].map((budget) => [budget, /budget must be a plain object/]),
    ...[-1, NaN, Infinity, "5", null].map((ms) => [{ ms }, /ms must be a finite number/]),
    ...[-1, 1.5, 2 ** 53].map((nodes) => [{ nodes }, /nodes must be a whole number/]),
    [{ nodes: 5n }, /budget could not be read/],
    [{ depth: 3 }, /"depth" is not a budget/],
    [{ ms: 1, nodes: 1 }, /not both/],
  ]) {
    assert.throws(() => advise(opening(), budget), cause);
  }
});

test("the least budgets still give a move", () => {
  for (const budget of [{ ms: 0 }, { nodes: 0 }, { ms: undefined, nodes: 1 }]) {
    assert.equal(advise(opening(), budget).moves.length, 5);
  }
});

test("a bad view is refused with its cause and its place", () => {
  for (const [view, cause] of [
    ...[undefined, null, 7, "chute", []].map((view) => [view, /view must be a plain object/]),
    [{}, /game must be a string/],
    [{ game: "chess" }, /no game "chess".*chute/],
    ...SLUGS.map((game) => [{ game }, /malformed: missing field/]),
    [{ ...opening(), hand: 3 }, /malformed at hand/],
    [{ ...opening(), well: [[], [], ["x"], [], []] }, /malformed at well\[2\]\[0\]/],
    [{ ...opening(), options: { rows: 99 } }, /rows must be/],
    [{ ...opening(), well: [[]] }, /impossible/],
  ]) {
    assert.throws(() => advise(view, QUICK), cause);
  }
});

test("a view is as good frozen or behind a proxy, and a field that no view has is refused", () => {
  const expected = advise(opening(), QUICK);
  for (const view of [Object.freeze(opening()), new Proxy(opening(), {})]) {
    assert.deepEqual(advise(view, QUICK), expected);
  }
  assert.throws(() => advise({ ...opening(), rows: 6 }, QUICK), /unknown field `rows`/);
});

test("the coach outlives 5,000 getters that throw", () => {
  const get = () => assert.fail("no looking");
  const [view, budget] = [[opening(), "well"], [{}, "ms"]].map(([object, name]) =>
    Object.defineProperty(object, name, { get, enumerable: true }),
  );
  const good = opening();
  for (let i = 0; i < 5000; i++) {
    assert.throws(() => advise(view, QUICK), /view could not be read.*no looking/);
    assert.throws(() => advise(good, budget), /budget could not be read.*no looking/);
  }
  assert.equal(advise(good, QUICK).moves.length, 5);
});

for (const slug of SLUGS) {
  test(`${slug}: a review names its lessons, and gives each poor move a reason and a theme`, () => {
    const game = newGame(slug, { seed: 7 });
    for (let turn = 0; turn < 200 && !game.view().over; turn++) {
      const moves = game.legalMoves();
      game.play(moves[(turn * turn) % moves.length]);
    }
    const { lessons, decisions } = review(game.record());
    const poor = decisions.filter(({ grade }) => grade !== "best" && grade !== "good");
    assert.deepEqual(decisions.filter((decision) => "why" in decision || "theme" in decision), poor);
    for (const { why, theme } of poor) assert.match(`${theme}: ${why}`, /^[a-z-]+: .{20,}\.$/);
    assert.ok(lessons.length >= 1 && lessons.length <= 3);
    assert.ok(lessons.every((lesson) => poor.some(({ index }) => index === lesson)));
  });
}

test("a review takes a record or a link, and refuses anything else with its cause", () => {
  const game = newGame("codebreak", { seed: 7, pegs: 3, colours: 4 });
  game.play("111");
  const record = game.record();
  assert.equal(review(record).decisions[0].played, "111");
  assert.deepEqual(review(`https://example.org/codebreak/#replay=${record}`), review(record));
  for (const [given, cause] of [
    [undefined, /must be a string/],
    [game.view(), /must be a string/],
    ["hello", /not a game record/],
    [record.slice(0, -3), /cut short/],
    [record.replace(".7.", ".8."), /checksum/],
  ]) {
    assert.throws(() => review(given), cause);
  }
});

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

for (const slug of SLUGS) {
  test(`${slug}: the hint and the computer's move follow from the view, and a level from finished games`, () => {
    const games = [1, 2].map((seed) => {
      const game = newGame(slug, { seed, ...{ chute: { rows: 4, deal: "wide" }, codebreak: { codes: 2 } }[slug] });
      assert.throws(() => engine.level([game.record()]), /record 1 is of a game that is not finished/);
      game.play(engine.hint(game.view()).move);
      assert.deepEqual(engine.hint(game.view()), engine.hint(game.clone().view()));
      for (const level of ["medium", "hard"]) assert.equal(engine.opponent(game.view(), level), engine.opponent(game.view(), level));
      while (!game.view().over) game.play(engine.opponent(game.view(), "easy"));
      return game;
    });
    const records = games.map((game) => game.record());
    const { unit, value, low, high, games: count } = engine.level(records);
    assert.deepEqual([unit, count, low < value && value < high], [{ chute: "drops", codebreak: "guesses" }[slug] ?? "points", 2, true]);
    assert.equal(engine.review(records[0]).turningPoint === null, !["2048", "chute"].includes(slug));
    for (const ask of [engine.hint, (view) => engine.opponent(view, "easy")]) assert.throws(() => ask(games[0].view()), /the game is over/);
  });
}

test("a level and the computer refuse what they cannot take, with the cause", () => {
  const lost = (options) => {
    const game = newGame("chute", { seed: 7, ...options });
    while (!game.view().over) game.play("1");
    return game.record();
  };
  const entered = engine.Chute.fromView({ well: [[2, 4, 8], []], hand: 2, next: 2 }, { rows: 3 });
  entered.play("1");
  for (const [records, cause] of [
    [lost(), /must be an array/],
    [[], /at least one record/],
    [Array(10_001), /over 10000 records/],
    [[lost(), 7], /record 2 must be a string/],
    [[lost(), lost().slice(0, -3)], /record 2: .*cut/],
    [[lost(), newGame("2048").record()], /record 2: .*of the game "2048"/],
    [[lost(), lost({ rows: 5 })], /record 2 has other options/],
    [[entered.record()], /record 1 starts from a position/],
  ]) {
    assert.throws(() => engine.level(records), cause);
  }
  assert.throws(() => engine.opponent(opening(), "expert"), /"expert" is not a level/);
});

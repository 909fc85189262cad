// Positions and given chance in the engine package. The rules behind them are tested natively.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CLASSES, engine, newGame } from "./support/engine.mjs";
import { ROOT, SLUGS } from "./support/project.mjs";

const { Chute, Codebreak, Twenty48, Yahtzee, advise, outcomes, review } = engine;
const read = (file) => readFileSync(join(ROOT, file), "utf8");
const golden = JSON.parse(read("tests/golden/format-2.json"));
const board = [[2, 2, 0], [0, 4, 0], [0, 0, 0]];

test("an outcome is what a clone sees when it is given that chance", () => {
  for (const slug of SLUGS) {
    const game = newGame(slug, { seed: 7 });
    for (let turn = 0; turn < 3; turn++) {
      const [move, record] = [game.legalMoves().at(-1), game.record()];
      const listed = outcomes(game.view(), move);
      assert.ok(Math.abs(listed.reduce((sum, { probability }) => sum + probability, 0) - 1) < 1e-9);
      for (const { chance, view } of listed.slice(0, 30)) {
        const copy = game.clone();
        copy.play(move, chance);
        assert.deepEqual(copy.view(), view);
      }
      assert.equal(game.record(), record);
      assert.match(record, /^tg1\./);
      game.play(move);
    }
  }
});

test("a position gets the advice of its whole view, and its game a review", () => {
  for (const { game: slug, view, options, record, moves } of golden.filter(({ view, options }) => view && !options.rules)) {
    const whole = engine[CLASSES[slug]].fromView(view, options).view();
    assert.deepEqual(advise({ game: slug, ...view }, { nodes: 100 }), advise(whole, { nodes: 100 }));
    assert.equal(review(record).prospects.length, moves.length + 1);
  }
});

test("the review of real dice adds up to the score, with or without the earlier rolls", () => {
  const finished = golden.filter(({ game, end }) => game === "yahtzee" && end.over);
  assert.equal(finished.length, 2);
  for (const { record, end } of finished) {
    const { baseline, luck, mistakes } = review(record);
    assert.ok(Math.abs(baseline + luck - mistakes - end.score) < 0.01);
  }
});

test("options that are given to fromView lie over the position's", () => {
  assert.deepEqual(Twenty48.fromView({ board, options: { goal: 64 } }, { goal: 8 }).view().options, { size: 3, goal: 8 });
  assert.throws(() => Twenty48.fromView({ board }, { size: 4 }), /the size option is 4/);
});

test("a bad position is refused with its cause", () => {
  const row = (code, black, white) => ({ code, black, white });
  for (const [Game, view, cause] of [
    ...[undefined, null, "board", board, new Map()].map((view) => [Twenty48, view, /must be a plain object/]),
    [Twenty48, { board: [[2, 2], [0, 0]] }, /malformed at board: the board must be a square/],
    [Twenty48, { board, score: -1 }, /malformed at score/],
    [Twenty48, { board, game: "chute" }, /malformed at game/],
    [Chute, { well: [[2], [2]], hand: 2, next: 2 }, /impossible.*would have joined/],
    [Yahtzee, { card: { sevens: 7 }, dice: [], rollsLeft: 3 }, /"sevens" is not a box/],
    [Yahtzee, { card: { twos: 3 }, dice: [], rollsLeft: 3 }, /impossible.*twos box cannot hold 3/],
    [Codebreak, { guesses: [row("1111", 0, 0), row("3456", 1, 1), row("1122", 3, 0)] }, /guesses 1 and 3 contradict/],
  ]) {
    assert.throws(() => Game.fromView(view), cause);
  }
  assert.throws(() => Twenty48.fromView({ board }, { seed: -1 }), /seed/);
  assert.throws(() => outcomes({ board }, "left"), /game must be a string/);
  assert.throws(() => outcomes({ game: "2048", board }, "north"), /not a move/);
  assert.throws(() => outcomes({ game: "2048", board: [[2, 0, 0], [0, 0, 0], [0, 0, 0]] }, "up"), /nothing can slide up/);
});

test("a bad chance is refused with its cause, and changes nothing", () => {
  const game = Twenty48.fromView({ board }, { seed: 7 });
  const twin = game.clone();
  for (const [chance, cause] of [
    ...[4, "4", false, [0, 2, 4]].map((chance) => [chance, /chance must be a plain object/]),
    [{ row: 0, column: 2 }, /missing field `value`/],
    [{ row: 0.5, column: 2, value: 2 }, /malformed at row/],
    [{ row: 256, column: 2, value: 2 }, /malformed at row/],
    [{ row: 0, column: 0, value: 2 }, /impossible.*is full/],
    [{ get row() { return game.undo(); } }, /chance could not be read/],
  ]) {
    assert.throws(() => game.play("left", chance), cause);
  }
  assert.deepEqual([game.play("left"), game.record()], [twin.play("left", null), twin.record()]);
});

test("the manual's bot plays a whole game, far better than chance would", () => {
  const [, code] = read("docs/engine.md").match(/### A bot.*?```js\r?\n(.*?)```/s);
  assert.ok(code.trim().split("\n").length <= 35);
  const program = code.replace("tinygames-engine", pathToFileURL(join(ROOT, "dist/engine/index.js")));
  const [score, record] = execFileSync(process.execPath, ["--input-type=module"], { input: program, encoding: "utf8", env: {} }).trim().split(" ");
  const { over, score: recorded } = Twenty48.fromRecord(record).view();
  assert.deepEqual([over, recorded], [true, Number(score)]);
  // Random play on this board averages under 200.
  assert.ok(recorded > 1000, score);
});

// A short visit to each mode besides playing alone, which must go alike in every browser engine.
// As in visit.mjs, `page` is a Playwright page or a WebDriver Session.
import assert from "node:assert/strict";
import { record, view } from "./chromium.mjs";
import { engine, newGame } from "./engine.mjs";
import { play, press } from "./players.mjs";
import { click, has, started } from "./visit.mjs";
import { playedGame } from "./your-games.mjs";

const finished = await playedGame("2048", { seed: 11, size: 3 });
const code = engine.Codebreak.fromView({ guesses: [], secret: "1234" }, { seed: 0 });
const scores = (page) => page.evaluate(() => window.tinygames.table().seats.map((seat) => seat.score));

/** Each has its game's slug, the rest of its address, and what is done there. */
export const MODES = {
  "a daily": ["chute", "?daily", async (page) => {
    await press(page, "1", "2");
    assert.equal((await view(page)).drops, 2);
  }],
  "a puzzle": ["codebreak", "?puzzle", (page) => page.waitForFunction(() => window.tinygames.view().guesses.length > 0)],
  "a replay": ["2048", `#replay=${finished.record()}`, async (page) => {
    await press(page, "ArrowRight", "ArrowRight");
    assert.equal((await view(page)).moves, 2);
  }],
  "a review": ["2048", `#review=${finished.record()}`, (page) => has(page, "#report summary")],
  "the editor": ["2048", "?setup", async (page) => {
    await has(page, "#editor");
    await press(page, ..."24256");
    await click(page, "#editor .choices button:last-child");
    assert.deepEqual((await view(page)).board[0], [2, 4, 256, 0]);
  }],
  "the score pad": ["yahtzee", "?dice=real&players=2", async (page) => {
    await click(page, ".pad .cursor");
    await click(page, "#cell .points button:last-child");
    assert.deepEqual(await scores(page), [5, 0]);
  }],
  "real dice": ["yahtzee", "?follow", async (page) => {
    await has(page, "#entry");
    await press(page, ..."11123", "ArrowDown", "Enter");
    assert.equal((await view(page)).score, 3);
  }],
  "Think of a code": ["codebreak", "?follow", async (page) => {
    await has(page, "#entry");
    await press(page, "0", "0");
    await has(page, "#entry");
    assert.equal((await view(page)).guesses.length, 1);
  }],
  "a table with the computer": ["yahtzee", "?rival=easy&seed=12", async (page) => {
    await press(page, "Space", "ArrowDown", "Enter");
    await page.waitForFunction(() => window.tinygames.table().turn === 1);
    await page.waitForFunction(() => window.tinygames.table().turn === 0 && window.tinygames.view().rollsLeft === 3);
  }],
  "a duel": ["2048", `#duel=${finished.record()}&name=Ann`, async (page) => {
    await play(page, newGame("2048", { seed: 11, size: 3 }));
    await has(page, "#result");
    assert.deepEqual(await scores(page), [finished.view().score, finished.view().score]);
  }],
  "a friend's code": ["codebreak", `#code=${code.record()}&name=Ann`, async (page) => {
    await press(page, ..."1234", "Enter");
    assert.equal((await view(page)).cracked, 1);
  }],
};

/** Does a mode's steps on a page that has its address, and checks that a reload comes back to the same board. */
export async function visitMode(page, steps) {
  await started(page);
  await steps(page);
  const before = await record(page);
  assert.deepEqual(await page.problems(), []);
  await page.reload();
  await page.waitForFunction((record) => window.tinygames?.record() === record, before);
}

// A short visit to a game, which must go alike in every browser engine and from every copy of the site.
// `page` is a Playwright page or a WebDriver Session: steps use only what both offer.
import assert from "node:assert/strict";
import { record, view } from "./chromium.mjs";
import { newGame } from "./engine.mjs";
import { play } from "./players.mjs";
import { inDatabase } from "./stores.mjs";
import { pause } from "./taps.mjs";

/** Put this in the address of the page to visit. */
export const QUERY = { seed: 7 };

export const has = (page, selector) => page.waitForFunction((selector) => document.querySelector(selector) !== null, selector);
export const started = (page) => page.waitForFunction(() => window.tinygames !== undefined);

/** Clicks what a selector matches, once it is there and at rest, and not as the second click of a pair. */
export async function click(page, selector) {
  await has(page, selector);
  await pause();
  await page.click(selector);
}

/** In order, each on the page as the one before left it. `game` is an engine, kept in step with the page. */
const STEPS = {
  async starts(page, game) {
    await started(page);
    assert.deepEqual(await view(page), game.view());
  },

  async draws(page) {
    const colours = await page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const seen = new Set();
      for (let i = 0; i < data.length; i += 4 * 37) seen.add(data[i] + 256 * data[i + 3]);
      return seen.size;
    });
    assert.ok(colours > 5, `the canvas has ${colours} colours`);
  },

  async "takes moves"(page, game) {
    await play(page, game, { moves: 4 });
    assert.equal(await record(page), game.record());
  },

  async "resumes after a reload"(page, game) {
    assert.deepEqual((await page.problems?.()) ?? [], []);
    await page.reload();
    await started(page);
    assert.equal(await record(page), game.record());
  },

  async "gives a hint"(page, game) {
    await page.click("#hint");
    // The first hint on a device only warns.
    await page.waitForFunction(() => document.querySelector("#offer, #ranks") !== null);
    if (await page.evaluate(() => document.querySelector("#offer") !== null)) await click(page, "#offer");
    const bestMove = () => document.querySelector("#ranks button")?.value;
    await page.waitForFunction(bestMove);
    game.play(await page.evaluate(bestMove));
    await click(page, "#ranks button");
    assert.equal(await record(page), game.record());
  },

  async "resumes from the database alone"(page, game) {
    await inDatabase(page, game.record());
    await page.evaluate(() => localStorage.clear());
    await STEPS["resumes after a reload"](page, game);
  },

  async "lists the game"(page) {
    await page.click("#toolbar > :last-child");
    await click(page, "#menu .choices button:nth-last-child(2)");
    await page.waitForFunction(() => /On the board.*Assisted/.test(document.querySelector("#your-games[open] li")?.textContent));
    await click(page, "#your-games > header button");
    await page.waitForFunction(() => document.querySelector("dialog") === null);
  },
};

export async function visit(page, slug) {
  const game = newGame(slug, QUERY);
  for (const [name, step] of Object.entries(STEPS)) {
    try {
      await step(page, game);
    } catch (error) {
      throw new Error(`${slug} ${name}: ${error.message}`, { cause: error });
    }
  }
}

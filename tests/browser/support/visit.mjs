// A short visit to a game, which must go alike in every browser engine and from every copy of the site.
// `page` is a Playwright page or a WebDriver Session: steps use only what both offer.
import assert from "node:assert/strict";
import { record, view } from "./chromium.mjs";
import { newGame } from "./engine.mjs";
import { play } from "./players.mjs";

/** Put this in the address of the page to visit. */
export const QUERY = { seed: 7 };

const started = (page) => page.waitForFunction(() => window.tinygames !== undefined);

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
    await page.click('[data-do="hint"]');
    const command = () => document.querySelector("#ranks button")?.dataset.do;
    await page.waitForFunction(command);
    await page.click("#ranks button");
    game.play((await page.evaluate(command)).slice("play:".length));
    assert.equal(await record(page), game.record());
  },

  async "lists the game, with an accuracy from the archive"(page, game) {
    const remember = async (record) => void (await (await tinygamesLoader.load("desk")).rememberReview(record, 42, ""));
    await page.evaluate(remember, game.record());
    await page.click('[data-do="menu"]');
    await page.click('[data-do="desk:games"]');
    await page.waitForFunction(() => document.querySelector("#desk[open] li")?.textContent.includes("accuracy 42%"));
    await page.click("#desk > header button");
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

// A short visit to a game, which must go alike in every browser engine and from every copy of the site.
// `page` is a Playwright page or a WebDriver Session: steps use only what both offer.
import assert from "node:assert/strict";
import { record, view } from "./chromium.mjs";
import { engine, CLASSES } from "./engine.mjs";
import { player } from "./players.mjs";

/** In order, each on the page as the one before left it. */
const STEPS = {
  async "takes moves"(page, slug) {
    const game = engine[CLASSES[slug]].fromRecord(await record(page));
    const { choose, keys } = await player(slug);
    for (let turn = 0; turn < 3; turn++) {
      const move = choose(game, turn);
      await keys(page, move, game.view());
      game.play(move);
    }
    assert.deepEqual(await view(page), game.view());
  },
};

export async function visit(page, slug) {
  for (const [name, step] of Object.entries(STEPS)) {
    try {
      await step(page, slug);
    } catch (error) {
      throw new Error(`${slug} ${name}: ${error.message}`, { cause: error });
    }
  }
}

// Every game, played to its end with real input, in step with the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { SLUGS, address, openGame, record, view } from "./support/pages.mjs";
import { finger, mouse, play, player } from "./support/players.mjs";
import { click } from "./support/taps.mjs";

const WAYS_TO_PLAY = {
  "by keys, from disk": { via: "disk", whole: true },
  "by mouse, from disk": { via: "disk", hand: mouse, theme: "dark" },
  "by touch, over http": { via: "http", hand: finger, touch: true, viewport: "phone" },
};

for (const slug of SLUGS) {
  for (const [name, { hand, whole, ...way }] of Object.entries(WAYS_TO_PLAY)) {
    test(`${slug} is played to game over ${name}`, async (t) => {
      const query = { seed: 7, ...(whole ? {} : (await player(slug)).short) };
      const page = await openGame(t, slug, { ...way, query });
      const game = newGame(slug, query);
      await play(page, game, { hand: await hand?.(page) });

      assert.deepEqual(await view(page), game.view());
      assert.equal(await record(page), game.record());
      assert.ok(game.view().over && game.view().score > 0);
      await page.locator("#result", { hasText: new RegExp(`\\b${game.view().score}\\b`) }).waitFor();

      await click(page.getByRole("button", { name: "Play again" }));
      const { over, score } = await view(page);
      assert.deepEqual({ over, score }, { over: false, score: 0 });
    });
  }
}

test("a page names a bad value in its address, as text, and can still be played", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 1e9, rows: 4 } });
  await page.getByRole("alert").filter({ hasText: "seed" }).waitFor();
  assert.equal((await view(page)).options.rows, 4);

  for (const [seed, name, value] of [[1, "rows", "-1"], [2, "<b>bold", "1"]]) {
    await page.goto(await address("chute/index.html", { query: { seed, [name]: value } }));
    await page.getByRole("alert").filter({ hasText: name }).waitFor();
    assert.equal(await page.locator("#notice b").count(), 0);
    const game = newGame("chute", { seed });
    await play(page, game, { moves: 2 });
    assert.equal(await record(page), game.record());
  }
});

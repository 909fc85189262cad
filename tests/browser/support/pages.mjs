// Opens pages for a node:test test, which then fails on any console error or request to another origin.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after } from "node:test";
import { launch, newProfile, playable } from "./chromium.mjs";
import { headlessShellPath } from "./project.mjs";
import { address } from "./site.mjs";
import { exportOf, exported, importFile } from "./your-games.mjs";

export { VIEWPORTS, playable, record, view } from "./chromium.mjs";
export { GAMES, PUBLISHED, SLUGS, usuallyIn } from "./project.mjs";
export { WAYS, address, copyOfSite } from "./site.mjs";

/** Where Chromium repaints part of a tile, it smooths the curves differently, and two pictures of one page then differ. */
const SAME_PIXELS = ["--disable-partial-raster"];

let browser;
after(async () => (await browser)?.close());

/**
 * Opens a page of the site in a fresh profile that closes with the test.
 * @param options those of `address` and `newProfile`, with `told` on, and: `expect`, a pattern for errors that
 *   the test provokes; `beside`, a page whose profile (and so whose storage) this one shares, as a second tab
 */
export async function openPage(t, path, options = {}) {
  let context = options.beside?.context();
  if (!context) {
    context = await newProfile(await (browser ??= launch(headlessShellPath(), SAME_PIXELS)), { told: true, ...options });
    t.after(async () => {
      await context.close();
      assert.deepEqual(context.problems.filter((problem) => !options.expect?.test(problem)), []);
    });
  }
  const page = await context.newPage();
  await page.goto(await address(path, options));
  return page;
}

/** Opens a game, and waits until it can be played. */
export async function openGame(t, slug, options = {}) {
  const page = await openPage(t, `${slug}/index.html`, options);
  await playable(page);
  return page;
}

/** Reloads a game's page, and waits until it can be played. */
export async function reload(page) {
  await page.reload();
  await playable(page);
}

/** Waits until a newcomer's tip, or in a wide window the list of moves, is drawn. Pictures can be compared after that. */
export async function settled(page) {
  await page.locator("#tip, #log").first().waitFor({ state: "attached" });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Fails if axe-core finds any violation on the page as it stands. */
export async function assertAccessible(page) {
  // Evaluated rather than added as a script, which the page's Content-Security-Policy would refuse.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}\n${n.failureSummary}`));
  assert.deepEqual(found, []);
}

/** Opens the review of an engine's game, in a profile that has that game as the player's own. */
export async function openOwnReview(t, game, options = {}) {
  const hub = await openPage(t, "index.html", options);
  await importFile(hub, exportOf([exported(game, 1)]));
  await hub.goto(await address(`${game.view().game}/index.html`, { hash: `review=${game.record()}` }));
  await playable(hub);
  return hub;
}

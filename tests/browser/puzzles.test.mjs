// Puzzles in a real browser: their addresses, their storage, and the themes in the statistics.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, newGame } from "./support/engine.mjs";
import { yourGames, exportOf, exported, importFile, openYourGames, playedGame } from "./support/your-games.mjs";
import { SLUGS, assertAccessible, openGame, openOwnReview, openPage, record, reload, view } from "./support/pages.mjs";
import { play } from "./support/players.mjs";
import { inDatabase } from "./support/stores.mjs";
import { click } from "./support/taps.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, hasText) => page.locator("#prompt", { hasText }).waitFor({ timeout: 60_000 });

for (const slug of SLUGS) {
  test(`${slug}: today's puzzle is set, answered on the board, and remembered`, async (t) => {
    const page = await openGame(t, slug, { query: "puzzle", viewport: "small", touch: true });
    await says(page, "Everyone has this puzzle");
    const [set, position] = [await record(page), await view(page)];
    await assertAccessible(page);
    await click(button(page, "Show the answer"));
    await page.locator("#why").waitFor();
    await page.waitForFunction((set) => globalThis.tinygames.record() !== set, set);
    await click(button(page, "Before the move"));
    assert.deepEqual(await view(page), position);

    await inDatabase(page, set);
    await reload(page);
    await says(page, "You have had your go");
    assert.equal(await record(page), set);
  });
}

test("a reviewed game's mistakes are set as puzzles, in another tab too", async (t) => {
  const page = await openOwnReview(t, await playedGame("yahtzee", { seed: 11 }));
  await button(page, "Practise").waitFor({ timeout: 60_000 });
  await inDatabase(page, "findings tg1.yahtzee.");
  await says(await openGame(t, "yahtzee", { query: "practice", beside: page }), "This went wrong in a game");
});

test("the hub works out the level of a stored game, which its page then shows with the next, as the package would", async (t) => {
  const [first, options] = [await playedGame("chute", { seed: 12, rows: 4 }), { seed: 11, rows: 4 }];
  const said = (...games) => new RegExp(`You play like an? ${engine.level(games.map((game) => game.record())).value.toFixed(0)}-drop player`);
  const hub = await openPage(t, "index.html", { viewport: "small" });
  await importFile(hub, exportOf([exported(first, 1)]));
  await openYourGames(hub, "Statistics");
  await click(yourGames(hub).getByRole("button", { name: "Chute" }));
  await yourGames(hub).getByText(said(first)).waitFor();

  const [page, game] = [await openGame(t, "chute", { query: options, beside: hub }), newGame("chute", options)];
  await play(page, game);
  await page.locator("#level", { hasText: said(first, game) }).waitFor();
  await inDatabase(page, "findings tg1.chute.11.");
  await hub.reload();
  await openYourGames(hub, "Statistics");
  await yourGames(hub).getByRole("img", { name: /^Level/ }).waitFor();
  assert.match(await yourGames(hub).locator(".themes a").first().getAttribute("href"), /chute\/how-to-play.html#[a-z-]+$/);
  await assertAccessible(hub);
});

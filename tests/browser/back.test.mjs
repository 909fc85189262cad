// The browser's Back closes the top layer, and leaves the page only when none is open. A reload keeps the layer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { STILL, yourGames, openYourGames, playedGame } from "./support/your-games.mjs";
import { address, openPage, playable, record, reload } from "./support/pages.mjs";
import { play } from "./support/players.mjs";
import { click } from "./support/taps.mjs";

const query = { seed: 11, rows: 4 };
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
// Afterwards, so that the answer to this call is not lost with the page that it leaves.
const back = (page) => page.evaluate(() => void setTimeout(() => history.back(), 50));
const reviewed = (page) => page.getByText("The graph as a table").waitFor({ timeout: 60_000 });
const onHub = (page) => page.locator(".card").first().waitFor();

async function openFromHub(t, options) {
  const page = await openPage(t, "index.html", { via: "http", context: STILL });
  await page.goto(await address("chute/index.html", { via: "http", ...options }));
  await playable(page);
  return page;
}

test("Back closes a lesson, then the review, which a reload keeps, and then leaves", async (t) => {
  const [page, game] = [await openFromHub(t, { query }), newGame("chute", query)];
  await play(page, game);
  await click(button(page, "Review"));
  await reviewed(page);
  await reload(page);
  await click(button(page, "Try again"));
  const turn = page.locator("#prompt", { hasText: "Find a better move" });
  await turn.waitFor();

  await back(page);
  await turn.waitFor({ state: "hidden" });
  assert.ok(await page.locator("#report").isVisible());
  await back(page);
  await page.locator("#result").waitFor();
  assert.equal(await record(page), game.record());
  await back(page);
  await onHub(page);
});

test("Back closes each dialog, and one that was closed on the page costs no extra Back", async (t) => {
  const page = await openFromHub(t, { query });
  await page.keyboard.press("1");
  const before = await record(page);
  for (const open of [() => page.keyboard.press("p"), () => page.keyboard.press("n"), () => openYourGames(page)]) {
    await open();
    await page.getByRole("dialog").waitFor();
    await back(page);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.equal(await record(page), before);
  }
  await page.keyboard.press("p");
  await click(button(page, "Resume"));
  await back(page);
  await onHub(page);
  await page.goForward();
  await playable(page);
  assert.equal(await record(page), before);
});

test("Back leaves a replay that the page was opened with", async (t) => {
  const page = await openFromHub(t, { hash: `replay=${(await playedGame("chute", query)).record()}` });
  await page.getByRole("slider").waitFor();
  await back(page);
  await onHub(page);
});

test("on the hub, Back closes Your games", async (t) => {
  const page = await openPage(t, "index.html", { via: "http" });
  await openYourGames(page);
  await back(page);
  await yourGames(page).waitFor({ state: "hidden" });
  assert.equal(page.url(), await address("index.html", { via: "http" }));
});

// The hub as a home, a newcomer's first minute, and a game's result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { PUBLISHED, address, assertAccessible, openGame, openPage, playable, record, view } from "./support/pages.mjs";
import { finger, play } from "./support/players.mjs";
import { STILL, layoutFaults, resize, watch } from "./support/watching.mjs";

async function goHome(page) {
  await page.goto(await address("index.html"));
  await page.locator(".hub[data-layout]").waitFor();
}

test("with no script, every game is on a phone's first screen, and each of its ways to play opens", async (t) => {
  const hub = await openPage(t, "index.html", { context: { javaScriptEnabled: false } });
  for (const [width, height] of [[320, 568], [375, 667], [390, 750], [844, 390]]) {
    await hub.setViewportSize({ width, height });
    const last = await hub.locator(".card").last().boundingBox();
    assert.ok(last.y + last.height <= height, `${width}x${height}: ${last.y + last.height}`);
  }
  const page = await openPage(t, "index.html");
  for (const { slug, ways = [] } of PUBLISHED) {
    for (const { label, query } of ways) {
      assert.ok((await hub.getByRole("link", { name: label, exact: true }).getAttribute("href")).endsWith(query));
      await page.goto(await address(`${slug}/index.html${query}`));
      await playable(page);
      assert.ok(await page.locator("#notice").isHidden(), query);
    }
  }
});

test("the hub continues each game in play, and shows its position and score", async (t) => {
  const page = await openPage(t, "index.html", { viewport: "phone" });
  const games = [...PUBLISHED.map(({ slug }) => [slug, { seed: 7 }]), ["chute", { seed: 7, rows: 6, deal: "wide" }]];
  const played = [];
  for (const [slug, query] of games) {
    await page.goto(await address(`${slug}/index.html`, { query }));
    await playable(page);
    played.push(newGame(slug, query));
    await play(page, played.at(-1), { moves: 4 });
  }
  await goHome(page);
  const rush = played.at(-1).view();
  assert.equal(await page.locator("#play-chute small").textContent(), `${rush.score} points`);
  assert.deepEqual((await page.locator("#art-chute text").allTextContents()).map(Number), rush.well.flat());
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
  await page.getByRole("link", { name: "Chute · Classic" }).click();
  await playable(page);
  assert.equal(await record(page), played[1].record());
});

test("a phone is told to swipe and a laptop to press keys, and play goes on under the tip", async (t) => {
  const laptop = await openGame(t, "2048");
  assert.match(await laptop.locator("#tip").textContent(), /arrow key/);
  const phone = await openGame(t, "2048", { query: { seed: 7 }, viewport: "phone", touch: true });
  assert.match(await phone.locator("#tip").textContent(), /^Swipe/);
  await play(phone, newGame("2048", { seed: 7 }), { hand: await finger(phone), moves: 6 });
  assert.deepEqual([(await view(phone)).moves, await phone.locator("#tip").count()], [6, 0]);
});

test("a daily's result gives its figures and a level in any window, and leads to the next daily", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "daily", init: watch, ...STILL });
  await play(page, newGame("yahtzee", { seed: Number(new URL(page.url()).searchParams.get("seed")) }));
  for (const last of ["#figures > :nth-child(3)", "#level:not([aria-busy])"]) await page.locator(last).waitFor();
  assert.deepEqual(await page.locator("#figures dt").allTextContents(), ["Score", "Coach's score", "Day streak"]);
  for (const size of ["320x480", "480x320", "360x290", "844x390", "1024x768", "1366x650"]) {
    await resize(page, size);
    assert.deepEqual(await layoutFaults(page), [], size);
  }
  await assertAccessible(page);
  await page.getByRole("link", { name: "Next: Codebreak" }).click();
  await page.getByText(/^Daily, /).waitFor();
  assert.equal((await view(page)).game, "codebreak");
});

test("a new best is celebrated, unless motion is reduced", async (t) => {
  const options = { size: 3, goal: 256 };
  const page = await openGame(t, "2048", { query: { ...options, seed: 1 } });
  await play(page, newGame("2048", { ...options, seed: 1 }), { moves: 8 });
  await page.goto(await address("2048/index.html", { query: { ...options, seed: 2 } }));
  await playable(page);
  await play(page, newGame("2048", { ...options, seed: 2 }));
  await page.getByRole("heading", { name: "A new best!" }).waitFor();
  const animation = () => page.locator(".confetti i").first().evaluate((piece) => getComputedStyle(piece).animationName);
  assert.equal(await animation(), "flutter");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.locator("html[data-still=true]").waitFor();
  assert.equal(await animation(), "none");
});

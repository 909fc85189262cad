// The hub as a home, a newcomer's first minute, and a game's result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { PUBLISHED, address, assertAccessible, openGame, openPage, playable, record, view } from "./support/pages.mjs";
import { finger, play } from "./support/players.mjs";
import { shareSheetAndClipboard } from "./support/stand-ins.mjs";
import { tap } from "./support/taps.mjs";
import { STILL, layoutFaults, resize, watch } from "./support/watching.mjs";

async function goHome(page) {
  await page.goto(await address("index.html"));
  await page.locator(".hub[data-layout]").waitFor();
}

test("with no script, every game is on a phone's first screen", async (t) => {
  const hub = await openPage(t, "index.html", { context: { javaScriptEnabled: false } });
  for (const [width, height] of [[320, 568], [375, 667], [390, 750], [844, 390]]) {
    await hub.setViewportSize({ width, height });
    const last = await hub.locator(".card").last().boundingBox();
    assert.ok(last.y + last.height <= height, `${width}x${height}: ${last.y + last.height}`);
  }
});

test("from the hub a game is one tap away, and a lesson, the pad and a challenge at most three", async (t) => {
  const page = await openPage(t, "index.html", { viewport: "phone", touch: true, via: "http", init: shareSheetAndClipboard, ...STILL });
  const link = (name) => page.getByRole("link", { name, exact: true });
  const button = (name) => page.getByRole("button", { name });
  const reach = async (...controls) => {
    await page.goto(await address("index.html", { via: "http" }));
    for (const control of controls) await tap(control);
    await playable(page);
  };
  for (const { slug, title } of PUBLISHED) {
    await reach(page.locator(".card h2").getByRole("link", { name: title }));
    assert.deepEqual([(await view(page)).game, await page.getByRole("dialog").count()], [slug, 0]);
    await reach(link(`Learn ${title}`), page.locator('#learn a[href*="learn="]').first());
    await page.waitForURL(/learn=/);
    await reach(link(`Friends ${title}`), button(/^Challenge a friend/));
    assert.match(await page.evaluate(() => window.sharing.sent[0].url), new RegExp(`${slug}/index.html\\?.*seed=`));
  }
  await reach(link("Friends Yahtzee"), button(/^Score pad/), button("Start"));
  await button("Player 1: Chance, open").waitFor();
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
  for (const last of ["#final-par", "#final-streak", "#level:not([aria-busy])"]) await page.locator(last).waitFor();
  assert.deepEqual(await page.locator("#figures dt").allTextContents(), ["Score", "Par (Medium)", "Day streak"]);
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

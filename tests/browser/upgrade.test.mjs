// The stores of the first release open whole, while a tab of that release is still open and playing on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shows, storedGames } from "./support/library.mjs";
import { address, copyOfSite, openGame, openPage, playable, record, reload } from "./support/pages.mjs";
import { ROOT } from "./support/project.mjs";

/**
 * Captured from that release: `local` and `database`, its stores; `games`, its own export of them; and `later`,
 * what its tab of Chute wrote for each of two more moves.
 */
const SAMPLE = JSON.parse(readFileSync(join(ROOT, "tests/samples/stores-1.json"), "utf8"));
const TODAY = new Date("2026-12-25T18:00:00Z");

const ofChute = (game) => game.record.startsWith("tg1.chute.");
const CHUTE = SAMPLE.games.find(ofChute);

/** Runs in the stand-in for the old tab. It writes the stores, and keeps the database open as `held`. */
async function writeStores({ local, database }) {
  Object.assign(localStorage, local);
  const request = indexedDB.open("tinygames", 1);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(database)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  window.held = await new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
}

/** Gives the old tab, and the options for a page beside it. */
async function openOldTab(t) {
  const site = { via: "http", root: copyOfSite({ "old.html": '<!doctype html><link rel="icon" href="icon.svg">' }) };
  const old = await openPage(t, "old.html", { ...site, context: { timezoneId: "UTC" } });
  await old.clock.setFixedTime(TODAY);
  await old.evaluate(writeStores, SAMPLE);
  return [old, { ...site, beside: old }];
}

/** Every field that the first release exported is as it was, but for these changes to the game of Chute. */
async function assertWhole(page, chute = {}) {
  const games = await storedGames(page);
  assert.deepEqual(games.map(({ id }) => id), SAMPLE.games.map(({ id }) => id));
  for (const [place, game] of SAMPLE.games.entries()) {
    const { updated } = games[place];
    assert.deepEqual(games[place], { ...games[place], ...game, ...(chute.record && ofChute(game) && { ...chute, updated }) });
  }
}

test("saves, archive, bests, streaks and settings all open, from the hub", async (t) => {
  const [old, options] = await openOldTab(t);
  await old.evaluate(() => window.held.close());
  const page = await openPage(t, "index.html", options);
  await page.locator("#daily-codebreak", { hasText: "2-day streak" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await assertWhole(page);

  await page.goto(await address("2048/index.html", { ...options, query: { size: 3 } }));
  await playable(page);
  assert.equal(await record(page), SAMPLE.games.findLast((game) => game.record.startsWith("tg1.2048.")).record);
  assert.equal(await page.locator("#best").textContent(), SAMPLE.local["tinygames:best:2048:?size=3"]);
  await page.goto(await address("yahtzee/index.html", options));
  await page.getByRole("button", { name: /^Die 2/, pressed: true }).waitFor();
});

test("a game that only the old archive has is resumed by the first page to open", async (t) => {
  const [old, options] = await openOldTab(t);
  await old.evaluate(() => window.held.close());
  const [{ id, record: archived }] = SAMPLE.games;
  assert.ok(id in SAMPLE.database.games);
  assert.equal(await record(await openGame(t, "2048", { ...options, query: { resume: id } })), archived);
});

test("the old tab plays on, and its game is followed and never doubled", async (t) => {
  const [old, options] = await openOldTab(t);
  // That release lets go of the database when it has done with it, which may be after a newer one has asked.
  await old.evaluate(() => void (window.held.onversionchange = () => setTimeout(() => window.held.close(), 300)));
  const page = await openGame(t, "chute", options);
  assert.equal(await record(page), CHUTE.record);
  for (const [moves, { record, writes }] of SAMPLE.later.entries()) {
    // It would go on under a new id if it found its save changed or gone.
    const [key] = Object.keys(writes).filter((key) => key.includes(":save:"));
    assert.equal(await old.evaluate((key) => localStorage[key], key), (SAMPLE.later[moves - 1]?.writes ?? SAMPLE.local)[key]);
    await old.evaluate((writes) => void Object.assign(localStorage, writes), writes);
    await shows(page, record);
    await assertWhole(page, { record, place: CHUTE.place + moves + 1 });
  }
  await page.keyboard.press("3");
  const further = await record(page);
  await reload(page);
  await assertWhole(page, { record: further, place: CHUTE.place + SAMPLE.later.length + 1 });
});

test("while a frozen old tab holds the database, play goes on, and all is there once it lets go", async (t) => {
  const [old, options] = await openOldTab(t);
  const page = await openGame(t, "chute", options);
  assert.equal(await record(page), CHUTE.record);
  await page.keyboard.press("3");
  const further = await record(page);
  await old.close();
  await assertWhole(page, { record: further, place: CHUTE.place + 1 });
  await reload(page);
  assert.equal(await record(page), further);
});

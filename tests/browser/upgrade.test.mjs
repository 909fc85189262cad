// All that earlier releases stored opens whole. The samples were taken from browsers that ran those releases.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportText, importFile, storedGames } from "./support/your-games.mjs";
import { address, copyOfSite, openGame, openPage, playable, record } from "./support/pages.mjs";
import { ROOT } from "./support/project.mjs";

const sample = (name) => JSON.parse(readFileSync(join(ROOT, "tests/samples", name), "utf8"));

/** Version 1 of the database: `local` and `database` are the stores, and `games` is that release's export of them. */
const FIRST = sample("stores-1.json");
/** Version 2, as tests/samples/make-stores.mjs prints it. */
const SECOND = sample("stores-2.json");

const site = { via: "http", root: copyOfSite({ "blank.html": '<!doctype html><link rel="icon" href="icon.svg">' }) };

/** Runs in a page. */
async function writeFirst({ local, database }) {
  Object.assign(localStorage, local);
  const request = indexedDB.open("tinygames", 1);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(database)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

/** Runs in a page. */
async function writeSecond({ local, rows }) {
  Object.assign(localStorage, local);
  const request = indexedDB.open("tinygames", 2);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("rows", { keyPath: "key" });
    store.createIndex("tags", "tags", { multiEntry: true });
    for (const row of rows) store.put(row);
  };
  await new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

/** Fills a fresh profile's stores on the evening of the samples' day, and gives the options for a page in it. */
async function profileWith(t, write, stores) {
  const blank = await openPage(t, "blank.html", { ...site, context: { timezoneId: "UTC" } });
  await blank.clock.setFixedTime(new Date("2026-12-25T18:00:00Z"));
  await blank.evaluate(write, stores);
  return { ...site, beside: blank };
}

test("database 1: saves, archive, bests, streaks and settings all open, from the hub", async (t) => {
  const options = await profileWith(t, writeFirst, FIRST);
  const page = await openPage(t, "index.html", options);
  await page.locator("#day", { hasText: "2-day streak" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  const games = await storedGames(page);
  assert.deepEqual(games, FIRST.games.map((game, place) => ({ ...games[place], ...game })));

  await page.goto(await address("2048/index.html", { ...options, query: { size: 3 } }));
  await playable(page);
  assert.equal(await record(page), FIRST.games.findLast((game) => game.record.startsWith("tg1.2048.")).record);
  assert.equal(await page.locator("#best").textContent(), FIRST.local["tinygames:best:2048:?size=3"]);
  await page.goto(await address("yahtzee/index.html", options));
  await page.getByRole("button", { name: /^Die 2/, pressed: true }).waitFor();
});

test("database 1: a game's page opens on its save, or on a game that only the archive has", async (t) => {
  const saved = FIRST.games.find((game) => game.record.startsWith("tg1.chute."));
  assert.equal(await record(await openGame(t, "chute", await profileWith(t, writeFirst, FIRST))), saved.record);

  const [{ id, record: archived }] = FIRST.games;
  assert.ok(id in FIRST.database.games);
  const options = await profileWith(t, writeFirst, FIRST);
  assert.equal(await record(await openGame(t, "2048", { ...options, query: { resume: id } })), archived);
});

/** Each of these games opens as it did in the release that stored it. */
async function assertResumed(page, games) {
  for (const { slug, id, shown } of games) {
    await page.goto(await address(`${slug}/index.html`, { ...site, query: { resume: id } }));
    await playable(page);
    assert.deepEqual(await page.evaluate(() => ({ record: tinygames.record(), view: tinygames.view(), table: tinygames.table() })), shown);
  }
}

const exportFrom = async (page) => JSON.parse(await exportText(page));

test("database 2: the export is as it was, and every game, table and duel resumes", async (t) => {
  for (const format of ["tg1", "tg2", "table1", "duel1"]) assert.ok(JSON.stringify(SECOND.exported).includes(`"${format}.`), format);

  const page = await openPage(t, "index.html", await profileWith(t, writeSecond, SECOND));
  await page.locator("#day", { hasText: "1-day streak" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await exportFrom(page), SECOND.exported);
  await assertResumed(page, SECOND.resumed);
});

test("database 2: either store alone gives the games that it holds", async (t) => {
  const withoutLocal = await openPage(t, "index.html", await profileWith(t, writeSecond, { ...SECOND, local: {} }));
  assert.deepEqual(await storedGames(withoutLocal), SECOND.exported.games);

  const saves = Object.values(SECOND.local).filter((text) => text.startsWith("tgs2 "));
  const saved = SECOND.resumed.filter(({ id }) => saves.some((text) => text.includes(` id=${id} `)));
  assert.notEqual(saved.length, 0);
  await assertResumed(await openPage(t, "index.html", await profileWith(t, writeSecond, { ...SECOND, rows: [] })), saved);
});

test("database 2: its export imports whole into an empty browser", async (t) => {
  const page = await openPage(t, "index.html", await profileWith(t, writeSecond, { local: {}, rows: [] }));
  await importFile(page, JSON.stringify(SECOND.exported));
  assert.deepEqual(await exportFrom(page), SECOND.exported);
});

// Export and import, statistics, links and the Your games dialog.
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { STILL, yourGames, exportOf, exportText, exported, figures, importFile } from "./support/your-games.mjs";
import { openYourGames, paste, playedGame, press, shows, storedGames, storedRecords } from "./support/your-games.mjs";
import { newGame } from "./support/engine.mjs";
import { SLUGS, address, assertAccessible, copyOfSite, openGame, openPage, playable, view } from "./support/pages.mjs";
import { play, player } from "./support/players.mjs";
import { GAMES, ROOT } from "./support/project.mjs";
import { click } from "./support/taps.mjs";

const SAMPLE = readFileSync(join(ROOT, "tests/samples/export-1.json"), "utf8");

/** All that the dialog says of each game, in its list and its statistics. */
async function everything(page) {
  const said = [];
  for (const tab of ["Statistics", "Games"]) {
    await openYourGames(page, tab);
    for (const { title } of GAMES) {
      await press(page, title);
      await page.getByText("Working out your level").waitFor({ state: "detached" });
      said.push(await page.locator("#your-games-view").textContent());
    }
  }
  return said;
}

test("export, then import in a fresh browser, gives the same games and statistics, and twice adds nothing", async (t) => {
  const page = await openPage(t, "index.html", { context: STILL });
  for (const slug of SLUGS) {
    const query = { seed: 7, ...(await player(slug)).short };
    await page.goto(await address(`${slug}/index.html`, { query }));
    await playable(page);
    await play(page, newGame(slug, query));
    await page.keyboard.press("r");
    await play(page, newGame(slug, query), { moves: 2 });
    await page.keyboard.press("z");
  }
  await page.goto(await address("index.html"));
  await importFile(page, exportOf([exported(await playedGame(SLUGS[0], { seed: 1 }), 1, { accuracy: 87.5 })]));
  // Looking at that game has its review worked out again, so the export comes after.
  const [before, text] = [await everything(page), await exportText(page)];
  assert.equal(JSON.parse(text).games.filter((game) => game.accuracy === 87.5).length, 1);

  const fresh = await openPage(t, "2048/how-to-play.html", { via: "http" });
  const edited = `\uFEFF${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}`;
  assert.match(await importFile(fresh, edited), new RegExp(`^Added ${2 * SLUGS.length + 1} games: 3 of ${GAMES[0].title}, `));
  assert.deepEqual(await everything(fresh), before);
  for (const browser of [fresh, page]) {
    assert.equal(await importFile(browser, text), `No game was added. ${2 * SLUGS.length + 1} games were already here.`);
    assert.equal(await exportText(browser), text);
  }
});

test("an import that has more of the game on the page brings the board up to date", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 }, context: STILL });
  const game = newGame("chute", { seed: 7 });
  await play(page, game, { moves: 2 });
  const [here] = await storedGames(page);
  const elsewhere = await openGame(t, "chute", { context: STILL });
  await elsewhere.clock.setFixedTime(Date.now() + 86_400_000);
  await importFile(elsewhere, exportOf([here]));
  await press(elsewhere, "Games");
  await press(elsewhere, "Resume");
  await shows(elsewhere, game.record());
  await elsewhere.keyboard.press("4");
  game.play("4");
  const [further] = await storedGames(elsewhere);
  assert.match(await importFile(page, exportOf([further])), /1 game was brought up to date/);
  await press(page, "Close");
  await shows(page, game.record());

  // The other device's clock was a day ahead, which must not make its copy outlive later moves.
  await play(page, game, { moves: 1 });
  assert.deepEqual(await storedRecords(page), [game.record()]);
  await page.reload();
  await shows(page, game.record());
});

test("an import is all or nothing, and a refusal names its cause", async (t) => {
  const page = await openPage(t, "index.html");
  const huge = join(copyOfSite({ "huge.json": "" }), "huge.json");
  truncateSync(huge, 200_000_001);
  const refusals = [
    [{ path: huge }, /limit of 200 MB/],
    [SAMPLE.replace('"id": "', '"id": "<img src=x>'), /<img src=x>/],
  ];
  for (const [file, cause] of refusals) assert.match(await importFile(page, file), cause);

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...values) {
      if (room-- === 0) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  assert.match(await importFile(page, SAMPLE), /^Nothing was imported.*full/);
  assert.deepEqual(await storedGames(page), []);
  assert.match(await importFile(page, SAMPLE), /^Added/);
  assert.deepEqual(await storedRecords(page), JSON.parse(SAMPLE).games.map((game) => game.record).sort());
});

test("statistics count each set of options, rank assisted games apart, and forget a deleted game", async (t) => {
  const games = await Promise.all([1, 2, 3, 4].map((seed) => playedGame("2048", { seed })));
  const small = await playedGame("2048", { size: 3, seed: 1 });
  const page = await openGame(t, "2048");
  await importFile(page, exportOf([exported(small, 0), ...games.map((game, at) => exported(game, at + 1, { assisted: at === 0 }))]));

  const assertFigures = async (games) => {
    const scores = games.map((game) => game.view().score);
    const shown = await figures(page);
    const largest = Math.max(...games.flatMap((game) => game.view().board.flat()));
    assert.deepEqual([shown.Played, shown.Best, shown["Largest tile"]].map(Number), [games.length, Math.max(...scores), largest]);
    assert.ok(Math.abs(shown.Mean - scores.reduce((a, b) => a + b) / games.length) <= 0.5);
    assert.equal(await yourGames(page).locator(".chart rect").count(), games.length);
    assert.deepEqual(await yourGames(page).locator("details").last().locator("td:last-child").allTextContents(), scores.map(String));
    return shown.Best;
  };
  const showsBest = (best) => page.locator("#best", { hasText: new RegExp(`^${best}$`) }).waitFor();
  const unaided = games.slice(1);
  await openYourGames(page, "Statistics");
  const best = await assertFigures(unaided);
  await showsBest(best);
  await press(page, "Assisted");
  await assertFigures(games.slice(0, 1));
  await press(page, "Unassisted");
  await yourGames(page).getByLabel("Options").selectOption("3 × 3");
  await assertFigures([small]);
  await yourGames(page).getByLabel("Options").selectOption("Classic");

  await press(page, "Games");
  const row = yourGames(page).getByRole("listitem").filter({ has: page.getByText(best, { exact: true }) });
  for (const name of ["Delete", "Keep", "Delete", "Delete"]) await click(row.getByRole("button", { name }));
  await yourGames(page).getByText("The game is deleted.").waitFor();
  await press(page, "Statistics");
  const next = await assertFigures(unaided.filter((game) => game.view().score !== Number(best)));
  await showsBest(next);
});

test("shared links open on another copy when pasted, and leave the game there alone", async (t) => {
  const slug = "chute";
  const query = { seed: 7, ...(await player(slug)).short };
  const context = { ...STILL, permissions: ["clipboard-read", "clipboard-write"] };
  const [page, game] = [await openGame(t, slug, { query, via: "http", context }), newGame(slug, query)];
  await play(page, game, { moves: 2 });
  for (const name of ["Menu", "Share"]) await click(page.getByRole("button", { name }));
  await page.getByText("Copied. Paste it").waitFor();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  const [result, challenge] = [await copied(), await page.evaluate(() => tinygames.share().url)];
  for (const control of ["#share-more summary", "#share-more .row button"]) await click(page.locator(control));
  await page.waitForFunction(async (result) => (await navigator.clipboard.readText()) !== result, result);
  const replay = await copied();
  assert.equal(challenge, await address(`${slug}/index.html`, { query, via: "http" }));
  assert.ok(result.includes(`Score ${game.view().score} so far`) && result.endsWith(challenge));
  assert.ok(replay.endsWith(`#replay=${game.record()}`));

  const [other, own] = [await openGame(t, "2048", { query: { seed: 9 } }), newGame("2048", { seed: 9 })];
  await play(other, own, { moves: 3 });
  await paste(other, replay.slice(0, -9));
  await yourGames(other).getByText("cut short").waitFor();
  await yourGames(other).getByLabel("Link or record").fill(`${replay.slice(0, -9)} ${replay.slice(-9)}).`);
  await press(other, "Open");
  await other.getByText("Move 0 of 2").waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await other.keyboard.press(key);
  assert.deepEqual(await view(other), game.view());
  await paste(other, result);
  await shows(other, newGame(slug, query).record());
  assert.deepEqual(await storedRecords(other), [own.record()]);
});

test("every view is accessible in both themes, fits a small phone, and keeps the keyboard's place", async (t) => {
  const page = await openGame(t, "2048", { viewport: "small" });
  await importFile(page, SAMPLE);
  for (const name of ["Data", "Today", "Statistics", "Games", "Share"]) {
    await yourGames(page).getByRole("button", { name, exact: true }).first().focus();
    await page.keyboard.press("Enter");
    const focused = await page.evaluate(() => document.activeElement.closest("dialog *")?.textContent);
    assert.ok(name === "Share" ? focused : focused === name, name);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page);
    }
    const overflows = await page.locator("dialog, dialog > div").evaluateAll((all) => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id));
    assert.deepEqual(overflows, [], name);
  }
  // Share lies over the list, so Escape goes back to that first.
  await page.keyboard.press("Escape");
  await page.locator("#your-games-tabs").waitFor();
  await page.keyboard.press("Escape");
  await yourGames(page).waitFor({ state: "hidden" });
});

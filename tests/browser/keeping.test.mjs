// No game is lost: to a reload, a new game, a closed or second tab, or storage that is blocked, full or damaged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { STILL, exportOf, exportText, exported, importFile, yourGames, openYourGames } from "./support/your-games.mjs";
import { playedGame, press, shows, storedGames, storedRecords } from "./support/your-games.mjs";
import { address, openGame, openPage, playable, record, reload, view } from "./support/pages.mjs";
import { play, player } from "./support/players.mjs";
import { blocking, deleteDatabase, fillLocalStorage, inDatabase, localTexts } from "./support/stores.mjs";
import { click } from "./support/taps.mjs";

const query = { seed: 7 };
const notice = (page, hasText) => page.getByRole("alert").filter({ hasText });
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens a game on seed 7 and makes some moves. Gives the page, and an engine in step with it. */
async function begun(t, slug, moves, options = {}) {
  const settings = { query, context: STILL, ...options };
  const [page, game] = [await openGame(t, slug, settings), newGame(slug, settings.query)];
  await play(page, game, { moves });
  return [page, game];
}

/** Makes one more move, the last that the page's position allows unless another is chosen. */
async function moveOn(page, choice = -1) {
  const slug = (await view(page)).game;
  const game = newGame(slug).constructor.fromRecord(await record(page));
  const move = game.legalMoves().at(choice);
  for (const key of (await player(slug)).keys(move, game.view())) await page.keyboard.press(key);
  game.play(move);
  assert.equal(await record(page), game.record());
  return game.record();
}

async function goTo(page, slug, query) {
  await page.goto(await address(`${slug}/index.html`, { query }));
  await playable(page);
}

test("a new game by key, button or link leaves the one in progress to be resumed", async (t) => {
  const [page, game] = await begun(t, "codebreak", 2);
  const ways = [
    () => page.keyboard.press("r"),
    async () => {
      for (const control of [button(page, /^Play$/), page.locator("#new summary"), button(page, "Start")]) await click(control);
    },
    () => goTo(page, "codebreak", { seed: 8 }),
  ];
  for (const startAnother of ways) {
    await startAnother();
    assert.notEqual(await record(page), game.record());
    await openYourGames(page);
    assert.equal(await yourGames(page).getByRole("listitem").count(), 1, "a game with no move is not listed");
    await press(page, "Resume");
    await shows(page, game.record());
  }
  await page.keyboard.press("r");
  await click(button(page, "Go back to it"));
  await shows(page, game.record());
  await reload(page);
  assert.equal(await record(page), game.record());
});

test("a result outlives a reload, and undo after it plays on in a copy whose undone move does too", async (t) => {
  const [page, game] = await begun(t, "2048", Infinity, { query: { ...query, size: 3 } });
  const [whole, end] = [game.record(), game.view()];
  await reload(page);
  await page.locator("#result").waitFor();
  assert.equal(await page.locator("#best").innerText(), String(end.score));

  await page.keyboard.press("z");
  game.undo();
  await reload(page);
  assert.deepEqual(await view(page), game.view());
  const stored = (await storedGames(page)).map(({ record, place, assisted }) => [record, place, assisted]);
  assert.deepEqual(stored, [[whole, end.moves, false], [whole, end.moves - 1, true]]);
  await page.keyboard.press("y");
  assert.equal(await record(page), whole);
});

test("?resume opens any stored game by its id, and says so when there is none", async (t) => {
  const [page, game] = await begun(t, "chute", 3, { query: { ...query, rows: 6 } });
  await inDatabase(page, game.record());
  const [{ id }] = await storedGames(page);
  await goTo(page, "chute", { seed: 8 });
  const latest = await moveOn(page);

  await goTo(page, "chute", { resume: "no-such-id" });
  await notice(page, "not stored in this browser").waitFor();
  assert.equal(await record(page), latest);
  await goTo(page, "chute", { resume: id });
  assert.equal(await record(page), game.record());
  const further = await moveOn(page);
  await reload(page);
  assert.equal(await record(page), further);
  assert.deepEqual(await storedRecords(page), [further, latest].sort());
});

test("a second tab follows the first, and a stale one loses none of its moves", async (t) => {
  const [first, game] = await begun(t, "2048", 1);
  const second = await openGame(t, "2048", { beside: first });
  assert.equal(await record(second), game.record());
  await shows(second, await moveOn(first));

  // A hidden tab does not follow, and this one then moves before it has looked.
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await second.evaluate(hide, true);
  await moveOn(first);
  const ahead = await moveOn(first);
  await inDatabase(second, ahead);
  const behind = await moveOn(second, 0);
  await second.evaluate(hide, false);
  await notice(second, "another tab").waitFor();
  for (const [page, own] of [[first, ahead], [second, behind]]) {
    await reload(page);
    assert.equal(await record(page), own);
  }
  assert.deepEqual(await storedRecords(first), [ahead, behind].sort());
});

test("held dice and a half-built guess outlive a killed tab", async (t) => {
  const halves = { yahtzee: [["Space", "1", "3"], ["Space"], ["roll", "roll:10100"]], codebreak: [["1", "2"], ["3", "4", "Enter"], ["1234"]] };
  for (const [slug, [before, after, moves]] of Object.entries(halves)) {
    const page = await openGame(t, slug, { query });
    for (const key of before) await page.keyboard.press(key);
    const devtools = await page.context().newCDPSession(page);
    await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);

    const [again, game] = [await openGame(t, slug, { beside: page }), newGame(slug, query)];
    for (const key of after) await again.keyboard.press(key);
    moves.forEach((move) => game.play(move));
    assert.equal(await record(again), game.record());
  }
});

const BLOCKED = { "both stores": [], "the database alone": ["localStorage"], "local storage alone": ["indexedDB"] };

for (const [stores, blocked] of Object.entries(BLOCKED)) {
  test(`with ${stores}, a move outlives a tab that is closed at once, and no game is lost`, async (t) => {
    const [page, game] = await begun(t, "2048", 3, { via: "http", init: blocking(...blocked) });
    await page.keyboard.press("r");
    const second = newGame("2048", query);
    await play(page, second, { moves: 4 });
    // A browser drops a closed tab's writes that still wait behind others, and a script outruns the database.
    if (blocked.includes("localStorage")) await inDatabase(page, second.record());
    await play(page, second, { moves: 1 });
    await page.close();

    const again = await openGame(t, "2048", { via: "http", beside: page });
    assert.equal(await record(again), second.record());
    const further = await moveOn(again);
    assert.ok(await again.locator("#notice").isHidden());
    assert.deepEqual(await storedRecords(again), [game.record(), further].sort());
  });
}

const LOSSES = { "local storage": (page) => page.evaluate(() => localStorage.clear()), "the database": deleteDatabase };

for (const [store, lose] of Object.entries(LOSSES)) {
  test(`when ${store} is lost, under an open page or between visits, the other store has the game`, async (t) => {
    const [page, game] = await begun(t, "2048", 3);
    await inDatabase(page, game.record());
    await lose(page);
    const further = await moveOn(page);
    await inDatabase(page, further);

    await page.goto(await address("2048/how-to-play.html"));
    await lose(page);
    await goTo(page, "2048");
    assert.equal(await record(page), further);
    assert.deepEqual(await storedRecords(page), [further]);
  });
}

test("with local storage full, the database keeps every game", async (t) => {
  const [page, game] = await begun(t, "2048", 3);
  await fillLocalStorage(page);
  await play(page, game, { moves: 40 });
  await reload(page);
  assert.equal(await record(page), game.record());
  await page.keyboard.press("r");
  const second = await moveOn(page);
  await reload(page);
  assert.equal(await record(page), second);
  assert.ok(await page.locator("#notice").isHidden());
  assert.deepEqual(await storedRecords(page), [game.record(), second].sort());
});

test("while neither store has room the page keeps saying so, and with room it saves what it held", async (t) => {
  const [page, game] = await begun(t, "2048", 3);
  await fillLocalStorage(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await play(page, game, { moves: 40 });
  await notice(page, "not being saved").waitFor();
  assert.equal(await button(page, "Dismiss").count(), 0);
  await page.keyboard.press("r");
  await moveOn(page);
  assert.ok(await notice(page, "not being saved").isVisible());

  await page.evaluate(() => void window.makeRoom());
  const later = await moveOn(page);
  await page.locator("#notice").waitFor({ state: "hidden" });
  await reload(page);
  assert.deepEqual(await storedRecords(page), [game.record(), later].sort());
});

test("with storage blocked, play goes on, with a notice that leads to an export of every game", async (t) => {
  const [page, game] = await begun(t, "chute", 3, { init: blocking("localStorage", "sessionStorage", "indexedDB") });
  assert.equal(await record(page), game.record());
  await page.keyboard.press("r");
  const second = await moveOn(page);
  await click(notice(page, "not being saved").getByRole("button", { name: "Export" }));
  await yourGames(page).getByText("blocking storage").waitFor();
  assert.deepEqual(await storedRecords(page), [game.record(), second].sort());

  await openYourGames(page);
  await click(yourGames(page).getByRole("button", { name: "Resume" }).last());
  await shows(page, game.record());
});

test("an export says that games are missing when the database will not open", async (t) => {
  const page = await openPage(t, "index.html");
  const game = await playedGame("2048", query, 3);
  await importFile(page, exportOf(Array.from({ length: 30 }, (_, number) => exported(game, number))));
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Internal error", "UnknownError");
    };
  });
  await goTo(page, "2048", { seed: 8 });
  await moveOn(page);
  const { games } = JSON.parse(await exportText(page));
  assert.equal(games.length, 1);
  await page.locator("#your-games-message", { hasText: /Exported only 1 game.*older games are missing/ }).waitFor();
});

test("while another tab holds the database, a game still resumes and plays", async (t) => {
  const [page, game] = await begun(t, "2048", 3);
  await inDatabase(page, game.record());
  const holder = await openPage(t, "index.html", { beside: page });
  await holder.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("tinygames").onsuccess = ({ target }) => resolve(target.result)));
    const rows = database.transaction("rows", "readwrite").objectStore("rows");
    const hold = () => (rows.get("").onsuccess = hold);
    hold();
  });
  await page.bringToFront();
  await reload(page);
  assert.equal(await record(page), game.record());
  const moved = await moveOn(page);
  await holder.close();
  await reload(page);
  assert.equal(await record(page), moved);
});

test("a damaged save is set aside and spoils no other, and a newer release's is untouched", async (t) => {
  // With the database there, its copy would simply be used.
  const [page, sound] = await begun(t, "chute", 2, { init: blocking("indexedDB") });
  const cases = [
    [123456, (text) => text.slice(0, -20), "damaged"],
    [234567, (text) => text.replace("tgs2", "tgs3"), "newer release"],
  ];
  const spoilt = [];
  for (const [seed, spoil, message] of cases) {
    await goTo(page, "chute", { seed });
    await moveOn(page);
    const [key, text] = Object.entries(await localTexts(page)).find(([key, text]) => key.includes(":journal:") && text.includes(`.${seed}.`));
    spoilt.push([key, spoil(text)]);
    await page.goto(await address("chute/how-to-play.html"));
    await page.evaluate((pair) => localStorage.setItem(...pair), spoilt.at(-1));
    await goTo(page, "chute", { seed });
    await notice(page, message).waitFor();
  }
  const playing = await moveOn(page);
  const { games, unreadable } = JSON.parse(await exportText(page));
  assert.deepEqual(games.map((game) => game.record).sort(), [sound.record(), playing].sort());
  assert.deepEqual(Object.values(unreadable), spoilt.map(([, text]) => text));
  const texts = await localTexts(page);
  assert.equal(texts[spoilt[0][0].replace(":journal:", ":damaged:")], spoilt[0][1]);
  assert.equal(texts[spoilt[1][0]], spoilt[1][1]);
});

test("old games move out of local storage unasked, and are all still there to resume", async (t) => {
  const init = () => {
    if (navigator.storage) navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1) > 0;
  };
  const page = await openGame(t, "2048", { query, init });
  assert.equal(await page.evaluate(() => window.asked), undefined);
  const oldest = await playedGame("2048", query, 3);
  await play(page, newGame("2048", query), { moves: 3 });
  for (let games = 1; games < 25; games++) {
    await page.keyboard.press("r");
    await play(page, newGame("2048", query), { moves: 1 });
  }
  await page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.includes(":journal:")).length === 8);
  assert.equal(await page.evaluate(() => window.asked), 1, "persistent storage is asked for at the first move");

  await page.goto(await address("index.html"));
  await openYourGames(page);
  await press(page, "Older games");
  await press(page, "Older games");
  await yourGames(page).getByText("21 to 25 of 25").waitFor();
  await click(yourGames(page).getByRole("button", { name: "Resume" }).last());
  await shows(page, oldest.record());
  await moveOn(page);
  assert.equal((await storedGames(page)).length, 25);
});

test("the game after a first result offers install and export, once", async (t) => {
  const [page] = await begun(t, "chute", Infinity, { query: { ...query, rows: 4 }, told: false });
  await click(button(page, "Play again"));
  await click(button(page, "Keep them safe"));
  await yourGames(page).getByRole("button", { name: "Export" }).waitFor();
  await reload(page);
  assert.equal(await page.locator("#offer").count(), 0);
});

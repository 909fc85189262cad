// No game is lost: to a reload, a new game, a second tab, or storage that is blocked, full or damaged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, desk, exportText, localTexts, openDesk, playedGame, press, shows, storedGames } from "./support/desk.mjs";
import { newGame } from "./support/engine.mjs";
import { SLUGS, address, openGame, playable, record, view } from "./support/pages.mjs";
import { play, player } from "./support/players.mjs";

const query = { seed: 7 };
const notice = (page, hasText) => page.getByRole("alert").filter({ hasText });
const records = async (page) => (await storedGames(page)).map((game) => game.record).sort();

/** Opens a game on seed 7 and makes some moves. Gives the page, and an engine in step with it. */
async function begun(t, slug, moves, options = {}) {
  const settings = { query, context: STILL, ...options };
  const [page, game] = [await openGame(t, slug, settings), newGame(slug, settings.query)];
  await play(page, game, { moves });
  return [page, game];
}

async function reload(page) {
  await page.reload();
  await playable(page);
}

/** Makes one more move, whichever the page's position allows. */
async function moveOn(page, slug) {
  const game = newGame(slug).constructor.fromRecord(await record(page));
  const move = game.legalMoves().at(-1);
  for (const key of (await player(slug)).keys(move, game.view())) await page.keyboard.press(key);
  game.play(move);
  assert.equal(await record(page), game.record());
  return game.record();
}

for (const slug of SLUGS) {
  test(`${slug}: a new game by key, button or link leaves the one in progress to be resumed`, async (t) => {
    const [page, game] = await begun(t, slug, 2);
    const ways = [
      () => page.keyboard.press("r"),
      async () => {
        await page.getByRole("button", { name: "New game" }).click();
        await page.getByRole("button", { name: "Start" }).click();
      },
      async () => page.goto(await address(`${slug}/index.html`, { query: { seed: 8 } })),
    ];
    for (const startAnother of ways) {
      await startAnother();
      await playable(page);
      assert.notEqual(await record(page), game.record());
      await openDesk(page);
      assert.equal(await desk(page).getByRole("listitem").count(), 1, "a game with no move is not listed");
      await press(page, "Resume");
      await shows(page, game.record());
    }
    await reload(page);
    assert.equal(await record(page), game.record());
  });

  test(`${slug}: undo or reload, then the same move, gives the same luck, and undo works after game over`, async (t) => {
    const { short } = await player(slug);
    const [page, game] = await begun(t, slug, Infinity, { query: { ...query, ...short } });
    const [whole, end] = [game.record(), game.view()];
    await reload(page);
    await page.locator("#result").waitFor();
    assert.equal(await page.locator("#best").innerText(), String(end.score));

    await page.keyboard.press("z");
    game.undo();
    await reload(page);
    assert.deepEqual(await view(page), game.view());
    await page.keyboard.press("y");
    assert.equal(await record(page), whole, "the undone move outlives the reload");

    await page.keyboard.press("z");
    await reload(page);
    const { choose, keys } = await player(slug);
    const move = choose(game, Number(game.record().split(".")[4]));
    // Undo may hand the move back half made, so it is first cleared.
    for (const key of [...Array(5).fill("Backspace"), ...keys(move, game.view())]) await page.keyboard.press(key);
    assert.deepEqual(await view(page), end);
    assert.deepEqual((await storedGames(page)).map(({ record, assisted }) => [record, assisted]), [[whole, true]]);
  });

  test(`${slug}: a second tab follows the first, and a stale one loses none of its moves`, async (t) => {
    const [first, game] = await begun(t, slug, 1);
    const second = await openGame(t, slug, { beside: first });
    assert.equal(await record(second), game.record());
    await shows(second, await moveOn(first, slug));

    // A tab that was asleep hears nothing.
    await second.evaluate(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
    await second.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await moveOn(first, slug);
    const ahead = await moveOn(first, slug);
    const stored = JSON.stringify(Object.entries(await localTexts(first)).sort());
    await second.waitForFunction((stored) => JSON.stringify(Object.entries(localStorage).sort()) === stored, stored);
    const behind = await moveOn(second, slug);
    await notice(second, "another tab").waitFor();
    for (const [page, own] of [[first, ahead], [second, behind]]) {
      await reload(page);
      assert.equal(await record(page), own);
    }
    assert.deepEqual(await records(first), [ahead, behind].sort());
  });

  test(`${slug}: with storage blocked, play goes on, with a notice that leads to an export of every game`, async (t) => {
    const init = () => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    };
    const [page, game] = await begun(t, slug, 3, { init });
    assert.equal(await record(page), game.record());
    await page.keyboard.press("r");
    const second = await moveOn(page, slug);
    await notice(page, "not being saved").getByRole("button", { name: "Export" }).click();
    await desk(page).getByText("blocking storage").waitFor();
    assert.deepEqual(await records(page), [game.record(), second].sort());

    await openDesk(page);
    await desk(page).getByRole("button", { name: "Resume" }).last().click();
    await shows(page, game.record());
  });

  test(`${slug}: a damaged save is set aside and spoils no other, and a newer release's is untouched`, async (t) => {
    const [page, sound] = await begun(t, slug, 2);
    const saveOf = async (seed) => {
      await page.goto(await address(`${slug}/index.html`, { query: { seed } }));
      await playable(page);
      await moveOn(page, slug);
      return Object.entries(await localTexts(page)).find(([key, text]) => key.includes(":save:") && text.includes(`.${seed}.`));
    };
    const cases = [
      [123456, (text) => text.slice(0, -20), "damaged"],
      [234567, (text) => text.replace("tgs1", "tgs2"), "newer release"],
    ];
    const spoilt = [];
    for (const [seed, spoil, message] of cases) {
      const [key, text] = await saveOf(seed);
      spoilt.push([key, spoil(text)]);
      await page.evaluate((pair) => localStorage.setItem(...pair), spoilt.at(-1));
      await reload(page);
      await notice(page, message).waitFor();
      await page.keyboard.press("r");
    }
    const playing = await moveOn(page, slug);
    const { games, unreadable } = JSON.parse(await exportText(page));
    assert.deepEqual(games.map((game) => game.record).sort(), [sound.record(), playing].sort());
    assert.deepEqual(Object.values(unreadable), spoilt.map(([, text]) => text));
    const texts = await localTexts(page);
    assert.equal(texts[spoilt[0][0].replace(":save:", ":damaged:")], spoilt[0][1]);
    assert.equal(texts[spoilt[1][0]], spoilt[1][1]);
  });
}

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

test("when storage fills in mid-game, play goes on, nothing is lost, and saving resumes with room", async (t) => {
  const [page, game] = await begun(t, "2048", 3);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await play(page, game, { moves: 60 });
  assert.equal(await record(page), game.record());
  await notice(page, "not being saved").waitFor();
  await page.keyboard.press("r");
  const second = await moveOn(page, "2048");
  assert.deepEqual(await records(page), [game.record(), second].sort());

  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
  const later = await moveOn(page, "2048");
  await page.locator("#notice").waitFor({ state: "hidden" });
  await reload(page);
  assert.deepEqual(await records(page), [game.record(), later].sort());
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
  await page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.includes(":save:")).length === 8);
  assert.equal(await page.evaluate(() => window.asked), 1, "persistent storage is asked for at the first move");

  await page.goto(await address("index.html"));
  await openDesk(page);
  await press(page, "Older games");
  await press(page, "Older games");
  await desk(page).getByText("21 to 25 of 25").waitFor();
  await desk(page).getByRole("button", { name: "Resume" }).last().click();
  await shows(page, oldest.record());
  await moveOn(page, "2048");
  assert.equal((await storedGames(page)).length, 25);
});

// Tables, duels and set codes, where they need a browser: fingers, the layout, axe and the address bar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { assertAccessible, openGame, reload, view } from "./support/pages.mjs";
import { keysToPlay, press } from "./support/players.mjs";
import { click, doubleTap, tap } from "./support/taps.mjs";
import { STILL, layoutFaults, resize, watch } from "./support/watching.mjs";

const button = (page, name) => page.getByRole("button", { name }).first();
const table = (page) => page.evaluate(() => window.tinygames.table());
const sharedLink = (page) => page.evaluate(() => window.tinygames.share().url);
const turnOf = (page, seat) => page.waitForFunction((seat) => window.tinygames.table().turn === seat, seat);

async function assertSound(page, state) {
  for (const [size, colorScheme] of [["1366x650", "dark"], ["320x568", "light"]]) {
    await page.emulateMedia({ colorScheme });
    await resize(page, size);
    assert.deepEqual(await layoutFaults(page, { mayScroll: true }), [], `${state} at ${size}`);
  }
  await assertAccessible(page);
}

test("a double tap on a box does not roll for the next player, and the table outlasts a reload", async (t) => {
  const page = await openGame(t, "yahtzee", { query: { players: 2, seed: 7 }, viewport: "phone", touch: true });
  await tap(button(page, /^Roll/));
  await tap(button(page, /^Score Chance/));
  await doubleTap(button(page, /^Score Chance/));
  await turnOf(page, 1);
  const seat = (name, score) => ({ name, level: null, score, over: false });
  const game = newGame("yahtzee", { seed: 7 });
  ["roll", "score:chance"].forEach((move) => game.play(move));
  const expected = { turn: 1, seats: [seat("Player 1", game.view().score), seat("Player 2", 0)] };
  assert.deepEqual([await table(page), (await view(page)).dice], [expected, []]);
  await reload(page);
  assert.deepEqual(await table(page), expected);
});

test("a full table is set up by keyboard, and its sheet is beside the board only where there is room", async (t) => {
  const page = await openGame(t, "yahtzee", { init: watch, ...STILL });
  assert.equal(await table(page), null);
  for (const name of ["Friends", /^One device/]) await button(page, name).press("Enter");
  for (let added = 0; added < 4; added++) await button(page, "Add a player").press("Enter");
  await page.getByLabel("Who player 2 is").selectOption("hard");
  await page.getByLabel("Name of player 1").pressSequentially("<i>Wilhelmina</i> ليلى");
  await assertSound(page, "the form");
  await page.getByLabel("Name of player 1").press("Enter");
  await page.getByText("Over to you, <i>Wilhelmina</i> ليلى.").first().waitFor();
  await assertSound(page, "a turn");

  const sheet = page.getByRole("table", { name: "Score sheet" });
  for (const [size, count] of [["768x1024", 1], ["1024x768", 1], ["844x390", 0], ["390x844", 0]]) {
    await resize(page, size);
    assert.deepEqual([await sheet.count(), await layoutFaults(page, { mayScroll: true })], [count, []], size);
  }
  await press(page, "Space", "ArrowDown", "Enter");
  await button(page, /^Skip/).waitFor();
  await press(page, "Space");
  await turnOf(page, 2);
  await click(button(page, "Score sheet"));
  assert.equal(await sheet.getByRole("columnheader").count(), 6);
  await assertSound(page, "the sheet");
});

test("a duel goes out by link, and its result comes back to an open page", async (t) => {
  const query = { seed: 7, size: 3 };
  const keys = await keysToPlay(newGame("2048", query));
  const sam = await openGame(t, "2048", { query, init: watch, ...STILL });
  await press(sam, ...keys);
  await click(button(sam, "Share"));
  await sam.getByLabel("Your name").fill("Sam & 李");
  const link = new URL(await sharedLink(sam));
  await press(sam, "Escape");

  const friend = await openGame(t, "2048", { hash: link.hash, init: watch, ...STILL });
  assert.equal((await table(friend)).seats[1].name, "Sam & 李");
  await assertSound(friend, "a duel");
  await press(friend, ...keys);
  await friend.getByRole("heading", { name: "It's a tie" }).waitFor();
  await assertSound(friend, "its result");
  await click(button(friend, "Share"));
  await friend.getByLabel("Your name").fill("Zoë");
  const back = new URL(await sharedLink(friend));
  await assertAccessible(friend);

  await sam.evaluate((hash) => (location.hash = hash), back.hash);
  await click(button(sam, "Place 1 of 2"));
  await assertSound(sam, "the ranking");
  await click(button(sam, /^Compare with/));
  await sam.getByText("Every move was the same.").waitFor();
  await assertSound(sam, "both reviews");
  await click(button(sam, "Review: Zoë"));
  await sam.locator("#report summary").waitFor();
  await sam.goBack();
  await sam.getByRole("dialog", { name: "It's a tie" }).waitFor();
});

test("a code is set by keyboard, and cracked at the same device", async (t) => {
  const page = await openGame(t, "codebreak", { init: watch, ...STILL });
  await button(page, "Friends").press("Enter");
  await button(page, /^Set a code/).press("Enter");
  await page.getByLabel("Peg 1").waitFor();
  await page.keyboard.type("6162");
  await assertSound(page, "the code's dialog");
  await button(page, /^Hand over/).press("Enter");
  await press(page, ..."6162", "Enter");
  assert.equal((await view(page)).cracked, 1);
});

// The page's dealings with the system, against the stand-ins in support/stand-ins.mjs.
// What chat programs do to a link is tested natively, in crates/saves/tests/saves/links.rs.
/* global sharing, screenLock, installer, keyboard */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openPage, view } from "./support/pages.mjs";
import { press } from "./support/players.mjs";
import { installPrompt, onScreenKeyboard, shareSheetAndClipboard, wakeLock } from "./support/stand-ins.mjs";
import { blocking } from "./support/stores.mjs";
import { click } from "./support/taps.mjs";
import { STILL } from "./support/watching.mjs";
import { openYourGames } from "./support/your-games.mjs";

const button = (page, name) => page.getByRole("button", { name }).first();

test("Share sends what share() gives; a refused sheet copies, and a refused clipboard shows the text", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 }, via: "http", init: shareSheetAndClipboard, ...STILL });
  await press(page, "1", "2", "Escape");
  await click(button(page, "Share"));
  const shared = await page.evaluate(() => tinygames.share());
  assert.match(shared.url, /chute\/index.html\?seed=7$/);
  assert.deepEqual(await page.evaluate(() => sharing.sent), [shared], "one press sends it");
  const whole = `${shared.text}\n${shared.url}`;

  for (const [sheet, clipboard, expected] of [
    ["granted", "granted", { sent: [shared], copied: [], said: "" }],
    ["cancelled", "granted", { sent: [], copied: [], said: "" }],
    ["refused", "granted", { sent: [], copied: [whole], said: "Copied" }],
    ["refused", "refused", { sent: [], copied: [], said: "Copy the text below" }],
    ["open", "granted", { sent: [], copied: [], said: "" }],
    // The sheet of the last line is still open.
    ["granted", "granted", { sent: [], copied: [], said: "" }],
  ]) {
    await page.evaluate((state) => Object.assign(sharing, state), { sheet, clipboard, sent: [], copied: [], calls: 0 });
    await click(button(page, "Send"));
    await page.waitForFunction(() => sharing.calls === 1);
    await page.locator("#share-status", { hasText: expected.said || /^$/ }).waitFor({ state: "attached" });
    assert.deepEqual(await page.evaluate(() => [sharing.sent, sharing.copied]), [expected.sent, expected.copied], `${sheet}, ${clipboard}`);
    if (clipboard === "refused") assert.equal(await page.locator("#share-result").inputValue(), whole);
  }
});

test("a pad holds the screen awake while it is in sight, and plays on if that is refused", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "dice=real", init: wakeLock, ...STILL });
  const holds = (count) => page.waitForFunction((count) => screenLock.held() === count, count);
  await holds(1);
  await page.evaluate(() => screenLock.show(false));
  await page.evaluate(() => screenLock.show(true));
  await holds(1);

  await page.evaluate(() => (screenLock.show(false), (screenLock.isRefused = true), screenLock.show(true)));
  for (const name of [/Sixes, open/, /^24$/]) await click(button(page, name));
  assert.deepEqual([(await view(page)).score, await page.evaluate(() => screenLock.requests)], [24, 3]);

  await page.evaluate(() => (screenLock.show(false), (screenLock.isRefused = false), screenLock.show(true)));
  await holds(1);
  await press(page, "n");
  await click(button(page, /^House/));
  await holds(0);
});

test("each offer to install is taken up once, whatever the player answers", async (t) => {
  const page = await openPage(t, "index.html", { via: "http", init: installPrompt, ...STILL });
  const install = page.getByRole("button", { name: "Install", exact: true });
  for (const [outcome, prompts] of [["dismissed", 1], ["accepted", 2]]) {
    await page.evaluate((outcome) => installer.offer(outcome), outcome);
    await openYourGames(page, "Data");
    await click(install);
    await press(page, "Escape");
    await openYourGames(page, "Data");
    assert.deepEqual([await install.count(), await page.evaluate(() => installer.prompts)], [0, prompts]);
    await press(page, "Escape");
  }
});

test("a form stays above an on-screen keyboard, and Escape in an input method leaves it open", async (t) => {
  const page = await openGame(t, "yahtzee", { viewport: "390x700", init: onScreenKeyboard, ...STILL });
  for (const name of ["Friends", /^One device/]) await button(page, name).press("Enter");
  for (let added = 0; added < 4; added++) await button(page, "Add a player").press("Enter");
  const [dialog, field] = [page.getByRole("dialog"), page.getByLabel("Name of player 6")];
  await field.fill("Ann");
  for (const [pixels, panned] of [[340, 0], [340, 200], [0, 0]]) {
    await page.evaluate((sizes) => keyboard(...sizes), [pixels, panned]);
    for (const { y, height } of [await dialog.boundingBox(), await field.boundingBox()]) {
      assert.ok(y >= panned && y + height <= panned + 700 - pixels, `${y} to ${y + height}, with ${pixels} covered`);
    }
  }

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "に", selectionStart: 1, selectionEnd: 1 });
  await press(page, "Escape");
  await devtools.send("Input.imeSetComposition", { text: "", selectionStart: 0, selectionEnd: 0 });
  // Safari's way: the composition has ended, and the key has the code 229.
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", code: "Escape", windowsVirtualKeyCode: 229 });
  assert.equal(await field.inputValue(), "Ann");
  await press(page, "Escape");
  await field.waitFor({ state: "detached" });
});

test("with cookies blocked as Firefox blocks them, a game plays and says that nothing is saved", async (t) => {
  const noChannel = `window.BroadcastChannel = function () { throw new DOMException("The operation is insecure.", "SecurityError"); };`;
  const page = await openGame(t, "chute", { init: blocking("localStorage", "sessionStorage", "indexedDB") + noChannel });
  await press(page, "1");
  await page.locator("#notice", { hasText: "not being saved" }).waitFor();
  assert.equal((await view(page)).drops, 1);
});

test("the week starts, and a language is chosen, as the browser's locale says", async (t) => {
  for (const [locale, language, weekday] of [["en-US", "en", "Sun"], ["en-GB", "en", "Mon"], ["zh-TW", "en", "Sun"], ["zh-CN", "zh-Hans"]]) {
    const page = await openPage(t, "index.html", { context: { locale, reducedMotion: "reduce" } });
    assert.equal(await page.locator("html").getAttribute("lang"), language);
    if (!weekday) continue;
    await openYourGames(page, "Today");
    assert.ok(weekday.startsWith(await page.locator(".calendar span").first().innerText()), locale);
  }
});

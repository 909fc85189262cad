// The editor of positions and the score pad, by finger and by keyboard, on the smallest phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SLUGS, assertAccessible, openGame, reload, view } from "./support/pages.mjs";
import { tap } from "./support/taps.mjs";

const PHONE = { viewport: "small", touch: true, context: { reducedMotion: "reduce" } };
const button = (page, name) => page.getByRole("button", { name }).first();

/** As fast as a script can, since no tap on a keypad may be taken for the second of a pair. */
async function tapKeys(page, keys) {
  for (const name of keys.split(" ")) await page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true }).tap();
}

const isClipped = (page, selector) => page.locator(selector).evaluate((element) => element.scrollWidth > element.clientWidth);

for (const slug of SLUGS) {
  test(`${slug}: the editor fits, and names what is wrong at its field`, async (t) => {
    const page = await openGame(t, slug, { query: "setup", theme: SLUGS.indexOf(slug) % 2 ? "dark" : "light", ...PHONE });
    await page.getByRole("dialog", { name: "Set up a position" }).waitFor();
    await page.keyboard.type("x");
    const slot = page.locator("[aria-invalid]");
    assert.match(await page.locator(`#${await slot.getAttribute("aria-describedby")}`).textContent(), /“x”/);
    assert.deepEqual([await slot.inputValue(), await isClipped(page, "#editor")], ["x", false]);
    const widths = await page.locator(".keypad button").evaluateAll((keys) => keys.map((key) => key.offsetWidth));
    assert.ok(Math.min(...widths) >= 32, `keys of ${widths} pixels`);
    await assertAccessible(page);
  });
}

test("a field that was typed in follows the keypad, Erase, Blank, Clear and a change of size, and outlasts a reload", async (t) => {
  const page = await openGame(t, "2048", { query: "setup" });
  const cells = page.locator("#editor .rows input");
  const filled = () => cells.evaluateAll((all) => Object.fromEntries(all.map((cell, place) => [place, cell.value]).filter(([, text]) => text)));
  const keypad = (name) => page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });
  for (const [control, left] of [[keypad("8"), { 0: "8" }], [keypad("Erase"), {}], [keypad("Blank"), {}], [button(page, "Clear"), {}]]) {
    await cells.first().fill("1");
    await control.click();
    assert.deepEqual(await filled(), left, await control.getAttribute("aria-label") ?? await control.textContent());
  }
  await cells.nth(4).fill("64");
  await page.locator("#editor summary").click();
  await page.locator("#option-size").selectOption("5");
  assert.deepEqual([await cells.count(), await filled()], [25, { 5: "64" }]);
  await reload(page);
  assert.deepEqual([await cells.count(), await filled()], [25, { 5: "64" }]);
  await button(page, /^Play on/).click();
  assert.deepEqual((await view(page)).board[1], [64, 0, 0, 0, 0]);
});

test("a board of 2048 is tapped in, and then followed by keyboard", async (t) => {
  const page = await openGame(t, "2048", { query: "setup", ...PHONE });
  await tapKeys(page, "2 2 Blank 4 Blank Blank Blank Blank 8 16 32 64 1024 512 256 128");
  await tap(button(page, /^Follow/));
  await page.locator("#ranks").waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.locator("#entry").waitFor();
  await assertAccessible(page);
  for (const key of ["Tab", "4"]) await page.keyboard.press(key);
  await page.locator("#ranks").waitFor();
  assert.deepEqual((await view(page)).board, [[4, 4, 0, 4], [0, 0, 0, 0], [8, 16, 32, 64], [1024, 512, 256, 128]]);
});

test("guesses and clues are typed with no Tab between them", async (t) => {
  const page = await openGame(t, "codebreak", { query: "setup" });
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type("112210345602");
  await button(page, /^Play on/).press("Enter");
  assert.deepEqual((await view(page)).guesses, [{ code: "1122", black: 1, white: 0 }, { code: "3456", black: 0, white: 2 }]);
});

test("a game of real dice takes five faces and a box, and outlasts a reload", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "follow", ...PHONE });
  await assertAccessible(page);
  await tapKeys(page, "3 3 3 2 2");
  for (let taps = 0; taps < 2; taps++) await tap(button(page, /^Score Full house/i));
  await reload(page);
  await page.locator("#entry").waitFor();
  await page.keyboard.type("66661");
  assert.deepEqual([(await view(page)).score, (await view(page)).dice], [25, [6, 6, 6, 6, 1]]);
});

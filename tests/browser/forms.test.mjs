// What a form's fields hold in a real browser is what is used. crates/app/tests/app/forms.rs tries every form, far more often.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, reload, view } from "./support/pages.mjs";
import { press } from "./support/players.mjs";
import { tap } from "./support/taps.mjs";
import { STILL, layoutFaults } from "./support/watching.mjs";

const PHONE = { viewport: "small", touch: true, ...STILL };
const button = (page, name) => page.getByRole("button", { name }).first();
const keypad = (page, name) => page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });

/** Picks from a list, in the same way for the same seed. */
const picker = (seed) => (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];

test("after random keys, taps and edits, the board that is started is the one in the fields", async (t) => {
  const page = await openGame(t, "2048", STILL);
  const [cells, reached] = [page.locator("#editor .rows input"), new Set()];
  for (const seed of [1, 2, 3]) {
    const pick = picker(seed);
    const actions = {
      type: () => page.keyboard.type(pick(["2", "24", "256", "16", "0", " 8"])),
      backspace: () => press(page, "Backspace"),
      overwrite: () => cells.nth(pick([0, 3, 8])).fill(pick(["", "4", "1,024"])),
      keypad: () => keypad(page, pick(["2", "64", "Blank", "Erase"])).dispatchEvent("click"),
      clear: () => (pick([0, 1]) ? button(page, "Clear").dispatchEvent("click") : press(page, "Tab")),
    };
    await press(page, "n");
    await page.locator("#own-options summary").press("Enter");
    await button(page, /^Set up a position/).press("Enter");
    for (let step = 0; step < 25; step++) {
      const name = pick(Object.keys(actions));
      reached.add(name);
      await actions[name]();
    }
    await cells.last().fill("2");
    const shown = await cells.evaluateAll((all) => all.map((cell) => Number(cell.value)));
    await button(page, /^Play on/).press("Enter");
    assert.deepEqual((await view(page)).board.flat(), shown, `seed ${seed}`);
  }
  assert.equal(reached.size, 5);
});

test("Blank stays in its place as the cursor passes every box of Yahtzee's card", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "setup", ...PHONE });
  const { x, y } = await keypad(page, "Blank").boundingBox();
  for (let taps = 0; taps < 13; taps++) await page.touchscreen.tap(x + 5, y + 5);
  assert.deepEqual(await page.locator("#editor input.slot").evaluateAll((all) => all.map((slot) => slot.value).filter(Boolean)), []);
  assert.equal(await page.locator("#editor .cursor").getAttribute("aria-label"), "Die 1");
});

test("a game of real dice takes Backspace and keys from anywhere, and a box is changed by a tap with the later ones kept", async (t) => {
  const page = await openGame(t, "yahtzee", { query: "follow", ...PHONE });
  const score = async (box) => {
    for (let taps = 0; taps < 2; taps++) await tap(button(page, new RegExp(`^Score ${box}`)));
  };
  await page.locator("#entry").waitFor();
  await press(page, ..."123", "Backspace", "Backspace", ..."6666");
  assert.deepEqual((await view(page)).dice, [1, 6, 6, 6, 6]);
  await score("Sixes");
  await page.locator("#title").tap();
  await press(page, ..."55512");
  await score("Fives");

  await tap(button(page, "Change: Sixes"));
  await press(page, ..."66");
  await reload(page);
  await page.locator("#mending").waitFor();
  assert.deepEqual(await layoutFaults(page, { mayScroll: true }), []);
  await press(page, ..."612");
  await score("Sixes");
  assert.equal((await view(page)).score, 18 + 15);
});

test("a name of the widest characters leaves the page as wide as it was", async (t) => {
  const page = await openGame(t, "yahtzee", PHONE);
  for (const name of ["Friends", /^One device/]) await button(page, name).press("Enter");
  await page.getByLabel("Name of player 1").fill("\ufdfd".repeat(24));
  await page.getByLabel("Name of player 2").fill("\u200b");
  await press(page, "Enter");
  await page.locator("#seats").waitFor();
  assert.equal(await page.evaluate(() => tinygames.table().seats[1].name), "Player 2");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

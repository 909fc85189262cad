// What is particular to the page of Chute.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, view } from "./support/pages.mjs";
import { tap } from "./support/taps.mjs";

const RUSH = "seed=7&rows=6&deal=wide";
const column = (page, number) => page.getByRole("button", { name: new RegExp(`in column ${number}:`) });
const heights = async (page) => (await view(page)).well.map((stack) => stack.length);

async function withFirstColumnFull(t, options) {
  const page = await openGame(t, "chute", { query: RUSH, ...options });
  while ((await heights(page))[0] < 6) await page.keyboard.press("1");
  return page;
}

test("a click drops in its column, and the keys go on from where the mouse points", async (t) => {
  const page = await openGame(t, "chute", { query: RUSH });
  await column(page, 1).click();
  await column(page, 5).hover();
  for (const key of ["Space", "ArrowLeft", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual(await heights(page), [1, 0, 1, 0, 1]);
});

test("the focus follows the aim, so Enter drops where the block is", async (t) => {
  const page = await openGame(t, "chute", { query: RUSH });
  await column(page, 2).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await heights(page), [0, 0, 0, 1, 0]);
});

test("a tap on a full column warns, and a second ends the run", async (t) => {
  const page = await withFirstColumnFull(t, { viewport: "phone", touch: true });
  await tap(column(page, 1));
  assert.match(await page.locator("#prompt").textContent(), /Column 1 is full/);
  assert.equal((await view(page)).over, false);
  await tap(column(page, 1));
  assert.equal((await view(page)).over, true);
});

test("a held key never gives the second press", async (t) => {
  const page = await withFirstColumnFull(t);
  for (const focused of [false, true]) {
    for (const key of ["1", "ArrowDown", "Space", "Enter"]) {
      if (focused) await column(page, 1).focus();
      for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      assert.equal((await view(page)).over, false, key);
      assert.match(await page.locator("#prompt").textContent(), /Column 1 is full/, key);
      // Aiming away and back withdraws the warning.
      for (const arrow of ["ArrowRight", "ArrowLeft"]) await page.keyboard.press(arrow);
    }
  }
});

test("Classic and Rush are one tap apart", async (t) => {
  const page = await openGame(t, "chute", { viewport: "phone", touch: true });
  for (const [name, rows, deal] of [["Rush", 6, "wide"], ["Classic", 8, "classic"]]) {
    await tap(page.getByRole("button", { name, exact: true }));
    await page.locator('#mode [aria-current="true"]', { hasText: name }).waitFor();
    assert.deepEqual((await view(page)).options, { columns: 5, rows, deal });
  }
});

// What is particular to Yahtzee's page: holds, one roll for one press, and a finger's second tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, view } from "./support/pages.mjs";

/** Seed 2026 first rolls 6 3 5 3 5. */
const open = (t, options) => openGame(t, "yahtzee", { query: "seed=2026", ...options });
const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const held = (page, die) => page.getByRole("button", { name: new RegExp(`^Die ${die}`), pressed: true }).waitFor();
const prompt = (page) => page.locator("#prompt").textContent();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Clicks a control's centre, which Playwright's own click will not do for one marked unavailable. */
const insist = (page, name) => button(page, name).click({ force: true });

test("the key in the place of 1 holds die 1 on any layout, and it stays held", async (t) => {
  const page = await open(t);
  await press(page, "Space");
  await page.locator("body").dispatchEvent("keydown", { code: "Digit1", key: "&" });
  await press(page, "Enter");
  assert.deepEqual((await view(page)).held, [true, false, false, false, false]);
  await held(page, 1);
});

test("a double click or a held Enter spends one roll", async (t) => {
  const page = await open(t);
  await button(page, "Roll").dblclick();
  assert.equal((await view(page)).rollsLeft, 2);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal((await view(page)).rollsLeft, 1);
});

test("Enter on a focused die holds it and does not roll", async (t) => {
  const page = await open(t);
  await press(page, "Space");
  await button(page, "Die 2").focus();
  await press(page, "Enter");
  await held(page, 2);
  assert.equal((await view(page)).rollsLeft, 2);
});

test("a fourth roll and a filled box are refused, with the reason on the page", async (t) => {
  const page = await open(t);
  await press(page, "Space", "Space", "Space", "Space");
  assert.match(await prompt(page), /No roll is left/);
  await button(page, "Score Chance").click();
  await press(page, "Space");
  await insist(page, "Score Chance");
  assert.match(await prompt(page), /Chance box is already filled/);
});

test("a finger selects a box, and a second tap fills it", async (t) => {
  const page = await open(t, { touch: true, viewport: "phone" });
  for (const name of ["Roll", "Score Ones", "Score Fives"]) await button(page, name).tap();
  assert.equal((await view(page)).score, 0);
  assert.equal(await prompt(page), "Tap again to score 10 in Fives.");
  await button(page, "Score Fives").tap();
  const { card } = await view(page);
  assert.deepEqual([card.ones, card.fives], [null, 10]);
});

test("arrows and Enter fill the card, and a held Enter leaves the result up", async (t) => {
  const page = await open(t);
  for (let turn = 0; turn < 12; turn++) await press(page, "Enter", "ArrowDown", "Enter");
  await press(page, "Enter", "ArrowDown");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal((await view(page)).over, true);
  await page.locator("#result").waitFor();
});

test("a joker's forced box is explained, and any other is refused", async (t) => {
  // This seed rolls five alike at once, and then four fours that a second roll completes.
  const page = await open(t, { query: "seed=17948&rules=official" });
  await press(page, "Space");
  await button(page, "Score Yahtzee").click();
  await press(page, "Space", "1", "2", "4", "5", "Space");
  assert.match(await prompt(page), /is a joker: it must go in Fours/);
  await insist(page, "Score Chance");
  assert.match(await prompt(page), /^This joker must go in Fours/);
  await button(page, "Score Fours").click();
  assert.equal((await view(page)).score, 50 + 20 + 100);
});

test("an arrow leads the focus from a box just filled back to Roll", async (t) => {
  const page = await open(t);
  await button(page, "Roll").focus();
  await press(page, "Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowUp", "Enter");
  const { card, rollsLeft } = await view(page);
  assert.deepEqual([card.ones, card.twos, rollsLeft], [null, 0, 2]);
});

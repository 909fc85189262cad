// What is particular to Codebreak's page. Seed 2026 hides Orange Green Purple Green.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, view } from "./support/pages.mjs";

const open = (t, options) => openGame(t, "codebreak", { query: "seed=2026", ...options });
const control = (page, start) => page.getByRole("button", { name: new RegExp(`^${start}\\b`) });
const guesses = async (page) => (await view(page)).guesses.map((guess) => guess.code);

test("a held Enter or a double click spends one guess and leaves a cracked board in sight", async (t) => {
  const page = await open(t);
  const hold = async () => {
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  };
  const holdOnCheck = () => control(page, "Check").focus().then(hold);
  for (const check of [hold, () => control(page, "Check").dblclick(), holdOnCheck]) {
    await page.keyboard.type("6353");
    await check();
    await control(page, "Next code").waitFor();
    assert.equal((await view(page)).score, 10);
    await page.keyboard.press("z");
  }
});

test("Enter on a focused colour places it, and does not check the row that it fills", async (t) => {
  const page = await open(t);
  await page.keyboard.type("112");
  await control(page, "Blue").press("Enter");
  await control(page, "Hole 4: Blue").waitFor();
  assert.deepEqual(await guesses(page), []);
});

test("by touch, a short row is refused with its reason, and an earlier one is copied and changed", async (t) => {
  const page = await open(t, { viewport: "small", touch: true });
  const tap = async (...names) => {
    // Forced, because Playwright would wait for ever on a control that is marked unavailable.
    for (const name of names) await control(page, name).tap({ force: true });
  };
  await tap("Red", "Red", "Yellow", "Check");
  assert.match(await page.locator("#prompt").textContent(), /not full: place 1 more peg/);
  await tap("Yellow", "Check", "Copy guess 1", "Hole 2", "Green", "Check");
  assert.deepEqual(await guesses(page), ["1122", "1322"]);
});

test("the count of possible codes opens their list, and a contradiction is told on request", async (t) => {
  const page = await open(t);
  await page.keyboard.type("1122\n3345\n6533\n6666");
  assert.doesNotMatch(await page.locator("#prompt").textContent(), /contradicts/);
  await page.keyboard.press("f");
  await page.locator("#prompt").getByText(/contradicts clue 2/).waitFor();
  await control(page, "3 possible codes").click();
  await page.getByRole("dialog").getByText("6353").waitFor();
});

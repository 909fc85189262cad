// A game from a position, with given chance, on a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support/engine.mjs";
import { openGame, record, reload, view } from "./support/pages.mjs";
import { click } from "./support/taps.mjs";

test("its link opens, and once it is the current game the page starts on it", async (t) => {
  const game = engine.Codebreak.fromView({ guesses: [{ code: "1122", black: 1, white: 0 }] }, { seed: 7 });
  game.play("1344", { black: 0, white: 1 });
  const page = await openGame(t, "codebreak", { hash: `replay=${game.record()}` });
  await page.getByRole("slider").press("End");
  await click(page.getByRole("button", { name: "Take over from here" }));
  await reload(page);
  assert.deepEqual(await view(page), game.view());

  for (const key of ["3", "5", "2", "5", "Enter"]) await page.keyboard.press(key);
  game.play("3525");
  assert.equal(await record(await openGame(t, "codebreak", { beside: page })), game.record());
});

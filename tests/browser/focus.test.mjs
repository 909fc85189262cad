// Where the focus goes, so that the game has the keys: after a button, under assistive technology, and in a frame.
import assert from "node:assert/strict";
import { test } from "node:test";
import { copyOfSite, openGame, openPage, playable, view } from "./support/pages.mjs";
import { press } from "./support/players.mjs";
import { click } from "./support/taps.mjs";

const query = { seed: 7 };
const button = (page, name) => page.getByRole("button", { name }).first();
const rollsLeft = async (page) => (await view(page)).rollsLeft;

/** Reaches a button as a player does who has only a keyboard. */
async function tabTo(page, name) {
  const wanted = button(page, name);
  for (let tabs = 0; !(await wanted.evaluate((element) => element === document.activeElement)); tabs++) {
    assert.ok(tabs < 80, `Tab does not reach ${name}`);
    await press(page, "Tab");
  }
}

for (const key of ["Space", "Enter"]) {
  test(`after Play, Hint or Undo by ${key}, the same key plays`, async (t) => {
    const page = await openGame(t, "yahtzee", { query });
    const activate = async (name) => (await tabTo(page, name), press(page, key));
    await activate(/^Play$/);
    await activate(/^House/);
    await press(page, key);
    assert.deepEqual([await rollsLeft(page), await page.getByRole("dialog").count()], [2, 0]);

    await activate("Undo");
    assert.equal(await rollsLeft(page), 3);
    await press(page, key);
    assert.equal(await rollsLeft(page), 2);

    await press(page, "z");
    await activate("Hint");
    await page.locator("#ranks").waitFor();
    await press(page, key);
    assert.equal(await rollsLeft(page), 2);
  });
}

test("N opens Play, and the game has the keys once it is closed", async (t) => {
  const page = await openGame(t, "yahtzee", { query });
  await press(page, "n");
  await page.getByRole("dialog", { name: "Play" }).waitFor();
  await press(page, "Escape", "Space");
  assert.equal(await rollsLeft(page), 2);
});

test("a die that is pressed by an accessibility action keeps the focus", async (t) => {
  const page = await openGame(t, "yahtzee", { query });
  await press(page, "Space");
  await button(page, /^Die 2/).focus();
  // What Firefox sends for that action: a mouse's events, with no pointer's.
  await button(page, /^Die 2/).evaluate((die) => {
    for (const type of ["mousedown", "mouseup", "click"]) die.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 }));
  });
  await page.getByRole("button", { name: /^Die 2/, pressed: true }).waitFor();
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^Die 2/);
});

test("in another page's frame the game has the keys after a click, and Share falls back to copying", async (t) => {
  const host = `<!doctype html><link rel="icon" href="icon.svg"><body style="height: 400vh">
    <iframe src="yahtzee/index.html?seed=7" width="700" height="500" allow="clipboard-write 'none'"></iframe><textarea></textarea>`;
  // A browser refuses a frame both the share sheet and the newer clipboard. On Linux it has no share sheet to refuse.
  const init = () => (navigator.share = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError")));
  const root = copyOfSite({ "host.html": host });
  const page = await openPage(t, "host.html", { via: "http", root, init, expect: /permissions policy/i });
  const [frame] = page.mainFrame().childFrames();
  await playable(frame);
  await click(button(frame, /^Roll/));
  await press(page, "Space", "ArrowDown");
  assert.deepEqual([await rollsLeft(frame), await page.evaluate(() => scrollY)], [1, 0]);

  for (const name of ["Menu", "Share"]) await click(button(frame, name));
  await frame.getByText("Copied. Paste it").waitFor();
  await page.locator("textarea").press("ControlOrMeta+v");
  assert.equal(await page.locator("textarea").inputValue(), await frame.evaluate(() => `${tinygames.share().text}\n${tinygames.share().url}`));
});

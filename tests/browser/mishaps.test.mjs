// What a browser may do to a page: drop its canvas, hold back its sound, translate it, or break off its code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { assertAccessible, openGame, playable, record, view } from "./support/pages.mjs";
import { finger, play } from "./support/players.mjs";
import { click } from "./support/taps.mjs";
import { STILL, atRest, watch } from "./support/watching.mjs";

const query = { seed: 7 };

test("a canvas whose context was lost is drawn again at once, as it was", async (t) => {
  const page = await openGame(t, "yahtzee", { query, scale: 2, init: watch, ...STILL });
  await page.keyboard.press("Space");
  await atRest(page);
  const [before, lost, after] = await page.locator("#canvas").evaluate((canvas) => {
    const pictures = [canvas.toDataURL()];
    canvas.dispatchEvent(new Event("contextlost"));
    canvas.getContext("2d").reset();
    pictures.push(canvas.toDataURL());
    canvas.dispatchEvent(new Event("contextrestored"));
    return [...pictures, canvas.toDataURL()];
  });
  assert.ok(lost !== before && after === before);
});

/** Runs before the page. As on iOS, the speaker wakes only as a finger lifts, and here only once it is `allowed`. */
function lockSpeaker() {
  const speaker = (window.speaker = { allowed: false, isAwake: false, tones: 0 });
  window.AudioContext = class extends AudioContext {
    get state() {
      return speaker.isAwake ? "running" : "suspended";
    }
    async resume() {
      if (!speaker.allowed || window.event?.type !== "touchend") return;
      speaker.isAwake = true;
      setTimeout(() => this.dispatchEvent(new Event("statechange")));
    }
    createOscillator() {
      speaker.tones++;
      return super.createOscillator();
    }
  };
}

test("sound wakes at the first swipe that may wake it, and the tones of earlier moves are dropped", async (t) => {
  const page = await openGame(t, "2048", { query, viewport: "phone", touch: true, init: lockSpeaker, ...STILL });
  const [game, hand, tones] = [newGame("2048", query), await finger(page), () => page.evaluate(() => window.speaker.tones)];
  await play(page, game, { hand, moves: 30 });
  assert.equal(await tones(), 0);
  await page.evaluate(() => (window.speaker.allowed = true));
  await play(page, game, { hand, moves: 1 });
  assert.ok(await page.evaluate(() => window.speaker.isAwake));
  await play(page, game, { hand, moves: 1 });
  await page.waitForFunction(() => window.speaker.tones > 0);
  assert.ok((await tones()) < 12, "no more than two moves are heard");
});

test("Play starts the game that was chosen after a translator has rewritten its words", async (t) => {
  const page = await openGame(t, "chute", { query });
  await page.keyboard.press("n");
  await page.getByRole("dialog").evaluate((dialog) => {
    for (const option of dialog.querySelectorAll("option")) option.textContent = `«${option.textContent}»`;
    // Chrome's translator also wraps each text in an element of its own.
    for (const button of dialog.querySelectorAll("form button")) button.innerHTML = "<font><font>Commencer</font></font>";
  });
  await page.locator("#own-options summary").press("Enter");
  await page.locator("#option-deal").selectOption({ index: 1 });
  await click(page.locator("#new form button"));
  assert.equal((await view(page)).options.deal, "wide");
});

/** Each runs in the page, and makes a later call from the module fail. */
const FAILURES = {
  "a trap in a key's handler": () => {
    const get = () => {
      throw new WebAssembly.RuntimeError("provoked");
    };
    Object.defineProperty(KeyboardEvent.prototype, "code", { get });
  },
  "an exception while drawing": () => {
    CanvasRenderingContext2D.prototype.clearRect = () => {
      throw new TypeError("provoked");
    };
  },
};

for (const [failure, provoke] of Object.entries(FAILURES)) {
  test(`after ${failure} the page says that it has stopped, and its reload resumes the game`, async (t) => {
    const page = await openGame(t, "chute", { query, init: watch, expect: /provoked/, ...STILL });
    await play(page, newGame("chute", query), { moves: 3 });
    await atRest(page);
    const before = await record(page);
    await page.evaluate(provoke);
    await page.keyboard.press("ArrowRight");
    await page.getByRole("dialog", { name: "Something went wrong" }).waitFor();
    await assertAccessible(page);

    await Promise.all([page.waitForEvent("load"), click(page.locator("#failure").getByRole("button", { name: "Reload" }))]);
    await playable(page);
    assert.equal(await record(page), before);
    await page.keyboard.press("1");
    assert.equal((await view(page)).drops, 4);
  });
}

test("an error in some other script, such as an extension's, stops nothing", async (t) => {
  const page = await openGame(t, "chute", { query, expect: /provoked/ });
  await page.evaluate(() => reportError(new Error("provoked")));
  await page.keyboard.press("1");
  assert.deepEqual([(await view(page)).drops, await page.locator("#failure").count()], [1, 0]);
});

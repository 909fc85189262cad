// Keys, taps and swipes, in every game. A game's own file has what is particular to it, such as Chute's full column.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { SLUGS, openGame, record, view } from "./support/pages.mjs";
import { keysToPlay, player, press, showArrowButtons } from "./support/players.mjs";
import { atRest, heard, resize, watch } from "./support/watching.mjs";

const QUERY = { seed: 7 };

/** What each layout prints on the keys in these positions. */
const POSITIONS = [...[..."WASD"].map((letter) => `Key${letter}`), ...[..."123456"].map((digit) => `Digit${digit}`)];
const LAYOUTS = { French: `zqsd&é"'(-`, "French with CapsLock": "ZQSD123456", Russian: "цфыв123456", Czech: "wasd+ěščřž" };

const button = (page, name) => page.getByRole("button", { name }).first();

/** A key as a US keyboard reports it. */
const usKey = (name) => ({ key: name === "Space" ? " " : name, code: /^\d$/.test(name) ? `Digit${name}` : name });

/** Sends every press before the page has answered any. */
const sendAtOnce = (devtools, keys) =>
  Promise.all(keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => devtools.send("Input.dispatchKeyEvent", { type, ...key }))));

/** Gives a way to add subtests that each start from the first position, with nothing heard yet. */
const rulesOn = (t, page) => (name, check) =>
  t.test(name, async () => {
    if (await page.getByRole("dialog").count()) await press(page, "Escape");
    await page.evaluate(() => document.activeElement.blur());
    await press(page, "r");
    await heard(page);
    await check();
  });

for (const slug of SLUGS) {
  const { choice, refusal, letters = {}, swipes } = await player(slug);

  test(`${slug} by keyboard`, async (t) => {
    const page = await openGame(t, slug, { query: QUERY, viewport: "landscape", init: watch });
    const devtools = await page.context().newCDPSession(page);
    const rule = rulesOn(t, page);

    await rule("keys go by position, on any layout and with CapsLock", async () => {
      const game = newGame(slug, QUERY);
      const keys = (await keysToPlay(game, 4)).map((name) => usKey(letters[name] ?? name));
      assert.ok(keys.some(({ code }) => POSITIONS.includes(code)));
      for (const [layout, printed] of Object.entries(LAYOUTS)) {
        await sendAtOnce(devtools, keys.map(({ code, key }) => ({ code, key: printed[POSITIONS.indexOf(code)] ?? key })));
        assert.equal(await record(page), game.record(), layout);
        await press(page, "r");
      }
    });

    await rule("chords stay the browser's, but for undo and redo", async () => {
      const game = newGame(slug, QUERY);
      await press(page, ...(await keysToPlay(game, 1)));
      await heard(page);
      const keys = [...choice.keys, "Enter", "Space", "ArrowLeft"].map(usKey);
      keys.push(...[..."rpwslfcn"].map((key) => ({ key, code: `Key${key.toUpperCase()}` })));
      // Made in the page, because the browser would act on real ones.
      const taken = await page.evaluate((keys) => {
        const chords = ["ctrlKey", "metaKey", "altKey"].flatMap((held) => keys.map((key) => ({ ...key, [held]: true })));
        const send = (chord) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...chord, bubbles: true, cancelable: true }));
        return chords.filter((chord) => !send(chord));
      }, keys);
      assert.deepEqual([taken, await heard(page)], [[], []]);
      for (const [undo, redo] of [["Control+z", "Control+y"], ["Meta+z", "Meta+Shift+z"]]) {
        await press(page, undo);
        assert.deepEqual(await view(page), newGame(slug, QUERY).view());
        await press(page, redo);
        assert.deepEqual(await view(page), game.view());
      }
    });

    await rule("typing in a field makes no move", async () => {
      await button(page, /^Play$/).click();
      await page.locator("#own-options summary").press("Enter");
      const field = page.getByRole("textbox", { name: "Seed" });
      await field.pressSequentially("12 wrz?p");
      await press(page, "ArrowLeft", "ArrowDown");
      assert.deepEqual([await field.inputValue(), await heard(page)], ["12 wrz?p", []]);
    });

    await rule("200 presses with no gap end as slow play does", async () => {
      const keys = [];
      let game;
      while (keys.length < 200) keys.push("r", ...(await keysToPlay((game = newGame(slug, QUERY)), 60)));
      await sendAtOnce(devtools, keys.map(usKey));
      assert.deepEqual(await view(page), game.view());
      assert.deepEqual((await heard(page)).length, keys.length, "each press is answered");
    });

    await rule("Enter on a focused control does its action and nothing more", async () => {
      await press(page, ...choice.lead);
      await heard(page);
      await button(page, choice.control).press("Enter");
      assert.equal((await heard(page)).length, 1);
      const before = await record(page);
      await press(page, "y");
      await button(page, "Menu").press("Enter");
      await button(page, "Resume").press("Enter");
      assert.deepEqual([await heard(page), await record(page)], [["There is no move to redo."], before]);
    });

    await rule("a refusal says why, and a passing mouse leaves it in sight", async () => {
      await press(page, ...refusal.keys);
      assert.match((await heard(page)).at(-1), refusal.reason);
      await button(page, choice.control).hover({ force: true });
      assert.match(await page.locator("#prompt").innerText(), refusal.reason);
    });

    await rule("neither a held Enter nor the end of a double click dismisses the result", async () => {
      await sendAtOnce(devtools, (await keysToPlay(newGame(slug, QUERY))).map(usKey));
      await page.keyboard.down("Enter");
      const { x, y } = await button(page, "Play again").boundingBox();
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      await page.mouse.move(x + 20, y + 20);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      assert.ok((await view(page)).over && (await button(page, "Play again").isVisible()));
    });
  });

  test(`${slug} by touch`, async (t) => {
    const page = await openGame(t, slug, { query: QUERY, viewport: "phone", touch: true, init: watch });
    const devtools = await page.context().newCDPSession(page);
    const rule = rulesOn(t, page);
    const zoom = () => page.evaluate(() => visualViewport.scale);

    /** `fingers` gives the points touched at each step. Every point is sent, so the browser may begin to scroll. */
    async function gesture(steps, fingers) {
      const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", fingers(0));
      for (let step = 1; step <= steps; step++) await touch("touchMove", fingers(step));
      await touch("touchEnd", []);
    }

    await rule("two quick taps are two inputs, and do not zoom", async () => {
      if (swipes) await showArrowButtons(page);
      await press(page, ...choice.lead);
      await heard(page);
      const { x, y, width, height } = await button(page, choice.control).boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
      await atRest(page);
      assert.deepEqual([(await heard(page)).length, await zoom()], [2, 1]);
    });

    await rule(`a swipe makes ${swipes ? "one move wherever it starts" : "no move"}, and never scrolls or reloads`, async () => {
      const starts = swipes
        ? { "844x390": [[20, 100], [300, 200], [640, 75], [640, 130], [825, 200]], "390x844": [[150, 20], [5, 90], [200, 400], [150, 640], [200, 740]] }
        : { "390x844": [[200, 300]] };
      await page.evaluate(() => addEventListener("pointercancel", () => (window.seen.wasPanned = true)));
      for (const [size, points] of Object.entries(starts)) {
        await resize(page, size);
        for (const [x, y] of points) {
          await press(page, "r");
          await heard(page);
          await gesture(4, (step) => [{ x, y: y + 20 * step }]);
          const said = (await heard(page)).map((words) => swipes?.test(words));
          assert.deepEqual(said, swipes ? [true] : [], `from ${x},${y} in ${size}`);
        }
      }
      const after = await page.evaluate(() => ({
        top: visualViewport.pageTop,
        pullToReload: getComputedStyle(document.documentElement).overscrollBehaviorY,
        loads: performance.getEntriesByType("navigation")[0].type,
      }));
      assert.deepEqual(after, { top: 0, pullToReload: "none", loads: "navigate" });
      if (swipes) assert.ok(!(await page.evaluate(() => window.seen.wasPanned)));
    });

    await rule("a pinch zooms, and makes no move", async () => {
      await gesture(6, (step) => [-1, 1].map((side, id) => ({ id, x: 195 + side * (30 + 20 * step), y: 400 })));
      await page.waitForFunction(() => visualViewport.scale > 1.2);
      assert.deepEqual(await heard(page), []);
    });
  });
}

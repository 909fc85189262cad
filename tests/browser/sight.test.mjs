// What every game looks like in a real browser, with real fonts. crates/ui/tests tries far more sizes and positions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { SLUGS, VIEWPORTS, openGame, reload, usuallyIn, view } from "./support/pages.mjs";
import { keysToPlay, play, player, press } from "./support/players.mjs";
import { STILL, atRest, layoutFaults, resize, watch } from "./support/watching.mjs";

const QUERY = { seed: 7 };
const WINDOWS = ["320x480", "480x320", "360x290", ...Object.values(VIEWPORTS)];

const box = (page, selector) => page.locator(selector).boundingBox();

/** Paints again, and gives each text drawn: its width, size, and contrast with the colour under its middle. */
const drawnTexts = (page) =>
  page.evaluate(() => {
    const luminance = (colour) => {
      const [r, g, b] = colour.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const numbers = (css) => css.match(/[\d.]+/g).map(Number);
    const over = ([r, g, b, alpha = 1], ground) => [r, g, b].map((c, i) => c * alpha + ground[i] * (1 - alpha));
    const [context, texts] = [document.querySelector("canvas").getContext("2d"), []];
    context.fillText = (text, x, y) => {
      const metrics = context.measureText(text);
      const across = (metrics.actualBoundingBoxRight - metrics.actualBoundingBoxLeft) / 2;
      const middle = context.getTransform().transformPoint({ x: x + across, y: y - metrics.actualBoundingBoxAscent / 2 });
      const [r, g, b, alpha] = context.getImageData(middle.x, middle.y, 1, 1).data;
      const ground = over([r, g, b, alpha / 255], numbers(getComputedStyle(document.body).backgroundColor));
      const ink = over(numbers(Object.assign(new Option().style, { color: context.fillStyle }).color), ground);
      const [dark, light] = [ink, ground].map(luminance).sort((a, b) => a - b);
      const size = Number(context.font.match(/(\d+)px/)[1]);
      texts.push({ text, x, size, width: metrics.width, ground, contrast: (light + 0.05) / (dark + 0.05) });
    };
    // This event repaints, and does nothing else.
    context.canvas.dispatchEvent(new Event("contextrestored"));
    delete context.fillText;
    return texts;
  });

async function assertContrastInBothThemes(page, alsoCheck = () => {}) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await atRest(page);
    const texts = await drawnTexts(page);
    assert.ok(texts.length > 4);
    assert.deepEqual(texts.filter(({ contrast }) => contrast < 4.5), [], colorScheme);
    alsoCheck(texts);
  }
}

// Loaded before any test is declared, or the runner would take a skipped first test for the end of the file.
const players = await Promise.all(SLUGS.map((slug) => player(slug)));

for (const [place, slug] of SLUGS.entries()) {
  const { choice } = players[place];

  test(`${slug} on the screen`, usuallyIn(["chute", "codebreak"], slug), async (t) => {
    const page = await openGame(t, slug, { query: QUERY, init: watch, ...STILL });

    await t.test("board and controls are in sight with no scrolling, in play and at the end", async () => {
      const game = newGame(slug, QUERY);
      for (const moves of [2, Infinity]) {
        await press(page, "r", ...(await keysToPlay(moves === 2 ? newGame(slug, QUERY) : game, moves)));
        for (const size of WINDOWS) {
          await resize(page, size);
          assert.deepEqual(await layoutFaults(page), [], `${size} after ${moves} moves`);
        }
      }
    });

    await t.test("all text on the board has a contrast of 4.5, in both themes", async () => {
      await resize(page, VIEWPORTS.phone);
      await assertContrastInBothThemes(page);
      await press(page, "z");
      await assertContrastInBothThemes(page);
    });

    await t.test("each choice looks different in greyscale", async () => {
      await resize(page, VIEWPORTS.small);
      for (const key of choice.keys) {
        await press(page, "r", ...choice.lead, key);
        await atRest(page);
        const leastDifference = await page.evaluate(() => {
          const canvas = document.querySelector("canvas");
          const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
          context.filter = "grayscale(1)";
          context.fillStyle = getComputedStyle(document.body).backgroundColor;
          context.fillRect(0, 0, canvas.width, canvas.height);
          context.drawImage(canvas, 0, 0);
          const greys = context.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, i) => i % 4 === 0);
          const differences = (window.pictures ??= []).map((other) => greys.filter((grey, i) => Math.abs(grey - other[i]) > 64).length);
          window.pictures.push(greys);
          return Math.min(...differences);
        });
        assert.ok(leastDifference >= 20, `${key} differs from an earlier choice in ${leastDifference} pixels`);
      }
    });

    await t.test("a hint leaves the board where it is", async () => {
      await press(page, "r", ...choice.lead);
      const stages = async () => {
        const found = {};
        for (const size of ["320x568", "390x664", "390x844", "844x390"]) {
          await resize(page, size);
          found[size] = await box(page, "#stage");
        }
        return found;
      };
      const before = await stages();
      await press(page, "?");
      await page.locator("#ranks").waitFor();
      assert.deepEqual(await stages(), before);
    });

    await t.test("an idle or hidden page draws no frames", async () => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await press(page, "r");
      const counts = () => page.evaluate(() => ({ asked: window.seen.asked, paints: window.seen.paints }));
      const [game, start] = [newGame(slug, QUERY), await counts()];
      await play(page, game, { moves: 1 });
      await atRest(page);
      const resting = await counts();
      assert.ok(resting.paints > start.paints);
      await page.waitForTimeout(300);
      assert.deepEqual(await counts(), resting);

      // A browser gives a hidden page no frames, and a headless one hides no page. The game must not draw without.
      await page.evaluate(() => (window.seen.withheld = []));
      await press(page, "z", "y");
      await page.waitForTimeout(100);
      assert.deepEqual(await counts(), { asked: resting.asked + 1, paints: resting.paints });
      await page.evaluate(() => window.seen.withheld.splice(0).forEach((frame) => ((window.seen.withheld = null), frame())));
    });
  });
}

test("a nine-digit score fits its box and moves nothing", async (t) => {
  const page = await openGame(t, "chute", { query: QUERY, init: watch, ...STILL });
  const measure = async () => {
    const found = [];
    for (const size of ["320x568", "480x320", "1366x650"]) {
      await resize(page, size);
      found.push(await page.locator("#top, #top *, #stage").evaluateAll((all) =>
        all.map((element) => [element.getBoundingClientRect().toJSON(), element.scrollWidth > element.clientWidth]),
      ));
    }
    return found;
  };
  const before = await measure();
  // No game gets so far in a test. The two boxes are filled and styled alike, and this one reads from storage.
  await page.evaluate(() => localStorage.setItem("tinygames:best:chute:", "888888888"));
  await reload(page);
  assert.equal(await page.locator("#best").textContent(), "888888888");
  assert.deepEqual(await measure(), before);
});

test("the canvas has one pixel for each of the screen's, through zooming and rotating", async (t) => {
  const page = await openGame(t, "chute", { query: QUERY, init: watch, ...STILL });
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, ratio] of [[391, 845, 1], [391, 845, 1.25], [391, 845, 2], [845, 391, 2], [845, 391, 3], [769, 355, 3.3]]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
    // An emulated ratio, unlike a real one, reaches media queries only when something else has them checked.
    await page.emulateMedia({ contrast: ratio === 1.25 || ratio === 3 ? "more" : "no-preference" });
    const isSharp = (ratio) => {
      const canvas = document.querySelector("canvas");
      const [shown, stage] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect());
      const fits = (side) => Math.abs(canvas[side] - shown[side] * ratio) < 0.1 && Math.abs(shown[side] - stage[side]) < 1;
      return fits("width") && fits("height") && Math.abs(canvas.getContext("2d").getTransform().a - ratio) < 0.001;
    };
    await page.waitForFunction(isSharp, ratio).catch(() => assert.fail(`blurred at ${width}x${height}, ratio ${ratio}`));
  }
});

test("the stage is as large as the native layout tests take it to be", async (t) => {
  const page = await openGame(t, SLUGS[0], { init: watch });
  const lines = readFileSync(new URL("../vectors/stages.txt", import.meta.url), "utf8").match(/^\d.*/gm);
  for (const line of lines) {
    const [width, height, aspect, ...expected] = line.split(" ").map(Number);
    await page.locator("#app").evaluate((app, aspect) => app.style.setProperty("--aspect", aspect), aspect);
    await resize(page, `${width}x${height}`);
    const stage = await box(page, "#stage");
    assert.deepEqual([stage.width, stage.height].map((length) => +length.toFixed(1)), expected, line);
  }
});

test("2048's tiles, up to 131072, fit a 6x6 board at 320 pixels, and stand out from their neighbours in value", async (t) => {
  const game = newGame("2048", { seed: 8, size: 6 });
  for (let turn = 0; turn < 70_000; turn++) {
    const [legal, wanted] = [game.legalMoves(), ["left", "down", "right", "up"][turn % 4]];
    game.play(legal.includes(wanted) ? wanted : legal[0]);
  }
  const page = await openGame(t, "2048", { hash: `replay=${game.record()}`, viewport: "small", init: watch, ...STILL });
  await page.getByRole("slider").press("End");
  await page.getByRole("button", { name: "Take over" }).click();
  assert.ok((await view(page)).board.flat().includes(131072));
  await assertContrastInBothThemes(page, (texts) => {
    const columns = texts.map(({ x }) => x);
    const tileWidth = (0.9 * (Math.max(...columns) - Math.min(...columns))) / 5;
    assert.deepEqual(texts.filter(({ width, size }) => width > tileWidth || size < 10), []);
    assert.ok(["131", "072"].every((half) => texts.some(({ text }) => text === half)));

    const faces = new Map(texts.map(({ text, ground }) => [Number(text), ground]));
    const pairs = [...faces.keys()].filter((value) => faces.has(2 * value));
    assert.ok(pairs.length >= 4);
    for (const value of pairs) {
      const distance = Math.hypot(...faces.get(value).map((channel, i) => channel - faces.get(2 * value)[i]));
      assert.ok(distance > 30, `${value} looks like ${2 * value}`);
    }
  });
});

// The settings that all games share: sound, vibration, keys, theme and motion.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SLUGS, openGame, record, reload } from "./support/pages.mjs";
import { player, press, showArrowButtons } from "./support/players.mjs";
import { tap } from "./support/taps.mjs";
import { STILL } from "./support/watching.mjs";

const QUERY = { seed: 7 };

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

/** Runs before the page. Taps the speaker, and notes each vibration. */
function listen() {
  const felt = (window.felt = { speakers: [], tones: 0, loudest: 0, vibrations: [] });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const { context } = target;
      if (!felt.speakers.includes(context)) {
        felt.speakers.push(context);
        context.meter = new AnalyserNode(context, { fftSize: 32768 });
        const wave = new Float32Array(32768);
        const timer = setInterval(() => {
          if (felt.loudest > 0.005) clearInterval(timer);
          context.meter.getFloatTimeDomainData(wave);
          felt.loudest = wave.reduce((most, level) => Math.max(most, level), felt.loudest);
        }, 50);
      }
      felt.tones++;
      connect.call(this, context.meter);
    }
    return connect.call(this, target);
  };
  navigator.vibrate = (length) => felt.vibrations.push(length) > 0;
}

test("the settings of one game are those of all, at once and on later visits", async (t) => {
  const options = { query: QUERY, via: "http", viewport: "phone", touch: true, init: listen, ...STILL };
  const pages = [];
  for (const slug of SLUGS) pages.push(await openGame(t, slug, { ...options, beside: pages[0] }));
  const inEachGame = async (check) => {
    for (const [place, page] of pages.entries()) {
      // A page at the back gets few frames.
      await page.bringToFront();
      await check(page, await player(SLUGS[place]));
    }
    await pages[0].bringToFront();
  };
  const felt = (page) => page.evaluate(() => ({ ...window.felt, speakers: window.felt.speakers.map(({ state }) => state) }));
  const tapBoard = async (page, { choice }) => {
    if (await page.locator("#swipes.spare").count()) await showArrowButtons(page);
    await press(page, "r", ...choice.lead);
    await tap(page.getByRole("button", { name: choice.control }));
  };
  async function choose(name, checked) {
    await tap(button(pages[0], "Menu"));
    await tap(pages[0].getByRole("checkbox", { name }));
    await tap(button(pages[0], "Resume"));
    await inEachGame(async (page) => {
      await press(page, "Escape");
      await page.getByRole("checkbox", { name, checked }).waitFor();
      await press(page, "Escape");
    });
  }

  await t.test("a page is silent until a tap, which is then heard and felt", () =>
    inEachGame(async (page, game) => {
      assert.deepEqual(await felt(page), { speakers: [], tones: 0, loudest: 0, vibrations: [] });
      await tapBoard(page, game);
      await page.waitForFunction(() => window.felt.loudest > 0.005);
      const { vibrations, loudest } = await felt(page);
      assert.ok(loudest < 1 && vibrations.length === 1 && vibrations[0] > 0 && vibrations[0] <= 100, `${loudest}, ${vibrations}`);
    }),
  );

  await t.test("muting closes the speaker, and vibration has a switch of its own", async () => {
    for (const [name, vibrations] of [["Sound", 2], ["Vibration", 2]]) {
      await choose(name, false);
      await inEachGame(async (page, game) => {
        await page.waitForFunction(() => window.felt.speakers[0].state === "closed");
        const before = await felt(page);
        await tapBoard(page, game);
        const after = await felt(page);
        assert.deepEqual([after.tones, after.speakers, after.vibrations.length], [before.tones, ["closed"], vibrations]);
      });
    }
    await choose("Sound", true);
    await tapBoard(pages[0], await player(SLUGS[0]));
    await pages[0].waitForFunction(() => window.felt.speakers[1]?.state === "running");
  });

  await t.test("letter and digit keys can be switched off", async () => {
    await choose("Letter and digit keys", false);
    await inEachGame(async (page) => {
      const before = await record(page);
      await press(page, "r", "z", "1", "s", "p");
      assert.deepEqual([await record(page), await page.getByRole("dialog").count()], [before, 0]);
      await press(page, "Control+z");
      assert.match(await page.getByRole("status").textContent(), /undone|taken out/);
    });
  });

  await t.test("the theme and reduced motion reach the page and the canvas, and outlast a reload", async () => {
    const look = (page) =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const { colorScheme } = getComputedStyle(document.documentElement);
        return { colorScheme, still: document.documentElement.dataset.still, picture: document.querySelector("canvas").toDataURL() };
      });
    await inEachGame(async (page) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.locator('html[data-still="false"]').waitFor();
    });
    await choose("Reduce motion", true);
    const last = pages.at(-1);
    await last.bringToFront();
    const light = await look(last);
    await pages[0].bringToFront();
    await tap(button(pages[0], "Menu"));
    await pages[0].getByRole("combobox", { name: "Theme" }).selectOption("Dark");
    await inEachGame((page) => page.locator('html[data-theme="dark"][data-still="true"]').waitFor());
    await last.bringToFront();
    assert.notEqual((await look(last)).picture, light.picture);
    await reload(last);
    const { colorScheme, still } = await look(last);
    assert.deepEqual([colorScheme, still], ["dark", "true"]);
  });
});

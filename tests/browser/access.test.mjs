// Every game for every player: screen readers, keyboards, large text, forced colours, and the shared settings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { SLUGS, assertAccessible, openGame, record, view } from "./support/pages.mjs";
import { keysToPlay, player, press } from "./support/players.mjs";
import { STILL, atRest, heard, layoutFaults, resize, watch } from "./support/watching.mjs";

const QUERY = { seed: 7 };

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

/** The board's table as the accessibility tree has it: each row's cells, by its heading. */
async function readBoard(page) {
  const rows = {};
  let cells;
  for (const [, role, name] of (await page.getByRole("table").ariaSnapshot()).matchAll(/(rowheader|cell) "(.*?)"/g)) {
    if (role === "rowheader") cells = rows[name] = [];
    else cells.push(name);
  }
  return rows;
}

/** Tabs once round the page or its dialog. Gives the name of each stop, and fails on one with no ring in sight. */
async function tabRound(page) {
  const names = [];
  await page.evaluate(() => (window.visited = new Set()));
  for (;;) {
    await press(page, "Tab");
    const stop = await page.evaluate(() => {
      const element = document.activeElement;
      if (element === document.body) return {};
      if (window.visited.has(element)) return null;
      window.visited.add(element);
      const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(element);
      const ring = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && outlineColor.startsWith("rgb(");
      return { name: element.ariaLabel ?? element.textContent, ring };
    });
    if (!stop) return names;
    if (stop.name === undefined) continue;
    assert.ok(stop.ring, `${stop.name} has no focus ring`);
    names.push(stop.name);
  }
}

/** Brings the page to each of its states in turn, by keyboard, and yields the name of each. */
async function* states(page, slug, query) {
  const activate = (name) => button(page, name).press("Enter");
  const assertFocusKept = async (name) => assert.notEqual(await focused(page), "BODY", `the focus is lost after ${name}`);
  yield "the start, with a notice";
  await activate("Dismiss");
  await assertFocusKept("Dismiss");
  await press(page, ...(await keysToPlay(newGame(slug, query), 1)));
  for (const name of ["New game", "Pause and menu", "How to play"]) {
    if (name === "Pause and menu") await press(page, "Escape");
    await activate(name);
    yield name;
  }
  await press(page, "Escape");
  // The desk is one module, the same in every game.
  for (const name of slug === SLUGS[0] ? ["Your games", "Share"] : []) {
    await activate("Pause and menu");
    await activate(name);
    await page.locator("dialog#desk[open]").waitFor();
    yield name;
    await press(page, "Escape");
  }
  if (await page.getByRole("button", { name: /possible codes/ }).count()) {
    await press(page, "l");
    yield "the list of codes";
    await press(page, "Escape");
  }
  await activate("Hint");
  await page.getByRole("list", { name: "Moves, best first" }).waitFor();
  yield "a hint";
  await page.locator("#speed").evaluate((speed) => (speed.selectedOptions[0].value = 600_000));
  await activate("Watch the coach play");
  yield "watching";
  await activate("Stop");
  await assertFocusKept("Stop");

  await press(page, "r", ...(await keysToPlay(newGame(slug, query))));
  await button(page, "Play again").waitFor();
  yield "the result";
  await activate("Review");
  await button(page, "Cancel review").waitFor({ state: "hidden", timeout: 120_000 });
  await page.locator("#report summary").press("Enter");
  yield "a review";
  await page.getByRole("button", { name: /^Try/ }).first().press("Enter");
  yield "a second try";
  await page.evaluate(() => (location.hash = `replay=${window.tinygames.record()}`));
  await button(page, "Review").waitFor();
  yield "a replay";
  await activate("Close the replay");
  await activate("Play again");
  await assertFocusKept("Play again");
}

for (const [place, slug] of SLUGS.entries()) {
  const { short, byName, rows, choice } = await player(slug);

  test(`${slug} passes axe in both themes, and works at 200% text size, in every state`, async (t) => {
    const query = { ...QUERY, ...short };
    const page = await openGame(t, slug, { query: { ...query, unknown: 1 }, init: watch, ...STILL });
    const devtools = await page.context().newCDPSession(page);
    const textSize = (standard) => devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    // The games share a shell, so between them each layout meets each theme.
    const sizes = place % 2 ? ["390x844", "1366x650"] : ["1366x650", "390x844"];
    for await (const state of states(page, slug, query)) {
      await t.test(state, async () => {
        for (const [turn, colorScheme] of ["light", "dark"].entries()) {
          await page.emulateMedia({ colorScheme });
          await textSize(32);
          await resize(page, sizes[turn]);
          assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
          assert.deepEqual(await layoutFaults(page, { mayScroll: true }), [], sizes[turn]);
          await textSize(16);
          await atRest(page);
          await assertAccessible(page);
        }
      });
    }
  });

  test(`${slug} without a pointer or the picture`, async (t) => {
    const page = await openGame(t, slug, { query: { ...QUERY, ...short }, viewport: "small", init: watch, ...STILL });
    const controls = page.getByRole("group", { name: "Game controls" });

    await t.test("Tab reaches every control, and each shows a ring", async () => {
      await press(page, ...choice.lead);
      const all = await page.locator("#app :is(a, button):visible").evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
      assert.deepEqual((await tabRound(page)).sort(), all.sort());
    });

    await t.test("in forced colours the board looks the same, and still shows the focus", async () => {
      const control = controls.getByRole("button", { name: choice.control });
      const picture = async () => (await atRest(page), page.locator("#stage").screenshot());
      await control.focus();
      await control.blur();
      const plain = await picture();
      await page.emulateMedia({ forcedColors: "active" });
      assert.ok(plain.equals(await picture()));
      await control.focus();
      assert.ok(!plain.equals(await picture()));
      await page.emulateMedia({ forcedColors: "none" });
    });

    await t.test("with reduced motion a move takes one frame", async () => {
      await press(page, "r", ...(await keysToPlay(newGame(slug, { ...QUERY, ...short }), 1)), "z");
      await atRest(page);
      await page.evaluate(() => (window.seen.asked = 0));
      await press(page, "y");
      await atRest(page);
      assert.equal(await page.evaluate(() => window.seen.asked), 1);
    });

    await t.test("it is finished by roles and names, with each move said and the board read cell by cell", async () => {
      await press(page, "r");
      await heard(page);
      assert.equal(await page.getByRole("status").getAttribute("aria-live"), "polite");
      for (let presses = 0; await controls.getByRole("button").count(); presses++) {
        assert.ok(presses < 200, "the game does not end");
        const available = (await controls.ariaSnapshot()).split("\n").filter((line) => !line.includes("[disabled]"));
        const names = available.flatMap((line) => line.match(/button "(.*)"/)?.[1] ?? []);
        const name = byName.map((wanted) => names.find((name) => wanted.test(name))).find(Boolean);
        await controls.getByRole("button", { name, exact: true }).press("Enter");

        const [said, now, board] = [await heard(page), await view(page), await readBoard(page)];
        assert.equal(said.length, 1, name);
        if (now.over) assert.match(said[0], new RegExp(`Game over, score ${now.score}`));
        else if (!/again to end/.test(said[0])) assert.match(said[0], /^[A-Z][^.]{8,100}\.$/);
        assert.deepEqual({ ...board, ...rows(now) }, board);
      }
      await page.getByRole("region").filter({ hasText: "Game over" }).waitFor();
      assert.equal(await focused(page), "result");
    });
  });
}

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
    for (const [place, page] of pages.entries()) await check(page, await player(SLUGS[place]));
  };
  const felt = (page) => page.evaluate(() => ({ ...window.felt, speakers: window.felt.speakers.map(({ state }) => state) }));
  const tapBoard = async (page, { choice }) => {
    await press(page, "r", ...choice.lead);
    await page.getByRole("button", { name: choice.control }).tap();
  };
  async function choose(name, checked) {
    await button(pages[0], "Pause and menu").tap();
    const id = await pages[0].getByRole("checkbox", { name }).getAttribute("id");
    await pages[0].getByRole("checkbox", { name }).setChecked(checked);
    await button(pages[0], "Resume").tap();
    await inEachGame((page) => page.waitForFunction(([id, checked]) => document.getElementById(id).checked === checked, [id, checked]));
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
    const light = await look(last);
    await button(pages[0], "Pause and menu").tap();
    await pages[0].getByRole("combobox", { name: "Theme" }).selectOption("Dark");
    await inEachGame((page) => page.locator('html[data-theme="dark"][data-still="true"]').waitFor());
    assert.notEqual((await look(last)).picture, light.picture);
    await last.reload();
    await last.locator("#canvas").waitFor();
    const { colorScheme, still } = await look(last);
    assert.deepEqual([colorScheme, still], ["dark", "true"]);
  });
});

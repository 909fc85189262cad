// Every game for every player: screen readers, keyboards, large text and forced colours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { SLUGS, VIEWPORTS, assertAccessible, openGame, record, settled, usuallyIn, view } from "./support/pages.mjs";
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
  for (const name of [/^Play$/, "Menu", "How to play"]) {
    if (name === "Menu") await press(page, "Escape");
    await activate(name);
    await page.getByRole("dialog").waitFor();
    yield name;
  }
  await press(page, "Escape");
  // Your games is the same in every game.
  for (const name of slug === SLUGS[0] ? ["Your games", "Share"] : []) {
    await activate("Menu");
    await activate(name);
    await page.locator("dialog[open]:not(#menu)").waitFor();
    yield name;
    await press(page, "Escape");
  }
  if (await page.getByRole("button", { name: /possible codes/ }).count()) {
    await press(page, "l");
    await page.getByRole("dialog").waitFor();
    yield "the list of codes";
    await press(page, "Escape");
  }
  await activate("Hint");
  await page.getByRole("list", { name: "Moves, best first" }).waitFor();
  yield "a hint";
  // The pause after the coach's first move never ends.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (then, delay) => (delay >= 100 && document.getElementById("running") ? 0 : setTimeout(then, delay));
  });
  // An upright screen has this button under More.
  await resize(page, "1366x650");
  await activate("Watch the coach play");
  await button(page, "Stop").waitFor();
  yield "watching";
  await activate("Stop");
  await assertFocusKept("Stop");

  await press(page, "r");
  await button(page, "Go back to it").waitFor();
  yield "an offer";
  await press(page, ...(await keysToPlay(newGame(slug, query))));
  await button(page, "Play again").waitFor();
  yield "the result";
  const played = await record(page);
  await activate("Review");
  await page.locator("#report summary").press("Enter", { timeout: 120_000 });
  yield "a review";
  await page.getByRole("button", { name: /^Try/ }).first().press("Enter");
  yield "a lesson";
  await page.evaluate((played) => (location.hash = `replay=${played}`), played);
  await button(page, "Review").waitFor();
  yield "a replay";
  await activate("Close the replay");
  await activate("Play again");
  await assertFocusKept("Play again");
}

// Loaded before any test is declared, or the runner would take a skipped first test for the end of the file.
const players = await Promise.all(SLUGS.map((slug) => player(slug)));

for (const [place, slug] of SLUGS.entries()) {
  const { short, byName, rows, choice } = players[place];

  test(`${slug} passes axe in both themes, and works at 200% text size, in every state`, usuallyIn(["chute", "yahtzee"], slug), async (t) => {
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
    const page = await openGame(t, slug, { query: { ...QUERY, ...short }, init: watch, ...STILL });
    await settled(page);
    await resize(page, VIEWPORTS.small);
    const controls = page.getByRole("group", { name: "Game controls" }).last();

    await t.test("Tab reaches every control, and each shows a ring", async () => {
      await press(page, ...choice.lead);
      await atRest(page);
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
      const unfocused = await page.screenshot();
      await control.focus();
      await atRest(page);
      assert.ok(!unfocused.equals(await page.screenshot()));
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
      await atRest(page);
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

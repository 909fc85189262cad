// What fingers do that a mouse does not: tap twice by mistake, overlap, and swipe askew.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, exportOf, exported, importFile, yourGames, playedGame, press, storedRecords } from "./support/your-games.mjs";
import { openGame, openPage, record, view } from "./support/pages.mjs";
import { finger } from "./support/players.mjs";
import { centre, doubleTap, tap } from "./support/taps.mjs";

const open = (t, slug, options) => openGame(t, slug, { query: { seed: 7 }, viewport: "phone", touch: true, context: STILL, ...options });
const button = (page, name) => page.getByRole("button", { name }).first();

/** Moves a control under a point, so that a test does not rest on where the machine's font happens to put it. */
const slideUnder = (locator, point) =>
  locator.evaluate((element, point) => {
    const { width, height } = element.getBoundingClientRect();
    Object.assign(element.style, { position: "fixed", left: `${point.x - width / 2}px`, top: `${point.y - height / 2}px`, width: `${width}px`, zIndex: 1 });
    if (!element.contains(document.elementFromPoint(point.x, point.y))) throw new Error("it is not under the finger");
  }, point);

test("a double tap on Chute's full column only warns", async (t) => {
  const page = await open(t, "chute", { query: "seed=7&rows=6&deal=wide" });
  while ((await view(page)).well[0].length < 6) await page.keyboard.press("1");
  await doubleTap(button(page, /in column 1:/));
  assert.match(await page.locator("#prompt").textContent(), /Column 1 is full/);
  assert.equal((await view(page)).over, false);
  await tap(button(page, /in column 1:/));
  assert.equal((await view(page)).over, true);
});

test("a double tap on Play does not start a game", async (t) => {
  const page = await open(t, "chute", { viewport: "small" });
  await page.keyboard.press("1");
  const before = await record(page);
  await doubleTap(button(page, /^Play$/), (point) => slideUnder(page.locator("#new").getByRole("button", { name: "Classic" }), point));
  assert.equal(await record(page), before);
  await tap(page.locator("#new").getByRole("button", { name: "Classic" }));
  assert.notEqual(await record(page), before);
});

test("a double tap on a hint's move makes that move, and does not hit what was under it", async (t) => {
  const page = await open(t, "chute", { viewport: "375x620" });
  await page.keyboard.press("?");
  await doubleTap(page.locator("#ranks button").first(), (point) => slideUnder(button(page, "Rush"), point));
  const { drops, options } = await view(page);
  assert.deepEqual([drops, options.deal], [1, "classic"]);
});

for (const path of ["index.html", "2048/index.html"]) {
  test(`a double tap on Delete only asks, on ${path}`, async (t) => {
    const page = await openPage(t, path, { viewport: "phone", touch: true, context: STILL });
    const game = await playedGame("2048", { seed: 1 }, 3);
    await page.getByRole("button", { name: /Your games|Menu/ }).waitFor();
    await importFile(page, exportOf([exported(game, 1)]));
    await press(page, "Games");
    await doubleTap(button(yourGames(page), "Delete"), (point) => slideUnder(yourGames(page).locator("button.danger"), point));
    assert.ok(await button(page, "Keep").isVisible());
    assert.deepEqual(await storedRecords(page), [game.record()]);
  });
}

test("two thumbs that overlap hold two dice", async (t) => {
  const page = await open(t, "yahtzee");
  await page.keyboard.press("Space");
  const [left, right] = [{ id: 0, ...(await centre(button(page, /^Die 1/))) }, { id: 1, ...(await centre(button(page, /^Die 5/))) }];
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [["touchStart", left], ["touchStart", left, right], ["touchEnd", left], ["touchEnd", right]]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.keyboard.press("Space");
  assert.deepEqual((await view(page)).held, [true, false, false, false, true]);
});

test("a swipe 30° off its axis makes a move in a lesson, as in play", async (t) => {
  const game = await playedGame("2048", { seed: 11, size: 3 });
  const page = await open(t, "2048", { query: "", hash: `review=${game.record()}` });
  await tap(page.locator("#start"));
  const tried = game.constructor.fromRecord(await record(page));
  const [dx, dy] = { left: [-87, 50], right: [87, 50], up: [50, -87], down: [50, 87] }[tried.legalMoves()[0]];
  await (await finger(page)).drag(dx, dy, 20);
  await page.locator("#prompt", { hasText: new RegExp(`${tried.legalMoves()[0]}: `, "i") }).waitFor();
});

for (const [kind, dy] of [["straight", 0], ["slanting", 90]]) {
  test(`a tap just after a quick, ${kind} swipe presses its button`, async (t) => {
    const page = await open(t, "2048");
    await (await finger(page)).drag(150, dy);
    await button(page, "Menu").tap();
    await page.getByRole("dialog").waitFor();
  });
}

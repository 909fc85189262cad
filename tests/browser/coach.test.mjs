// Hints and Watch, on every game's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, newGame } from "./support/engine.mjs";
import { SLUGS, assertAccessible, openGame, record, reload, settled, usuallyIn, view } from "./support/pages.mjs";
import { play, player } from "./support/players.mjs";
import { copyOfSite } from "./support/site.mjs";
import { click } from "./support/taps.mjs";
import { askNewWorker } from "./support/worker.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const ranks = (page) => page.getByRole("list", { name: "Moves, best first" }).getByRole("button");
const picture = (page) => page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
const still = { context: { reducedMotion: "reduce" } };

for (const slug of SLUGS) {
  test(`${slug}: the coach is silent until asked, then marks, ranks and explains`, async (t) => {
    const page = await openGame(t, slug, { query: { seed: 7 }, ...still });
    const game = newGame(slug, { seed: 7 });
    await play(page, game, { moves: 1 });
    assert.deepEqual([page.workers().length, await ranks(page).count()], [0, 0]);
    await settled(page);
    const unmarked = await picture(page);

    await page.keyboard.press("?");
    await ranks(page).first().waitFor();
    assert.equal(page.workers().length, 1);
    assert.ok((await ranks(page).count()) > 1);
    assert.match(await page.locator("#prompt").textContent(), /^\w.+: .+\.$/);
    assert.equal(await page.locator("#live").textContent(), await page.locator("#prompt").textContent());
    await assertAccessible(page);
    assert.notEqual(await picture(page), unmarked);
    assert.equal(await record(page), game.record());

    const best = await ranks(page).first().getAttribute("value");
    const advice = engine.advise(game.view(), { ms: 1 });
    if (advice.exact) assert.equal(best, advice.moves[0].move);
    await ranks(page).first().click();
    game.play(best);
    assert.equal(await record(page), game.record());
    assert.equal(await ranks(page).count(), 0);
  });

  test(`${slug}: the coach can be watched to the end of a game`, usuallyIn(["yahtzee", "codebreak"], slug), async (t) => {
    const { short } = await player(slug);
    const query = { seed: 7, ...short, ...(slug === "codebreak" && { codes: 2 }) };
    const page = await openGame(t, slug, { query, via: "http" });
    await click(button(page, "Menu"));
    await click(button(page, "Watch the coach"));
    await page.getByRole("combobox", { name: "Speed" }).selectOption("Flat out");
    await page.locator("#result").waitFor({ timeout: 120_000 });
    assert.ok((await view(page)).score > 0);
    assert.ok(await button(page, "Stop").isHidden());
  });
}

test("the first hint on a device warns, the second marks the game as assisted, and no later game warns", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 }, told: false });
  await page.keyboard.press("?");
  await button(page, "Show hint").waitFor();
  assert.deepEqual([page.workers().length, await page.locator("#scores .assisted").count()], [0, 0]);
  await click(button(page, "Show hint"));
  await page.locator("#scores .assisted", { hasText: "Assisted" }).waitFor();

  const other = await openGame(t, "2048", { beside: page });
  await other.keyboard.press("?");
  await ranks(other).first().waitFor();
});

test("an answer to an old position is dropped", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 } });
  await click(button(page, "Hint"));
  await ranks(page).first().waitFor();
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const post = globalThis.postMessage.bind(globalThis);
    globalThis.held = new Promise((resolve) => (globalThis.postMessage = (reply) => resolve(() => post(reply))));
  });
  await page.keyboard.press("1");
  await page.keyboard.press("?");
  await page.keyboard.press("2");
  await worker.evaluate(async () => (await globalThis.held)());
  await page.waitForTimeout(200);
  assert.equal(await ranks(page).count(), 0);
  assert.doesNotMatch(await page.locator("#prompt").textContent(), /coach/);
});

test("watching pauses under the menu, and stops at Stop or at the player's own move", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 } });
  const drops = async () => (await view(page)).drops;
  const rests = async () => {
    const before = await drops();
    await page.waitForTimeout(400);
    assert.equal(await drops(), before);
  };
  const goesOn = async () => page.waitForFunction((past) => globalThis.tinygames.view().drops > past, await drops());
  for (const stop of [() => click(button(page, "Stop")), () => page.keyboard.press("1")]) {
    await click(button(page, "Menu"));
    await click(button(page, "Watch the coach"));
    await page.getByRole("combobox", { name: "Speed" }).selectOption("Fast");
    await goesOn();
    await click(button(page, "Menu"));
    await rests();
    await click(button(page, "Resume"));
    await goesOn();
    await stop();
    await rests();
  }
});

test("a long solve shows its progress, and play goes on meanwhile", async (t) => {
  const page = await openGame(t, "yahtzee", { query: { seed: 7, rules: "official" } });
  await page.keyboard.press("Space");
  await page.evaluate(() => {
    globalThis.shares = new Promise((resolve) => {
      const look = () => document.querySelector("progress") && resolve(document.querySelector("progress").value);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
  });
  await page.keyboard.press("?");
  assert.ok((await page.evaluate(() => globalThis.shares)) < 100);
  await page.keyboard.press("Space");
  assert.equal((await view(page)).rollsLeft, 1);
  await page.keyboard.press("?");
  await ranks(page).first().waitFor();
  assert.ok(await page.getByRole("progressbar").isHidden());
});

test("a coach that cannot load says so, and the game goes on", async (t) => {
  const root = copyOfSite({ "built/coach.wasm.js": null });
  const page = await openGame(t, "chute", { root, expect: /coach\.wasm/ });
  await click(button(page, "Hint"));
  await page.getByRole("alert").filter({ hasText: "The coach could not be loaded" }).waitFor();
  await page.keyboard.press("1");
  assert.equal((await view(page)).drops, 1);
  assert.equal(await page.locator("#scores .assisted").count(), 0, "only help that was given counts");
});

test("on a small phone a hint shows only whole moves, leaves the score in sight, and More lists the rest", async (t) => {
  const page = await openGame(t, "yahtzee", { query: { seed: 7 }, viewport: "small", touch: true });
  for (const key of ["Space", "?"]) await page.keyboard.press(key);
  await ranks(page).first().waitFor();
  const [list, score] = [await page.locator("#ranks").boundingBox(), await page.locator("#score").boundingBox()];
  const boxes = await Promise.all((await ranks(page).all()).map((move) => move.boundingBox()));
  const shown = boxes.filter(({ y }) => y < list.y + list.height);
  assert.ok(shown.length > 0 && shown.every((box) => box.x >= list.x && box.x + box.width <= list.x + list.width + 0.5));
  const more = await button(page, "More moves").boundingBox();
  assert.ok(more.x + more.width <= score.x);

  await click(button(page, "More moves"));
  const listed = page.getByRole("dialog").getByRole("listitem").getByRole("button");
  assert.equal(await listed.count(), boxes.length);
  await assertAccessible(page);
  await click(listed.last());
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.notEqual((await view(page)).rollsLeft, 2);
});

test("with grading on, the first move of a visit is graded, and the game is assisted", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 } });
  await page.keyboard.press("p");
  await page.getByLabel("Grade my moves").check();
  await reload(page);
  await page.keyboard.press("1");
  await page.locator("#grade", { hasText: "Column 1" }).waitFor();
  await page.locator("#scores .assisted").waitFor();
  await assertAccessible(page);
});

test("a worker answers a question in the form that the benchmarks send", async (t) => {
  const page = await openGame(t, "2048");
  assert.equal((await askNewWorker(page, "2048", { Hint: { view: await view(page) } })).kind, "Hint");
});

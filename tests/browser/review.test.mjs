// The replay viewer, and the review that is tied to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSES, engine, newGame } from "./support/engine.mjs";
import { SLUGS, address, assertAccessible, openGame, openOwnReview, record, reload, view } from "./support/pages.mjs";
import { play, player } from "./support/players.mjs";
import { inDatabase } from "./support/stores.mjs";
import { click } from "./support/taps.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, hasText) => page.locator("#prompt", { hasText }).waitFor();
const reviewed = (page) => page.getByText("The graph as a table").waitFor({ timeout: 60_000 });
const position = async (page) => Number(await page.getByRole("slider").inputValue());

/** How many pixels of an element lie below the panel's edge. */
const hiddenBelow = (page, selector) =>
  page.evaluate((selector) => {
    const [own, panel] = [selector, "#panel"].map((each) => document.querySelector(each).getBoundingClientRect().bottom);
    return Math.max(0, Math.round(own - panel));
  }, selector);

/** A game played to its end without much thought, and its views from the first to the last. */
async function finished(slug, options) {
  const { choose, short } = await player(slug);
  const game = newGame(slug, { seed: 11, ...(options ?? short) });
  const views = [game.view()];
  while (!game.view().over) {
    game.play(choose(game, views.length - 1));
    views.push(game.view());
  }
  return { game, whole: game.record(), views };
}

function rewound(slug, whole, undos) {
  const game = engine[CLASSES[slug]].fromRecord(whole);
  for (let i = 0; i < undos; i++) game.undo();
  return game;
}

test("a replay steps, scrubs and plays, and leaves the visitor's game alone", async (t) => {
  const slug = "yahtzee";
  const { whole, views } = await finished(slug);
  const page = await openGame(t, slug, { query: { seed: 7 } });
  const own = newGame(slug, { seed: 7 });
  await play(page, own, { moves: 2 });
  await page.goto(await address(`${slug}/index.html`, { hash: `replay=${whole}` }));
  await page.getByRole("slider").waitFor();
  assert.deepEqual(await view(page), views[0]);

  await click(button(page, "Step"));
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await view(page), views[2]);
  await click(button(page, "Back"));
  assert.deepEqual(await view(page), views[1]);
  await page.getByRole("slider").press("End");
  assert.deepEqual(await view(page), views.at(-1));
  await click(page.locator("#timeline"));
  assert.ok(Math.abs((await position(page)) - (views.length - 1) / 2) <= 1);
  assert.deepEqual(await view(page), views[await position(page)]);
  await assertAccessible(page);

  await click(button(page, "Play"));
  await page.getByRole("combobox", { name: "Speed" }).selectOption("Flat out");
  await page.waitForFunction(() => globalThis.tinygames.view().over);

  await click(button(page, "Close the replay"));
  assert.equal(await record(page), own.record());
  await reload(page);
  assert.equal(await record(page), own.record());
});

for (const slug of SLUGS) {
  test(`${slug}: a review's summary fits a small phone, and its lesson is solved by keyboard`, async (t) => {
    const { game, whole, views } = await finished(slug);
    const expected = engine.review(whole);
    const theme = SLUGS.indexOf(slug) % 2 ? "dark" : "light";
    const page = await openOwnReview(t, game, { viewport: "small", theme });
    await reviewed(page);
    const report = await page.locator("#report").textContent();
    for (const sentence of expected.summary.split(/(?<=\.) /)) assert.ok(report.includes(sentence), report);
    const [, move] = /^Look again at move (\d+)|corner on move (\d+)/.exec(await page.locator(".overview h3").textContent()).filter(Boolean);
    assert.deepEqual([await view(page), await hiddenBelow(page, "#start")], [views[move - 1], 0]);
    assert.equal(await page.locator(".habits li").count(), expected.habits.filter(({ chances }) => chances > 0).length);
    await page.getByText("The graph as a table").press("Enter");
    assert.ok((await page.locator("#report").getByRole("row").count()) > 1);
    await assertAccessible(page);

    const lesson = expected.decisions.find(({ index }) => index === expected.lessons[0]);
    await page.locator("#start").press("Enter");
    await says(page, `At move ${lesson.index + 1} `);
    assert.deepEqual(await view(page), views[lesson.index]);
    const stage = await page.locator("#stage").boundingBox();
    // A lesson has no cracked board to leave first.
    for (const key of (await player(slug)).keys(lesson.best, { ...views[lesson.index], cracked: 0 })) await page.keyboard.press(key);
    await says(page, /Well found.*the best move/);
    assert.notDeepEqual(await view(page), views[lesson.index]);
    assert.equal(await page.locator("#why").textContent(), lesson.why);
    assert.ok((await page.locator("#live").textContent()).includes(lesson.why));
    assert.deepEqual([await page.locator("#stage").boundingBox(), await hiddenBelow(page, "#theme-link")], [stage, 0]);
    await assertAccessible(page);

    const [guide] = await Promise.all([page.context().waitForEvent("page"), page.locator("#theme-link").press("Enter")]);
    await guide.locator(`h3[id="${lesson.theme}"]:target`).waitFor();
    await guide.close();
    await page.keyboard.press("Escape");
    assert.deepEqual(await view(page), views[move - 1]);
  });
}

test("a touch on the graph's dot shows that decision, with its grade and the best move", async (t) => {
  const { whole, views } = await finished("yahtzee");
  const page = await openGame(t, "yahtzee", { hash: `review=${whole}`, viewport: "phone", touch: true });
  await reviewed(page);
  await page.locator("#graph circle").last().tap();
  const worst = engine.review(whole).decisions.toSorted((a, b) => b.loss - a.loss)[0];
  await says(page, new RegExp(`Move ${worst.index + 1}\\..*${worst.grade}.*Best: `, "i"));
  assert.deepEqual(await view(page), views[worst.index]);
});

test("a move that is tapped far down the table brings its explanation into view", async (t) => {
  const { whole } = await finished("yahtzee");
  const page = await openGame(t, "yahtzee", { hash: `review=${whole}`, viewport: "small", touch: true });
  await reviewed(page);
  await page.getByText("The graph as a table").tap();
  await page.locator("#report th button").last().tap();
  await says(page, /^Move \d+\./);
  const [words, panel] = await Promise.all(["#prompt", "#panel"].map((part) => page.locator(part).boundingBox()));
  assert.ok(words.y >= panel.y && words.y + words.height <= panel.y + panel.height);
});

test("a review opens from the result, and is remembered", async (t) => {
  const query = { seed: 11, ...(await player("chute")).short };
  const page = await openGame(t, "chute", { query });
  await play(page, newGame("chute", query));
  await click(button(page, "Review"));
  await reviewed(page);
  const report = await page.locator("#report").textContent();
  await inDatabase(page, "review tg1.chute.");
  await reload(page);
  await reviewed(page);
  assert.equal(await page.locator("#report").textContent(), report);
});

test("a long review fills in as it goes, and can be cancelled", async (t) => {
  const game = newGame("2048", { seed: 3, size: 6 });
  for (let turn = 0; turn < 20_000; turn++) game.play(engine.advise(game.view(), { nodes: 1 }).moves[0].move);
  const page = await openGame(t, "2048", { hash: `review=${game.record()}` });
  await page.getByText("The review is still at work").waitFor();
  await page.locator("#graph polyline").waitFor({ state: "attached" });
  await click(button(page, "Cancel review"));
  await page.waitForTimeout(300);
  assert.equal(await page.locator("#report").textContent(), "");
  await click(button(page, "Back"));
  assert.equal((await view(page)).moves, 19_999);
});

test("taking over plays on from the position shown", async (t) => {
  const { whole } = await finished("2048", {});
  const page = await openGame(t, "2048", { hash: `replay=${whole}` });
  await page.getByRole("slider").press("End");
  await click(button(page, "Take over from here"));
  await says(page, "go back");
  for (let i = 0; i < 5; i++) await button(page, "Back").press("Enter");
  await click(button(page, "Take over from here"));
  const game = rewound("2048", whole, 5);
  await play(page, game, { moves: 1 });
  await reload(page);
  assert.equal(await record(page), game.record());
});

test("a link survives a chat program, and a cut or altered one is named", async (t) => {
  const { whole, views } = await finished("2048", {});
  const page = await openGame(t, "2048", { hash: `replay=${whole.slice(0, 30)} ${whole.slice(30)}).` });
  await page.getByRole("slider").waitFor();
  assert.deepEqual(await view(page), views[0]);
  for (const [damaged, cause] of [
    [whole.slice(0, -12), /cut short/],
    [whole.replace(".11.", ".12."), /altered/],
    [(await finished("chute")).whole, /of the game "chute"/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `replay=${damaged}`);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.ok(await page.locator("#viewer").isHidden());
  }
});

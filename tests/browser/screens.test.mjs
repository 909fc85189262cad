// Every screen at four sizes, for text that is cut, broken or overlapped, and for controls that are covered.
// German has the longest words, so it is always tried. A full run adds English and Japanese.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSES, engine, newGame } from "./support/engine.mjs";
import { PUBLISHED, address, openPage, playable, record, usuallyIn } from "./support/pages.mjs";
import { play, player, press } from "./support/players.mjs";
import { IS_FULL_RUN } from "./support/project.mjs";
import { textFaults } from "./support/text.mjs";
import { STILL, layoutFaults, resize, watch } from "./support/watching.mjs";
import { paste, playedGame } from "./support/your-games.mjs";

const SIZES = [["320x568", "light"], ["390x844", "dark"], ["768x1024", "light"], ["1366x650", "dark"]];
const NAMES = ["Margaret", "Marcus", "Aunt Josephine", "Li"];

/** Presses a control by keyboard, in whatever language, and waits for what it leads to. */
async function enter(page, control, shown = "dialog[open]:not([aria-busy])") {
  await page.locator(control).first().press("Enter");
  await page.locator(shown).first().waitFor();
}

/** Each brings a page to its screens in turn, and yields their names. `go` loads an address of the game. */
async function* gameScreens(page, go, slug) {
  const options = { seed: 7, ...(await player(slug)).short };
  await go("?daily");
  await play(page, engine[CLASSES[slug]].fromRecord(await record(page)), { moves: 3 });
  await page.locator("#par").waitFor();
  yield "a daily";
  for (const [place, name] of ["Play", "Learn", "Friends"].entries()) {
    await enter(page, `#toolbar .door >> nth=${place}`);
    yield name;
    await press(page, "Escape");
  }
  await enter(page, "#toolbar > :last-child");
  yield "the menu";
  await go(`?${new URLSearchParams(options)}`);
  const game = newGame(slug, options);
  await play(page, game);
  await page.locator("#level:not([aria-busy])").waitFor();
  yield "a result";
  await enter(page, "#result .actions > :last-child", "#share");
  yield "Share";
  await press(page, "Escape");
  const link = (name) => `${name}: https://games.example/${slug}/index.html#duel=${game.record()}`;
  await paste(page, NAMES.map(link).join("\n"));
  await page.locator(".ranked").waitFor();
  yield "a ranking";
  await go(`#review=${game.record()}`);
  await page.locator("#report summary").waitFor();
  yield "a review";
  await go(`#duel=${(await playedGame(slug, { ...options, seed: 8 })).record()}&name=Wilhelmina`);
  yield "a duel";
  await play(page, newGame(slug, { ...options, seed: 8 }), { moves: 1 });
  await enter(page, "#hint", "#ranks");
  yield "a hint";
  await go("?learn");
  await enter(page, '#learn a[href*="learn="] >> nth=2', "#app:not(:has(dialog))");
  yield "a chapter";
  await go("?puzzle");
  await page.locator("#prompt:not(:empty)").waitFor();
  yield "a puzzle";
  await go("?setup");
  yield "the editor";
  if (slug !== "yahtzee") return;
  for (const [place, name] of [[3, "the pad"], [4, "a table"]]) {
    await go("?friends");
    await enter(page, `#friends li:nth-child(${place}) button`, "#together");
    while ((await page.locator(".seat").count()) < NAMES.length) await page.locator("#add-seat").press("Enter");
    for (const [seat, name] of NAMES.entries()) await page.locator(".seat input").nth(seat).fill(name);
    yield `the form of ${name}`;
    await enter(page, "#together .primary", "#app:not(:has(dialog))");
    yield name;
  }
  await resize(page, "390x844");
  await enter(page, "#seats button");
  yield "the score sheet";
}

async function* hubScreens(page, go) {
  await go("", "index.html");
  await page.locator(".hub[data-layout]").waitFor();
  yield "the hub";
  await enter(page, ".hub > header button");
  for (const [place, name] of ["Games", "Today", "Statistics", "Data"].entries()) {
    await enter(page, `#your-games-tabs button >> nth=${place}`);
    yield `Your games: ${name}`;
  }
}

for (const lang of IS_FULL_RUN ? ["de", "en", "ja"] : ["de"]) {
  for (const { slug } of PUBLISHED) {
    test(`${lang}: every screen of ${slug}, and the hub after it, can be read whole`, usuallyIn(["2048", "yahtzee"], slug), async (t) => {
      const page = await openPage(t, "index.html", { init: watch, ...STILL });
      const go = async (rest, path = `${slug}/index.html`) => {
        const url = new URL(rest, await address(path));
        url.search += `${url.search && "&"}lang=${lang}`;
        await page.goto("about:blank");
        await page.goto(url.href);
        if (path !== "index.html") await playable(page);
      };
      const faults = [];
      for (const screens of [gameScreens, hubScreens]) {
        for await (const screen of screens(page, go, slug)) {
          for (const [size, colorScheme] of SIZES) {
            await page.emulateMedia({ colorScheme });
            await resize(page, size);
            const found = [...(await textFaults(page)), ...(await layoutFaults(page, { mayScroll: true }))];
            faults.push(...found.map((fault) => `${screen} at ${size}: ${fault}`));
          }
        }
      }
      assert.deepEqual(faults, []);
    });
  }
}

test("the check finds a broken word, cut text and text over text", async (t) => {
  const page = await openPage(t, "index.html", { context: { bypassCSP: true } });
  await page.setContent(`<p style="width: 3em; overflow-wrap: anywhere">Codebreak</p>
    <p style="width: 3em; overflow: hidden; text-overflow: ellipsis">Margaret</p><p>Score</p><p style="margin-top: -2.1em">Best</p>`);
  assert.deepEqual(await textFaults(page), ["“Codebreak” is broken", "“Margaret” is cut off", "“Best” overlaps “Score”"]);
});

// Which language a page speaks, and that it speaks no other. crates/app and crates/ui try far more of the words.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newGame } from "./support/engine.mjs";
import { exportText } from "./support/your-games.mjs";
import { PUBLISHED, SLUGS, address, assertAccessible, copyOfSite, openGame, openPage, playable, record } from "./support/pages.mjs";
import { play, player, press } from "./support/players.mjs";
import { ROOT } from "./support/project.mjs";
import { textFaults } from "./support/text.mjs";
import { STILL, heard, layoutFaults, resize, watch } from "./support/watching.mjs";

const LANGUAGES = readdirSync(join(ROOT, "crates/text/locales")).filter((code) => code !== "en");
const PSEUDO = "en-XA";

const language = (page) => page.locator("html").getAttribute("lang");
const translated = async (page) => page.locator(`body[lang="${await language(page)}"]`).waitFor();

/** The pseudo-language stretches each word past any real one, so its words may break. */
const unreadable = async (page, code) => (await textFaults(page)).filter((fault) => code !== PSEUDO || !fault.endsWith("is broken"));

/** For a profile's `init`. Notes all the text that any frame could have shown. */
function noteShown() {
  window.shown = new Set();
  const note = () => {
    window.shown.add(document.body?.innerText ?? "");
    requestAnimationFrame(note);
  };
  note();
}

test("the browser's languages choose, the setting overrules them, and the address overrules both", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7 }, context: { locale: "es-MX" }, via: "http" });
  const game = newGame("chute", { seed: 7 });
  await play(page, game, { moves: 2 });
  assert.equal(await language(page), "es");
  await press(page, "Escape");
  await page.locator("#language").selectOption({ label: "日本語" });
  await page.locator("html[lang=ja] #score").waitFor({ state: "attached" });
  await playable(page);
  assert.equal(await record(page), game.record());

  await page.goto(await address("index.html", { via: "http" }));
  await translated(page);
  assert.equal(await page.locator("#language").inputValue(), "ja");
  await page.goto(await address("index.html", { via: "http", query: "lang=ZH-cn" }));
  await translated(page);
  await page.locator('footer [href="chute/how-to-play.html"]').click();
  await page.locator("body.guide[lang=zh-Hans] header .primary").click();
  await playable(page);
  assert.equal(await language(page), "zh-Hans");
  assert.match(page.url(), /\?seed=7&lang=zh-Hans$/);
  await page.locator("#top a").click();
  await page.locator("body[lang=zh-Hans] #language").selectOption("");
  await page.locator("body[lang=es]").waitFor();
  await page.goto(await address("index.html", { via: "http", query: "lang=tlh" }));
  assert.equal(await language(page), "es");
});

test("a page loads its own language alone, and shows no English first", async (t) => {
  const page = await openPage(t, "index.html", { via: "http", init: noteShown, context: { locale: "ru" } });
  for (const [path, ready] of [["index.html", ".hub[data-layout]"], ["2048/how-to-play.html", "body[lang=ru]"], ["2048/index.html", "#log"]]) {
    await page.goto(await address(path, { via: "http" }));
    await page.locator(ready).waitFor();
    await page.waitForFunction(() => [...window.shown].some((text) => /[а-я]{4}/.test(text)));
    const { shown, loaded } = await page.evaluate(() => ({ shown: [...window.shown], loaded: performance.getEntriesByType("resource").map(({ name }) => name) }));
    assert.deepEqual(shown.filter((text) => /\b(Play|the|Loading|Score)\b/i.test(text)), []);
    assert.deepEqual([...new Set(loaded.flatMap((url) => url.match(/built\/[^.]+\.(.+)\.js$/)?.[1] ?? []))], ["ru"]);
  }
});

test("a hub whose words cannot be loaded stays in English, and a game that cannot start says so in its language", async (t) => {
  const root = copyOfSite({ "built/site_hub.de.js": null });
  const page = await openPage(t, "index.html", { root, query: "lang=de", expect: /ERR_FILE_NOT_FOUND/, init: () => delete window.WebAssembly });
  await page.getByRole("heading", { name: "Today" }).waitFor();
  assert.equal(await language(page), "en");
  await page.goto(await address("chute/index.html", { query: "lang=de" }));
  await page.locator("#boot", { hasText: /Spiel.*WebAssembly/ }).waitFor();
});

test("an export is saved whole from a page whose address names a language", async (t) => {
  const page = await openGame(t, "chute", { query: { seed: 7, lang: "en" } });
  await press(page, "1");
  assert.equal(JSON.parse(await exportText(page)).games.length, 1);
});

test("Russian counts in three forms, and writes fractions and dates in its own way", async (t) => {
  const page = await openGame(t, "2048", { query: "lang=ru&daily", init: watch });
  assert.match(await page.locator("#mode").textContent(), /\d+ [а-я]{3}/);
  const [game, { choose }, forms] = [newGame("2048", { seed: 7 }), await player("2048"), {}];
  for (let moves = 1; moves <= 21; moves++) {
    game.play(choose(game, moves));
    if (![1, 2, 5, 11, 21].includes(moves)) continue;
    await page.evaluate((record) => (location.hash = `replay=${record}`), game.record());
    await page.waitForFunction((moves) => window.seen.said.some((said) => said.includes(` ${moves} `)), moves);
    forms[moves] = (await heard(page)).join(" ").match(new RegExp(` ${moves} (ход[а-я]*)`))[1];
  }
  assert.deepEqual(forms, { 1: "ход", 2: "хода", 5: "ходов", 11: "ходов", 21: "ход" });
  await page.goto(await address("yahtzee/index.html", { query: "lang=ru&seed=7" }));
  await playable(page);
  await press(page, "Space", "?");
  assert.match(await page.locator("#ranks button").first().getAttribute("title"), /\d,\d/);
});

for (const code of [...LANGUAGES, PSEUDO]) {
  test(`${code}: the hub and the guides are translated, and fit a small phone`, async (t) => {
    const page = await openPage(t, "index.html", { viewport: "small" });
    for (const path of ["index.html", ...PUBLISHED.map(({ slug }) => `${slug}/how-to-play.html`)]) {
      await page.goto(await address(path, { query: { lang: code } }));
      await page.locator(`body[lang=${code}]`).waitFor();
      const text = await page.evaluate(() => {
        const body = document.body.cloneNode(true);
        body.querySelectorAll("code, select").forEach((element) => element.remove());
        return [document.title, body.textContent, ...[...body.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel)].join(" ");
      });
      assert.deepEqual(text.replaceAll("TinyGames", "").match(code === PSEUDO ? /[a-z]{2,}/gi : /\b(the|and|with)\b|\*\*|\{#/g), null, path);
      assert.deepEqual(await unreadable(page, code), [], path);
    }
    if (code === "ja") await assertAccessible(page);
  });
}

for (const [place, slug] of SLUGS.entries()) {
  // Each game has the pseudo-language, and the real ones take turns.
  for (const code of [PSEUDO, ...LANGUAGES.filter((_, turn) => turn % SLUGS.length === place)]) {
    test(`${code}: ${slug} fits a small phone in play, in its dialogs and at its end`, async (t) => {
      const options = { seed: 7, ...(await player(slug)).short };
      const page = await openGame(t, slug, { query: { ...options, lang: code }, viewport: "small", init: watch, ...STILL });
      const assertFits = async (state) => assert.deepEqual([...(await layoutFaults(page)), ...(await unreadable(page, code))], [], state);
      await assertFits("play");
      for (const key of ["n", "Escape"]) {
        await press(page, key);
        await page.getByRole("dialog").waitFor();
        assert.deepEqual(await unreadable(page, code), [], key);
        await press(page, "Escape");
      }
      await play(page, newGame(slug, options));
      await page.locator("#level:not([aria-busy])").waitFor();
      await assertFits("result");
      await resize(page, "844x390");
      await assertFits("result, on its side");
    });
  }
}

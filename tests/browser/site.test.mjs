// The hub and the how-to-play pages, and what holds for every page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PUBLISHED, SLUGS, WAYS, address, assertAccessible, openGame, openPage, playable, view } from "./support/pages.mjs";
import { ROOT, WWW } from "./support/project.mjs";

const MADE = ["index.html", ...PUBLISHED.map(({ slug }) => `${slug}/how-to-play.html`)];

for (const via of WAYS) {
  test(`${via}: a tap anywhere on a card starts its game, and its guide leads back to the hub`, async (t) => {
    const page = await openPage(t, "index.html", { via, viewport: "phone", touch: true });
    assert.deepEqual(await page.locator(".card h2").allInnerTexts(), PUBLISHED.map((game) => game.title));
    for (const { slug, title } of PUBLISHED) {
      await page.getByRole("link", { name: `How to play ${title}` }).tap();
      await page.getByRole("heading", { name: `How to play ${title}` }).waitFor();
      await page.getByRole("link", { name: "All games" }).first().tap();
      await page.locator(`.card[data-game="${slug}"]`).tap({ position: { x: 40, y: 40 } });
      await playable(page);
      assert.equal((await view(page)).game, slug);
      await page.goBack();
    }
  });
}

for (const path of MADE) {
  test(`${path} is accessible in both themes, and fits a small phone, also at double text size`, async (t) => {
    const page = await openPage(t, path, { viewport: "small" });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page);
    }
    for (const size of ["100%", "200%"]) {
      const overflow = await page.evaluate((size) => {
        const root = document.documentElement;
        root.style.fontSize = size;
        return root.scrollWidth - root.clientWidth;
      }, size);
      assert.equal(overflow, 0, size);
    }
  });
}

test("every page carries the documented Content-Security-Policy, ahead of all that it loads", () => {
  const [tag] = readFileSync(join(ROOT, "docs/hosting.md"), "utf8").match(/<meta http-equiv=.*>/);
  for (const path of [...MADE, ...SLUGS.map((slug) => `${slug}/index.html`)]) {
    const [head] = readFileSync(join(WWW, path), "utf8").split(/<link|<script/);
    assert.ok(head.includes(tag), path);
  }
});

test("the policy refuses an inline script, and one from another origin", async (t) => {
  const page = await openPage(t, "index.html", { expect: /Content Security Policy|another origin/ });
  const refused = await page.evaluate(async (elsewhere) => {
    const add = (properties) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI), { once: true });
        document.head.append(Object.assign(document.createElement("script"), properties));
      });
    return [await add({ text: "document.title = 'ran'" }), await add({ src: elsewhere }), document.title];
  }, await address("site.js", { via: "http" }));
  assert.deepEqual(refused, ["inline", await address("site.js", { via: "http" }), "TinyGames"]);
});

function noteLoads() {
  const set = (value) => {
    window.loadedBeforePlay = performance.getEntriesByType("resource").map((entry) => entry.name);
    Object.defineProperty(window, "tinygames", { value });
  };
  Object.defineProperty(window, "tinygames", { set, configurable: true });
}

test("before play, a page loads nothing of its coach, and one form of its module", async (t) => {
  for (const slug of SLUGS) {
    const page = await openGame(t, slug, { via: "http", init: noteLoads });
    const built = (await page.evaluate(() => window.loadedBeforePlay)).flatMap((url) => url.split("/built/").slice(1));
    assert.deepEqual(built.sort(), ["common.js", "game.css", "messages.en.js", `pages-${slug}.js`, `pages-${slug}.wasm`]);
  }
});

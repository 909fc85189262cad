// Light and dark: in browsers that lack the newest CSS, and in one that darkens pages by itself.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PUBLISHED, openPage, settled } from "./support/pages.mjs";
import { WWW } from "./support/project.mjs";

const SHEETS = readdirSync(WWW, { recursive: true }).filter((file) => file.endsWith(".css"));
const read = (file) => readFileSync(join(WWW, file), "utf8");

/** A script that stores the player's choice of theme before a page starts. */
const choosing = (theme) =>
  `if (location.protocol === "http:") localStorage.setItem("tinygames:settings", "v=1&theme=${theme}")`;

test("no style sheet needs light-dark(), which Firefox 115 and iOS before 17.5 lack", () => {
  assert.ok(SHEETS.includes("style.css"));
  assert.deepEqual(SHEETS.filter((file) => read(file).includes("light-dark(")), []);
});

for (const system of ["light", "dark"]) {
  for (const chosen of ["system", "light", "dark"]) {
    test(`every colour token is one plain colour of the right theme: system ${system}, chosen ${chosen}`, async (t) => {
      const theme = chosen === "system" ? system : chosen;
      const [rootRule] = read("style.css").match(/:root \{[^}]*/);
      const tokens = [...rootRule.matchAll(/(--[\w-]+): var\(--light, (?<light>#\w+)\) var\(--dark, (?<dark>#\w+)\)/g)];
      assert.equal(tokens.length, rootRule.match(/--[\w-]+:.*#/g).length);

      const page = await openPage(t, "index.html", { via: "http", theme: system, init: choosing(chosen) });
      const computed = await page.evaluate(
        (names) => names.map((name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim()),
        [...tokens.map(([, name]) => name), "color-scheme"],
      );
      assert.match(computed.pop(), new RegExp(`^(only )?${theme}( only)?$`));
      assert.deepEqual(computed, tokens.map(({ groups }) => groups[theme]));
    });
  }
}

const slugs = PUBLISHED.map(({ slug }) => slug);
for (const path of ["index.html", `${slugs[0]}/how-to-play.html`, ...slugs.map((slug) => `${slug}/index.html?seed=7`)]) {
  test(`under Chromium's forced dark, the Light theme of ${path} looks as it does without`, async (t) => {
    const options = { via: "http", viewport: "phone", init: choosing("light"), context: { reducedMotion: "reduce" } };
    const look = async (enabled) => {
      const page = await openPage(t, path, { ...options, theme: "dark" });
      await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled });
      await page.reload();
      if (path.includes("seed")) await settled(page);
      if (path === "index.html") await page.locator(".hub[data-layout]").waitFor();
      return page.screenshot({ animations: "disabled" });
    };
    assert.ok((await look(true)).equals(await look(false)));
  });
}

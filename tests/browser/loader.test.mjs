// Starting modules, and what a page says when it cannot.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DOUBLE } from "./support/double.mjs";
import { SLUGS, WAYS, copyOfSite, openGame, openPage } from "./support/pages.mjs";

const NOT_FOUND = /ERR_FILE_NOT_FOUND|404/;
const says = (page, hasText) => page.locator("#boot[role=status]", { hasText }).waitFor();

for (const slug of SLUGS) {
  test(`with no build, ${slug} says how to make one`, async (t) => {
    const root = copyOfSite(t, { built: null });
    await says(await openPage(t, `${slug}/index.html`, { root, expect: NOT_FOUND }), "cargo xtask build");
  });

  test(`with no WebAssembly, ${slug} says so`, async (t) => {
    const init = () => delete window.WebAssembly;
    await says(await openPage(t, `${slug}/index.html`, { init }), "needs WebAssembly");
  });
}

test("with a damaged module, a page says that the game could not start", async (t) => {
  const [slug] = SLUGS;
  const root = copyOfSite(t, { [`built/${slug}.js`]: `tinygamesLoader.register("${slug}", null, "AAAA");` });
  await says(await openPage(t, `${slug}/index.html`, { root, expect: /TypeError/ }), "could not start");
});

for (const via of WAYS) {
  test(`${via}: a module that failed to load is tried again, and then started only once`, async (t) => {
    const root = copyOfSite(t);
    const page = await openPage(t, "index.html", { via, root, expect: NOT_FOUND });
    await assert.rejects(page.evaluate(() => tinygamesLoader.load("double")), /built\/double.js could not be loaded/);
    writeFileSync(join(root, "built/double.js"), DOUBLE);
    const outcome = await page.evaluate(async () => {
      const [first, second] = await Promise.all([tinygamesLoader.load("double"), tinygamesLoader.load("double")]);
      return [first.double(21), first === second];
    });
    assert.deepEqual(outcome, [42, true]);
  });
}

test("the chosen theme is set before any page has a body to paint", async (t) => {
  const init = () => {
    if (location.href === "about:blank") return;
    localStorage.setItem("tinygames:settings", "v=1&theme=dark&sound=off");
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true });
  };
  for (const path of ["index.html", ...SLUGS.map((slug) => `${slug}/index.html`)]) {
    const page = await openPage(t, path, { via: "http", theme: "light", init });
    assert.equal(await page.evaluate(() => window.firstTheme), "dark", path);
  }
});

test("a game starts where reading storage throws", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const page = await openGame(t, SLUGS[0], { init });
  assert.equal(await page.locator("#boot").count(), 0);
});

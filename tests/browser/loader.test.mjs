// Starting modules, and what a page says when it cannot.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { openYourGames } from "./support/your-games.mjs";
import { SLUGS, address, copyOfSite, openGame, openPage, playable } from "./support/pages.mjs";
import { ROOT, WWW } from "./support/project.mjs";
import { click } from "./support/taps.mjs";

const NOT_FOUND = /ERR_FILE_NOT_FOUND|404/;
const says = (page, hasText) => page.locator("#boot[role=status]", { hasText }).waitFor();

test("with no WebAssembly, a game says so", async (t) => {
  const init = () => delete window.WebAssembly;
  await says(await openPage(t, `${SLUGS[0]}/index.html`, { init }), "needs WebAssembly");
});

test("with a damaged module, a page says that the game could not start", async (t) => {
  const root = copyOfSite({ "built/pages-chute.wasm.js": 'tinygamesLoader.register("pages-chute.wasm", "AAAA");' });
  await says(await openPage(t, "chute/index.html", { root, expect: /CompileError/ }), "could not start");
});

for (const [via, file] of [["disk", "built/pages-chute.wasm.js"], ["http", "built/pages-chute.wasm"]]) {
  test(`${via}: Your games says that its module failed to load, and opens at a later try`, async (t) => {
    const root = copyOfSite({ [file]: null });
    const page = await openPage(t, "chute/how-to-play.html", { via, root, expect: NOT_FOUND });
    await click(page.getByRole("button", { name: "Your games" }));
    await page.locator("#not-loaded").waitFor();
    copyFileSync(join(WWW, file), join(root, file));
    await openYourGames(page);
    assert.ok(await page.locator("#not-loaded").isHidden());
  });
}

test("a game plays from a host that gives its module no media type", async (t) => {
  const page = await openPage(t, "index.html", { via: "http" });
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await page.goto(await address(`${SLUGS[0]}/index.html`, { via: "http" }));
  await playable(page);
});

const weightsFolder = (slug) => join(ROOT, "crates/coach/weights", slug);

/** Everything that a built script holds gzipped, in order. */
const unpacked = (name) =>
  readFileSync(join(WWW, `built/${name}.js`), "utf8")
    .match(/H4sI[\w+/=]+/g)
    .map((base64) => gunzipSync(Buffer.from(base64, "base64")));

for (const slug of SLUGS.filter((slug) => existsSync(weightsFolder(slug)))) {
  test(`the weights and the puzzles of ${slug} are whole in their own script, and not in the coach's`, () => {
    const names = readdirSync(weightsFolder(slug)).filter((name) => name.endsWith(".bin"));
    const files = [...names, `../../puzzles/${slug}.txt`].map((name) => readFileSync(join(weightsFolder(slug), name)));
    const [shipped, coach] = [unpacked(`weights-${slug}`), readFileSync(join(WWW, "built/coach.wasm"))];
    assert.equal(shipped.length, files.length);
    for (const file of files) {
      assert.ok(shipped.some((bytes) => bytes.equals(file)));
      // Only the most varied part, because the linker may split a whole file at its runs of zeros.
      const parts = Array.from({ length: file.length / 24 }, (_, at) => file.subarray(24 * at, 24 * at + 24));
      assert.ok(!coach.includes(parts.reduce((a, b) => (new Set(b).size > new Set(a).size ? b : a))));
    }
  });

  test(`${slug} plays without its weights, and its coach starts once they can be loaded`, async (t) => {
    const script = `built/weights-${slug}.js`;
    const root = copyOfSite({ [script]: null });
    const page = await openGame(t, slug, { root, expect: NOT_FOUND });
    assert.deepEqual(page.context().problems, []);
    const start = () => page.evaluate(async (slug) => (await tinygamesLoader.worker(slug)) instanceof Worker, slug);
    await assert.rejects(start(), new RegExp(`${script} could not be loaded`));
    copyFileSync(join(WWW, script), join(root, script));
    assert.ok(await start());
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
  for (const path of ["index.html", `${SLUGS[0]}/index.html`]) {
    const page = await openPage(t, path, { via: "http", theme: "light", init });
    assert.equal(await page.evaluate(() => window.firstTheme), "dark", path);
  }
});

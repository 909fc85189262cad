// Starting modules, and what a page says when it cannot.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { DOUBLE } from "./support/double.mjs";
import { SLUGS, WAYS, address, copyOfSite, openGame, openPage, view } from "./support/pages.mjs";
import { ROOT, WWW } from "./support/project.mjs";

const NOT_FOUND = /ERR_FILE_NOT_FOUND|404/;
const says = (page, hasText) => page.locator("#boot[role=status]", { hasText }).waitFor();

test("with no build, a game says how to make one", async (t) => {
  const root = copyOfSite({ built: null });
  await says(await openPage(t, `${SLUGS[0]}/index.html`, { root, expect: NOT_FOUND }), "cargo xtask build");
});

test("with no WebAssembly, a game says so", async (t) => {
  const init = () => delete window.WebAssembly;
  await says(await openPage(t, `${SLUGS[0]}/index.html`, { init }), "needs WebAssembly");
});

test("with a damaged module, a page says that the game could not start", async (t) => {
  const [slug] = SLUGS;
  const root = copyOfSite({ [`built/${slug}.js`]: `tinygamesLoader.register("${slug}", null, "AAAA");` });
  await says(await openPage(t, `${slug}/index.html`, { root, expect: /TypeError/ }), "could not start");
});

for (const via of WAYS) {
  test(`${via}: a module that failed to load is tried again, and then started only once`, async (t) => {
    const root = copyOfSite();
    const page = await openPage(t, "index.html", { via, root, expect: NOT_FOUND });
    await assert.rejects(page.evaluate(() => tinygamesLoader.load("double")), /built\/double(.en)?.js could not be loaded/);
    for (const [path, text] of Object.entries(DOUBLE)) writeFileSync(join(root, path), text);
    const outcome = await page.evaluate(async () => {
      const [first, second] = await Promise.all([tinygamesLoader.load("double"), tinygamesLoader.load("double")]);
      return [first.double(21), first === second];
    });
    assert.deepEqual(outcome, [42, true]);
  });
}

test("a game plays without the second part of its module, and its menu opens once that can be loaded", async (t) => {
  const script = "built/chute-more.js";
  const root = copyOfSite({ [script]: null });
  const page = await openGame(t, "chute", { root, expect: NOT_FOUND });
  await page.keyboard.press("p");
  await page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
  await page.keyboard.press("1");
  assert.equal((await view(page)).drops, 1);
  copyFileSync(join(WWW, script), join(root, script));
  await page.keyboard.press("p");
  await page.getByRole("dialog", { name: "Paused" }).waitFor();
});

test("a key that waits on the page's own failing attempt at the second part gets an attempt of its own", async (t) => {
  const page = await openPage(t, "index.html", { via: "http", expect: /ERR_FAILED/ });
  const attempt = new Promise((hold) => page.route("**/chute-more.js", hold, { times: 1 }));
  await page.goto(await address("chute/index.html", { via: "http" }));
  const held = await attempt;
  await page.keyboard.press("p");
  await held.abort();
  await page.getByRole("dialog", { name: "Paused" }).waitFor();
  assert.equal(await page.getByText("could not be loaded").count(), 0);
});

const weightsFolder = (slug) => join(ROOT, "crates/coach/weights", slug);

/** Everything that a built script holds gzipped, in order. */
const unpacked = (name) =>
  readFileSync(join(WWW, `built/${name}.js`), "utf8")
    .match(/H4sI[\w+/=]+/g)
    .map((base64) => gunzipSync(Buffer.from(base64, "base64")));

for (const slug of SLUGS.filter((slug) => existsSync(weightsFolder(slug)))) {
  test(`the weights of ${slug} are whole in their own script, and not in the coach's`, () => {
    const names = readdirSync(weightsFolder(slug)).filter((name) => name.endsWith(".bin"));
    const files = names.map((name) => readFileSync(join(weightsFolder(slug), name)));
    const [shipped, [coach]] = [unpacked(`weights-${slug}`), unpacked(`coach-${slug}`)];
    assert.equal(shipped.length, files.length);
    for (const file of files) {
      assert.ok(shipped.some((bytes) => bytes.equals(file)));
      // Only a part, because the optimiser would split a whole file at its runs of zeros.
      const start = file.findIndex((_, at) => !file.subarray(at, at + 24).includes(0));
      assert.ok(!coach.includes(file.subarray(start, start + 24)));
    }
  });

  test(`${slug} plays without its weights, and its coach starts once they can be loaded`, async (t) => {
    const script = `built/weights-${slug}.js`;
    const root = copyOfSite({ [script]: null });
    const page = await openGame(t, slug, { root, expect: NOT_FOUND });
    assert.deepEqual(page.context().problems, []);
    const start = () => page.evaluate(async (slug) => (await tinygamesLoader.worker(`coach-${slug}`)) instanceof Worker, slug);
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

test("a page that was open across a new build refuses that build's second part, and keeps its game", async (t) => {
  const another = readFileSync(join(WWW, "built/2048-more.js"), "utf8").replace("2048-more", "chute-more");
  const page = await openGame(t, "chute", { root: copyOfSite({ "built/chute-more.js": another }) });
  for (const key of ["1", "p"]) await page.keyboard.press(key);
  await page.getByRole("alert").filter({ hasText: "reload the page" }).waitFor();
  await page.keyboard.press("2");
  assert.equal((await view(page)).drops, 2);
});

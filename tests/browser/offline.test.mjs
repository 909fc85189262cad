// The hosted site as an app: offline after one visit, and updated without harm.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { newGame } from "./support/engine.mjs";
import { PUBLISHED, openPage, playable, record, reload } from "./support/pages.mjs";
import { play } from "./support/players.mjs";
import { copyOfSite, serve } from "./support/site.mjs";

const MARKED = ["built/common.js", "built/pages-chute.js", "built/coach.js"];

/** Opens a page of a copy of the site, on a host that can be stopped, and waits until the site is stored. */
async function visit(t, path, habits) {
  const root = copyOfSite();
  const host = await serve(root, habits);
  t.after(host.close);
  const page = await openPage(t, host.url + path, { context: { serviceWorkers: "allow" }, expect: /fetching the script|integrity/ });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return { root, host, page };
}

/** Makes a new release, in which some scripts note their version when they run. */
function deploy(root, version) {
  const self = {};
  runInNewContext(readFileSync(join(root, "release.js"), "utf8"), { self });
  for (const file of MARKED) {
    appendFileSync(join(root, file), `\n(globalThis.versions ??= {})["${file}"] = "${version}";`);
    self.release.files[file] = `sha256-${createHash("sha256").update(readFileSync(join(root, file))).digest("base64")}`;
  }
  writeFileSync(join(root, "release.js"), `self.release = ${JSON.stringify({ ...self.release, version })};`);
}

/** Has the browser look for a release, and gives the state in which its worker comes to rest. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 20));
    return worker.state;
  });

const versions = (page) => page.evaluate(() => Object.values(globalThis.versions ?? {}));

async function hint(page) {
  await page.keyboard.press("?");
  await page.locator("#advice").waitFor();
}

test("after one visit to the hub, every published game plays and hints with the host gone", async (t) => {
  const { host, page } = await visit(t, "");
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  host.close();
  for (const { slug } of PUBLISHED) {
    await page.goto(`${host.url}${slug}/?seed=7`);
    await playable(page);
    const game = newGame(slug, { seed: 7 });
    await play(page, game, { moves: 2 });
    assert.equal(await record(page), game.record());
    await hint(page);
    assert.ok((await page.goto(`${host.url}${slug}/how-to-play.html`)).ok());
  }
});

test("ordinary reloads reach a new release, with the game intact", async (t) => {
  const { root, page } = await visit(t, "chute/index.html?seed=7");
  const game = newGame("chute", { seed: 7 });
  await play(page, game, { moves: 5 });
  deploy(root, "two");
  await page.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.isUpdated = true)));
  await reload(page);
  // With a debugger attached to the workers, a reload while one hands over to the other can hang.
  await page.waitForFunction(() => window.isUpdated && navigator.serviceWorker.controller.state === "activated", null, { timeout: 60_000 });
  assert.deepEqual(await versions(page), []);
  await reload(page);
  assert.deepEqual(await versions(page), ["two", "two"]);
  assert.equal(await record(page), game.record());
});

test("an open game keeps its own release through two updates, and old releases are then dropped", async (t) => {
  const { root, page } = await visit(t, "chute/index.html?seed=7");
  const game = newGame("chute", { seed: 7 });
  for (const version of ["two", "three"]) {
    deploy(root, version);
    assert.equal(await update(page), "activated");
    await play(page, game, { moves: 1 });
  }
  await hint(page);
  assert.deepEqual(await versions(page), []);
  assert.equal(await record(page), game.record());

  await reload(page);
  await hint(page);
  assert.deepEqual(await versions(page), ["three", "three", "three"]);
  deploy(root, "four");
  await update(page);
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(kept.filter((name) => name.includes(" release ")).map((name) => name.split(" ").at(-1)), ["three", "four"]);
});

test("on a host that adds to its pages and leaves .html off, an update arrives and a guide opens offline", async (t) => {
  const { root, host, page } = await visit(t, "chute/", { footer: "<!-- counted -->", bare: true });
  deploy(root, "two");
  assert.equal(await update(page), "activated");
  host.close();
  await reload(page);
  assert.deepEqual(await versions(page), ["two", "two"]);
  for (const path of ["chute/how-to-play", "2048/how-to-play.html"]) assert.ok((await page.goto(host.url + path)).ok(), path);
});

test("a host that is halfway through a deployment changes nothing", async (t) => {
  const { root, page } = await visit(t, "chute/index.html");
  const oldCoach = readFileSync(join(root, "built/coach.js"));
  deploy(root, "two");
  writeFileSync(join(root, "built/coach.js"), oldCoach);
  assert.equal(await update(page), "redundant");
  await reload(page);
  await hint(page);
  assert.deepEqual(await versions(page), []);
});

/** How many entries the service worker has in its cache of the release, or in that of the open pages. */
const stored = (page, kind = " release ") =>
  page.evaluate(async (kind) => {
    const name = (await caches.keys()).find((name) => name.includes(kind));
    return name ? (await (await caches.open(name)).keys()).length : 0;
  }, kind);

const LOSSES = {
  "every cache": async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  "one file": async () => Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).delete("../built/weights-chute.js"))),
};

for (const [what, lose] of Object.entries(LOSSES)) {
  test(`after another app on the origin deletes ${what}, the next load stores the site again`, async (t) => {
    const { host, page } = await visit(t, "chute/index.html?seed=7");
    const whole = await stored(page);
    await page.evaluate(lose);
    assert.ok((await stored(page)) < whole);

    await reload(page);
    const isDone = async () => (await stored(page)) === whole && (await stored(page, " pages")) > 0;
    for (let waits = 0; waits < 200 && !(await isDone()); waits++) await page.waitForTimeout(100);
    assert.equal(await stored(page), whole);
    host.close();
    await hint(page);
    await page.goto(`${host.url}2048/`);
    await playable(page);
  });
}

test("a game's address without its slash leads to the game, with the host there or gone", async (t) => {
  const { host, page } = await visit(t, "");
  for (const seed of [7, 8]) {
    const response = await page.goto(`${host.url}chute?seed=${seed}`);
    await playable(page);
    assert.equal(response.url(), `${host.url}chute/?seed=${seed}`);
    assert.equal(await record(page), newGame("chute", { seed }).record());
    host.close();
  }
  const game = newGame("chute", { seed: 9 });
  game.play("1");
  await page.addInitScript(() => (window.openedWith = location.hash));
  await page.goto(`${host.url}chute#replay=${game.record()}`);
  assert.equal(await page.evaluate(() => window.openedWith), `#replay=${game.record()}`);
});

// How soon each page can be played from disk, against an empty page that draws on a canvas; and whether its memory stays flat.
//   --runs N   starts of each page (21; 0 skips them)    --moves N   moves for the memory figures (20000; 0 skips them)
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch, newProfile, playable } from "../browser/support/chromium.mjs";
import { newGame } from "../browser/support/engine.mjs";
import { play } from "../browser/support/players.mjs";
import { SLUGS, WWW } from "../browser/support/project.mjs";
import { address } from "../browser/support/site.mjs";
import { median, timeStart } from "./support/starts.mjs";

const { values } = parseArgs({
  strict: false,
  options: { runs: { type: "string", default: "21" }, moves: { type: "string", default: "20000" } },
});
const NEW_GAMES = 500;

const EMPTY_PAGE = `<!doctype html><title>Empty</title><link rel="icon" href="data:,"><canvas></canvas>
<script>document.querySelector("canvas").getContext("2d").fillRect(0, 0, 99, 99); window.tinygames = {};</script>`;

/** Milliseconds from the start of navigation, in a fresh profile with nothing cached. */
async function startOnce(browser, url) {
  const profile = await newProfile(browser, { init: timeStart });
  const page = await profile.newPage();
  await page.goto(url);
  const time = await page.evaluate(() => window.playableAt);
  assert.deepEqual(profile.problems, []);
  await profile.close();
  return time;
}

async function startTimes(browser, root) {
  const paths = { empty: "empty.html", ...Object.fromEntries(SLUGS.map((slug) => [slug, `${slug}/index.html`])) };
  const times = Object.fromEntries(Object.keys(paths).map((name) => [name, []]));
  // Pages take turns, so that the machine's moods fall on all alike.
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [name, path] of Object.entries(paths)) {
      times[name].push(await startOnce(browser, await address(path, { root })));
    }
  }
  const row = (all) => ({ "median ms": +median(all).toFixed(1), ratio: +(median(all) / median(times.empty)).toFixed(2) });
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, row(all)]));
}

/** Runs before the page, to get at the memory of each module that it starts. */
function watchMemories() {
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const started = await instantiate(...values);
    window.memories.push(started.instance.exports.memory);
    return started;
  };
}

/** Runs in the page. Its events are synthetic, because 100,000 real ones would take many minutes. */
async function playGames({ keys, games, record }) {
  const press = (name) => {
    const code = /^\d$/.test(name) ? `Digit${name}` : /^[a-z]$/.test(name) ? `Key${name.toUpperCase()}` : name;
    const init = { key: name === "Space" ? " " : name, code, bubbles: true, cancelable: true };
    for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, init));
  };
  for (let game = 0; game < games; game++) {
    keys.forEach(press);
    if (window.tinygames.record() !== record) throw new Error(`game ${game} went astray`);
    // Let the page draw now and then, as it would for a player.
    if (game % 10 === 0) await new Promise(requestAnimationFrame);
    press("r");
  }
  // Requests that are under way are no growth, so the page gets the time to file its games.
  await new Promise((resolve) => setTimeout(resolve, 6000));
}

async function memory(browser, root, slug) {
  const keys = [];
  const game = newGame(slug, { seed: 7 });
  const typist = { keyboard: { press: (key) => keys.push(key) } };
  const movesEach = await play(typist, game, { moves: Number(values.moves) / NEW_GAMES });
  const games = Math.ceil(Number(values.moves) / movesEach);

  const profile = await newProfile(browser, { init: watchMemories });
  const page = await profile.newPage();
  await page.goto(await address(`${slug}/index.html`, { root, query: { seed: 7 } }));
  await playable(page);
  const devtools = await profile.newCDPSession(page);
  const after = async (games) => {
    await page.evaluate(playGames, { keys, games, record: game.record() });
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    return { "wasm KB": Math.round(wasm / 1000), "JS heap KB": Math.round(usedSize / 1000), nodes, listeners };
  };
  const [first, last] = [await after(50), await after(games)];
  assert.deepEqual(profile.problems, []);
  await profile.close();
  const changes = Object.keys(first).map((name) => `${name} ${first[name]} to ${last[name]}`);
  return `${games * movesEach} moves in ${games} games; ${changes.join(", ")}`;
}

const root = mkdtempSync(join(tmpdir(), "tinygames-"));
const browser = await launch();
try {
  cpSync(WWW, root, { recursive: true });
  writeFileSync(join(root, "empty.html"), EMPTY_PAGE);
  if (Number(values.runs) > 0) {
    console.log(`Time until playable from disk, ${values.runs} runs. The target is a ratio of at most 4.`);
    console.table(await startTimes(browser, root));
  }
  if (Number(values.moves) > 0) {
    console.log("Memory, from after 50 games of warming up to the end.");
    for (const slug of SLUGS) console.log(`  ${slug}: ${await memory(browser, root, slug)}`);
  }
} finally {
  await browser.close();
  rmSync(root, { recursive: true });
}

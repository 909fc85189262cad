// Whether an input shows in the next frame, and how much script a frame takes on a slow phone.
//   --keys N   presses in each game (150)    --throttle N   how many times slower the CPU is (4)    --game SLUG
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { launch, newProfile, playable } from "../browser/support/chromium.mjs";
import { newGame } from "../browser/support/engine.mjs";
import { keysToPlay } from "../browser/support/players.mjs";
import { SLUGS } from "../browser/support/project.mjs";
import { address } from "../browser/support/site.mjs";
import { atRest, watch } from "../browser/support/watching.mjs";

const { values } = parseArgs({
  strict: false,
  options: { keys: { type: "string", default: "150" }, throttle: { type: "string", default: "4" }, game: { type: "string" } },
});
const QUERY = { seed: 7 };
const LIMIT = 16;
/** Milliseconds between presses: brisk play, so that animations overlap inputs. */
const PACE = 150;
const INPUTS = 12;

/** Whole games, each begun with Restart, cut to this many presses. */
async function presses(slug, count) {
  const game = await keysToPlay(newGame(slug, QUERY));
  return Array.from({ length: count }, (_, i) => ["r", ...game][i % (game.length + 1)]);
}

/** Runs in the page, after the game's own listener. Tells whether the first frame after a key has a new picture. */
function watchNextKey() {
  const picture = () => document.querySelector("canvas").toDataURL();
  const before = picture();
  window.shown = new Promise((resolve) => addEventListener("keydown", resolve, { once: true }))
    .then(window.nextFrame)
    .then(() => picture() !== before);
}

/** Each press is made on a board at rest, so a change can only be its doing. */
async function shownAtOnce(page, keys) {
  let shown = 0;
  for (const key of keys) {
    await atRest(page);
    await page.evaluate(watchNextKey);
    await page.keyboard.press(key);
    shown += await page.evaluate(() => window.shown);
  }
  return shown;
}

/**
 * The milliseconds of script in each frame: its own callback, and every other since the frame before, such as a
 * key's, with the layout that they force. `clock` is `dur` for the time passed, or `tdur` for the thread's CPU time.
 */
function scriptByFrame(events, clock) {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
  const { pid, tid } = frames[0];
  const calls = events.filter((event) => event.name === "FunctionCall" && event.pid === pid && event.tid === tid);
  const script = frames.map(() => 0);
  let end = 0;
  for (const call of calls.sort((a, b) => a.ts - b.ts)) {
    const frame = frames.findIndex(({ ts, dur }) => ts + dur >= call.ts);
    // A call inside another is already counted.
    if (call.ts < end || frame < 0) continue;
    end = call.ts + call.dur;
    script[frame] += (call[clock] ?? 0) / 1000;
  }
  return script.sort((a, b) => a - b);
}

async function measure(browser, slug) {
  const profile = await newProfile(browser, { viewport: "phone", scale: 2, init: watch });
  const page = await profile.newPage();
  await page.goto(await address(`${slug}/index.html`, { query: QUERY }));
  await playable(page);
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: Number(values.throttle) });

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (const key of await presses(slug, Number(values.keys))) {
    await Promise.all([page.keyboard.press(key), page.waitForTimeout(PACE)]);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  // Last, because reading a canvas back can change how the browser draws it.
  const [restart, ...keys] = await presses(slug, 1 + INPUTS);
  await page.keyboard.press(restart);
  const shown = await shownAtOnce(page, keys);
  assert.deepEqual(profile.problems, []);
  await profile.close();

  const [passed, cpu] = ["dur", "tdur"].map((clock) => scriptByFrame(traceEvents, clock));
  const at = (times, share) => +times[Math.ceil(share * times.length) - 1].toFixed(1);
  return {
    "in next frame": `${shown} of ${INPUTS}`,
    frames: passed.length,
    [`% under ${LIMIT} ms`]: +((100 * passed.filter((time) => time < LIMIT).length) / passed.length).toFixed(1),
    "median ms": at(passed, 0.5),
    "99% ms": at(passed, 0.99),
    "worst ms": at(passed, 1),
    "CPU median": at(cpu, 0.5),
    "CPU 99%": at(cpu, 0.99),
  };
}

const browser = await launch();
try {
  const rows = {};
  for (const slug of values.game ? [values.game] : SLUGS) rows[slug] = await measure(browser, slug);
  console.log(`Script per frame at 390x844, sound on, with the CPU ${values.throttle} times slower.`);
  console.log(`The targets are every input in the next frame, and 99% of frames under ${LIMIT} ms.`);
  console.table(rows);
} finally {
  await browser.close();
}

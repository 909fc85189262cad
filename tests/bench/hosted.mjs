// A first visit by a link to a hosted game: how soon it can be played, and how many bytes a whole visit takes.
//   --runs N   visits to each game (7)    --mbits N   the line's speed (10)    --latency N   its round trip in ms (40)
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { launch, newProfile, playable } from "../browser/support/chromium.mjs";
import { newGame } from "../browser/support/engine.mjs";
import { play, player } from "../browser/support/players.mjs";
import { SLUGS, WWW } from "../browser/support/project.mjs";
import { serve } from "../browser/support/site.mjs";
import { click } from "../browser/support/taps.mjs";
import { median, timeStart } from "./support/starts.mjs";

const number = (fallback) => ({ type: "string", default: String(fallback) });
const { values } = parseArgs({ strict: false, options: { runs: number(7), mbits: number(10), latency: number(40) } });
const TARGET = 1200;

const host = await serve(WWW, { gzip: true });
const kilobytesSince = (start) => Math.round((host.sent() - start) / 1000);

/** Milliseconds from the start of navigation, with nothing cached, until the page is first painted and until it is playable. */
async function timeVisit(browser, slug) {
  const profile = await newProfile(browser, { viewport: "phone", init: timeStart });
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  const throughput = (Number(values.mbits) * 1e6) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: Number(values.latency),
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await page.goto(`${host.url}${slug}/`);
  const playable = await page.evaluate(() => window.playableAt);
  const painted = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  const times = { playable, painted: await painted.jsonValue() };
  assert.deepEqual(profile.problems, []);
  await profile.close();
  return times;
}

/** What the host has sent by each point of a visit, without the service worker. */
async function weighVisit(browser, slug) {
  const [profile, start] = [await newProfile(browser, { told: true }), host.sent()];
  const page = await profile.newPage();
  const options = { seed: 7, ...(await player(slug)).short };
  await page.goto(`${host.url}${slug}/?${new URLSearchParams(options)}`);
  await playable(page);
  const toPlay = kilobytesSince(start);
  await page.keyboard.press("?");
  await page.locator("#ranks button").first().waitFor();
  await play(page, newGame(slug, options));
  await click(page.getByRole("button", { name: /^Review/ }).first());
  await page.getByText("The graph as a table").waitFor();
  await profile.close();
  return { "KB to play": toPlay, "KB with hint and review": kilobytesSince(start) };
}

/** What the host sends for a visit to the hub, once the service worker has stored the whole site. */
async function weighOfflineCopy(browser) {
  const [profile, start] = [await newProfile(browser, { context: { serviceWorkers: "allow" } }), host.sent()];
  const page = await profile.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await profile.close();
  return kilobytesSince(start);
}

const browser = await launch();
try {
  const rows = {};
  for (const slug of SLUGS) {
    // This comes first, so that the host has compressed every file before any visit is timed.
    const weights = await weighVisit(browser, slug);
    const visits = [];
    for (let run = 0; run < Number(values.runs); run++) visits.push(await timeVisit(browser, slug));
    const [painted, playable] = ["painted", "playable"].map((point) => visits.map((times) => Math.round(times[point])));
    rows[slug] = { "board shown, ms": median(painted), "playable, ms": median(playable), slowest: Math.max(...playable), ...weights };
  }
  console.log(`An empty cache, ${values.mbits} Mbit/s and a round trip of ${values.latency} ms: medians of ${values.runs} visits.`);
  console.log(`The target is playable within ${TARGET} ms. Sizes are gzipped.`);
  console.table(rows);
  console.log(`The hub, with the whole site stored for offline use: ${await weighOfflineCopy(browser)} KB.`);
} finally {
  await browser.close();
  host.close();
}

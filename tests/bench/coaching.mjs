// Accuracy, the grades of hints, and puzzles, in every game and preset. The sweeps are native, and the time that
// a puzzle takes is that of a new worker in Chromium, from its first question.
//   --game SLUG   one game (all)                  --preset KEY  one preset (all)
//   --games N     games of each player (20)       --puzzles N   puzzles of each kind (100)
//   --only PART   ladder, puzzles or worker; or words, which prints reviews to read
// The sweeps need no build, and list further flags: cargo run -p tinygames-coach --example coaching -- --help
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { launch, newProfile } from "../browser/support/chromium.mjs";
import { SLUGS } from "../browser/support/project.mjs";
import { address } from "../browser/support/site.mjs";
import { FIRST_SEED, mean, report, withError } from "./support/selfplay.mjs";

const text = { type: "string" };
const options = { game: text, preset: text, only: text, games: text, puzzles: text, moves: text, nodes: text, deep: text };
const { values } = parseArgs({ strict: false, options });

function sweep(given, stdout) {
  const flags = Object.keys(options).flatMap((name) => (given[name] ? [`--${name}`, given[name]] : []));
  const cargo = ["run", "-q", "--release", "-p", "tinygames-coach", "--example", "coaching", "--", ...flags];
  return execFileSync("cargo", cargo, { encoding: "utf8", stdio: ["ignore", stdout, "inherit"] });
}

/** Runs in the page. An answer is bytes: its ticket, its kind, of which 0 means "ask again", and then its text. */
async function makePuzzle([slug, seed]) {
  const worker = await globalThis.tinygamesLoader.worker(`coach-${slug}`);
  const began = performance.now();
  let bytes;
  do {
    worker.postMessage([1, { Puzzle: { seed } }]);
    ({ data: bytes } = await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject })));
  } while (bytes[1] === 0);
  worker.terminate();
  return { ms: performance.now() - began, answer: new TextDecoder().decode(bytes) };
}

async function timeWorkers() {
  const browser = await launch();
  for (const game of values.game ? [values.game] : SLUGS) {
    const records = sweep({ game, only: "records", puzzles: values.puzzles }, "pipe").trim().split("\n");
    const page = await (await newProfile(browser)).newPage();
    await page.goto(await address("index.html"));
    const made = [];
    for (const index of records.keys()) made.push(await page.evaluate(makePuzzle, [game, FIRST_SEED + index]));
    const times = made.map(({ ms }) => ms);
    const slowest = Math.max(...times);
    report(`${game}, ms for a new worker's puzzle`, `${withError(mean(times))}, at most ${slowest.toFixed(0)}`, "within 1,000", slowest <= 1000);
    const same = records.filter((record, index) => made[index].answer.endsWith(record)).length;
    report(`${game}, puzzles the same as the native ones`, `${same} of ${records.length}`, "all", same === records.length);
    await page.close();
  }
  await browser.close();
}

if (values.only !== "worker") sweep(values, "inherit");
if ((values.only ?? "worker") === "worker") await timeWorkers();

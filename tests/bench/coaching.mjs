// The methods, hints, reviews, levels, puzzles, the computer's levels and playing to win. The sweeps are native, and
// the times are those of a new worker in Chromium, its loading included.
//   --game SLUG   one game (all)                  --preset KEY  one preset, where the part tries each (all)
//   --games N     games of each player            --puzzles N   puzzles of each game to time (20)
//   --only PART   methods, hints, turns, levels, accuracy, puzzles, stages, opponents or worker; or words, which prints reviews
// The sweeps need no build, and list further flags: cargo run -p tinygames-coach --example coaching -- --help
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { launch, newProfile } from "../browser/support/chromium.mjs";
import { engine, newGame } from "../browser/support/engine.mjs";
import { SLUGS } from "../browser/support/project.mjs";
import { address } from "../browser/support/site.mjs";
import { askNewWorker } from "../browser/support/worker.mjs";
import { cold } from "./support/cold.mjs";
import { FIRST_SEED, mean, report, withError } from "./support/selfplay.mjs";

const text = { type: "string" };
const options = { game: text, preset: text, only: text, games: text, puzzles: text, moves: text, nodes: text };
const { values } = parseArgs({ strict: false, options });

function sweep(given) {
  const flags = Object.keys(options).flatMap((name) => (name !== "puzzles" && given[name] ? [`--${name}`, given[name]] : []));
  const cargo = ["run", "-q", "--release", "-p", "tinygames-coach", "--example", "coaching", "--", ...flags];
  execFileSync("cargo", cargo, { stdio: "inherit" });
}

function reportTimes(name, answers, limit = 1000) {
  const times = answers.map(({ ms }) => ms);
  const slowest = Math.max(...times);
  report(name, `${withError(mean(times))}, at most ${slowest.toFixed(0)}`, `within ${limit}`, slowest <= limit);
}

/** A first move is the slowest, since the coach has to load and may have a table to solve. */
async function timeOpponent(page, game) {
  const answers = [];
  for (let index = 0; index < 10; index++) {
    const view = newGame(game, { seed: FIRST_SEED + index }).view();
    answers.push(await askNewWorker(page, game, { Opponent: { view, level: "hard" } }));
  }
  reportTimes(`${game}, ms for the computer's first move`, answers);
}

/** The options that need other weights or tables than a game's own. */
const OTHER_OPTIONS = { 2048: { size: 3 }, chute: { rows: 6, deal: "wide" }, yahtzee: { rules: "official" }, codebreak: { colours: 7 } };

/** The time of each hint but the first, in the first moves of some of Easy's games. */
function laterHints(slug, options) {
  const times = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 10; seed++) {
    const game = newGame(slug, { ...options, seed });
    for (let move = 0; move < 40 && !game.view().over; move++) {
      const [view, began] = [game.view(), performance.now()];
      engine.hint(view);
      times.push({ ms: performance.now() - began });
      game.play(engine.opponent(view, "easy"));
    }
  }
  return times.slice(1);
}

/** The memory is that of the npm package's module, which has every game's coach and weights in it. */
async function timeFirstHints(page, game) {
  const views = [{}, OTHER_OPTIONS[game]].flatMap((options) =>
    Array.from({ length: 5 }, (_, index) => newGame(game, { ...options, seed: FIRST_SEED + index }).view()),
  );
  const answers = [];
  for (const view of views) answers.push(await askNewWorker(page, game, { Hint: { view } }));
  reportTimes(`${game}, ms for a first hint`, answers);
  const loaded = [{}, OTHER_OPTIONS[game]].flatMap((options) => laterHints(game, options));
  reportTimes(`${game}, ms for a hint once the coach has loaded`, loaded, 100);
  const megabytes = Math.max(...[views[0], views.at(-1)].map((view) => cold("advise", view).megabytes));
  report(`${game}, MB of wasm memory after it`, megabytes.toFixed(1), "under 64", megabytes < 64);
}

/** A game of Yahtzee that the coach has played for so many turns. */
function afterTurns(seed, rules, turns) {
  const game = newGame("yahtzee", { seed, rules });
  while (Object.values(game.view().card).filter((points) => points !== null).length < turns) game.play(engine.advise(game.view()).moves[0].move);
  return game;
}

/** The slowest hint to win is the first of the third turn from the end. The rivals have finished, or have as far to go. */
async function timePlayingToWin(page) {
  for (const [name, rivals, turns] of [["a known score", 1, 13], ["five rivals in play", 5, 10]]) {
    const answers = [];
    for (let index = 0; index < 30; index++) {
      const [seed, rules] = [FIRST_SEED + 6 * index, index % 2 ? "house" : "official"];
      const own = afterTurns(seed, rules, 10);
      own.play("roll");
      const views = Array.from({ length: rivals }, (_, seat) => afterTurns(seed + 1 + seat, rules, turns).view());
      answers.push(await askNewWorker(page, "yahtzee", { Hint: { view: own.view() } }, [[10, views]]));
    }
    reportTimes(`yahtzee, ms for a new worker's hint to beat ${name}`, answers, 300);
  }
}

/** From the press of Skip until the next puzzle is on the board. */
async function timeNextPuzzles(browser, game) {
  const page = await (await newProfile(browser)).newPage();
  await page.goto(`${await address(`${game}/index.html`)}?practice=rated`);
  await page.locator("#prompt", { hasText: "Find the best move" }).waitFor();
  const times = await page.evaluate(async (count) => {
    const all = [];
    while (all.length < count) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      const [before, began] = [window.tinygames.record(), performance.now()];
      [...document.querySelectorAll("#toolbar button")].at(-2).click();
      while (window.tinygames.record() === before && performance.now() - began < 1000) await new Promise(requestAnimationFrame);
      all.push(performance.now() - began);
    }
    return all;
  }, Number(values.puzzles ?? 20));
  report(`${game}, ms for the next puzzle`, `${withError(mean(times))}, at most ${Math.max(...times).toFixed(0)}`, "300", Math.max(...times) <= 300);
  await page.close();
}

async function timeWorkers() {
  const browser = await launch();
  for (const game of values.game ? [values.game] : SLUGS) {
    const page = await (await newProfile(browser)).newPage();
    await page.goto(await address("index.html"));
    const made = [];
    for (let lot = 0; lot < Number(values.puzzles ?? 20); lot++) made.push(await askNewWorker(page, game, { Puzzle: { rating: 1000, theme: null, seen: [], lot } }));
    reportTimes(`${game}, ms for a new worker's puzzle`, made);
    await timeNextPuzzles(browser, game);
    await timeFirstHints(page, game);
    await timeOpponent(page, game);
    if (game === "yahtzee") await timePlayingToWin(page);
    await page.close();
  }
  await browser.close();
}

if (values.only !== "worker") sweep(values);
if ((values.only ?? "worker") === "worker") await timeWorkers();

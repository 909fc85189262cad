// The Yahtzee coach in the wasm that ships: values, the speed of the solve, self-play and review.
//   --quick    one timing of each solve, and a fiftieth of the games
//   --games N  the games of self-play under each rule set
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { engine, newGame } from "../browser/support/engine.mjs";
import { reportAccounts, timed, times } from "./support/accounts.mjs";
import { cold } from "./support/cold.mjs";
import { mean, median, report, start, withError } from "./support/selfplay.mjs";

const { values: flags } = parseArgs({ options: { quick: { type: "boolean" }, games: { type: "string" } }, strict: false });
const games = Number(flags.games ?? (flags.quick ? 2000 : 100_000));
const NEW_GAME = { house: 245.9047, official: 254.5877, yatzy: 248.44 };
const setup = (rules) => ({ slug: "yahtzee", options: { rules } });
const solve = (rules) => cold("advise", start(setup(rules), 0).view());

/** The milliseconds of the `yatzy-solver` crate's solve, native and on one thread. */
function solveByRival() {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
  const where = ["--manifest-path", path("yatzy-solver/Cargo.toml"), "--target-dir", path("../../target/yatzy-solver")];
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return Number(execFileSync("cargo", ["run", "--quiet", "--release", "--locked", ...where], options));
}

function reportSolves() {
  for (const [rules, known] of Object.entries(NEW_GAME)) {
    const { answer, megabytes } = solve(rules);
    const { value } = answer.moves[0];
    report(`${rules}, value of a new game`, value.toFixed(4), `${known} within 0.002`, Math.abs(value - known) <= 0.002);
    report(`${rules}, MB of wasm memory`, megabytes.toFixed(1), "under 32", megabytes < 32);
  }
  // By turns, so that a busy spell slows both alike.
  const rounds = times(flags.quick ? 1 : 5, () => ({ house: solve("house").ms, official: solve("official").ms, yatzy: solve("yatzy").ms, rival: solveByRival() }));
  const figure = (of) => median(rounds.map(of));
  report("house, ms for the whole table from a cold start", withError(figure((round) => round.house)));
  report("official, ms for the whole table from a cold start", withError(figure((round) => round.official)));
  const yatzy = figure((round) => round.yatzy);
  report("yatzy, ms for the whole table from a cold start", withError(yatzy), "under 1000", yatzy.value < 1000);
  report("yatzy-solver, ms native on one thread", withError(figure((round) => round.rival)));
  const ratio = figure((round) => round.rival / round.official);
  report("official, times as fast as yatzy-solver", withError(ratio, 1), "at least 12", ratio.value >= 12);
}

function scoreOfCoach(rules, index) {
  const game = start(setup(rules), index);
  let view = game.view();
  for (; !view.over; view = game.view()) {
    game.play(view.dice.length === 0 ? "roll" : engine.advise(view).moves[0].move);
  }
  game.free();
  return view.score;
}

/** The coach's scores, played by this same file on every core. */
async function selfPlay(rules) {
  const cores = availableParallelism();
  const share = (core) => times(games, (index) => index).filter((index) => index % cores === core);
  const workers = times(cores, (core) => new Worker(new URL(import.meta.url), { workerData: { rules, indices: share(core) } }));
  return (await Promise.all(workers.map((worker) => once(worker, "message")))).flat(2);
}

async function reportPlay(rules, known) {
  const score = mean(await selfPlay(rules));
  const agrees = Math.abs(score.value - known) <= 3 * score.error;
  report(`${rules}, mean score of ${games} games`, withError(score, 2), `${known} within 3 errors`, agrees);

  // Keeping 1-6 from this seed's first roll is a mistake, and its reason needs the whole of the second table.
  const first = newGame("yahtzee", { rules, seed: 7 });
  for (const move of ["roll", "roll:01100"]) first.play(move);
  engine.advise(first.view());
  report(`${rules}, ms for the table of the bonus's chances`, timed(() => engine.review(first.record())).ms.toFixed(0));

  const gap = ({ baseline, luck, mistakes }, view) => baseline + luck - mistakes - view.score;
  const ms = reportAccounts(rules, setup(rules), flags.quick ? 40 : 2000, gap);
  const slowest = Math.max(...ms);
  report(`${rules}, ms to review a game`, `${withError(mean(ms), 2)}, at most ${slowest.toFixed(1)}`, "under 200", slowest < 200);
}

if (isMainThread) {
  reportSolves();
  for (const [rules, known] of Object.entries(NEW_GAME)) await reportPlay(rules, known);
} else {
  parentPort.postMessage(workerData.indices.map((index) => scoreOfCoach(workerData.rules, index)));
}

// The strength of the 2048 coach and the quality of its review, from the wasm that ships.
// cargo xtask bench coach-2048 [--quick] [--only play|tight|sizes|review] [--games N] [--ms M | --nodes N] [--threads N]
// cargo xtask bench coach-2048 --against FOLDER    the speed of the search, beside that of another build's dist/engine
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";

import { engine } from "../browser/support/engine.mjs";
import {
  besideGreedy,
  coached,
  greedy,
  mean,
  playOn,
  random,
  report,
  reportAccuracies,
  reportBlunders,
  reportLessons,
  reportReviewTimes,
  start,
  withError,
} from "./support/selfplay.mjs";

const CLASSIC = { slug: "2048", options: {} };
const TIGHT = { slug: "2048", options: { size: 3 } };
const TARGET = { score: 650_000, ms: 3, share: 70 };
const TIGHT_TARGET = { score: 5300, ms: 5 };
/** The coach keeps its own clock to the budget. This leaves room for reading the view and writing the advice. */
const BUDGET_MS = 2.85;
/** The least loss of safety that is planted as a blunder. */
const BLUNDER = 8;

const largest = (view) => Math.max(...view.board.flat());

/** Plays the games that no other thread has taken, and posts each result. */
function playGames({ setup, games, budget, taken }) {
  const player = coached(budget);
  for (let index; (index = Atomics.add(taken, 0, 1)) < games; ) {
    const game = start(setup, index);
    let spent = 0;
    const timed = () => {
      const [view, began] = [game.view(), performance.now()];
      const move = player({ view: () => view });
      spent += performance.now() - began;
      return move;
    };
    const moves = playOn(game, timed);
    parentPort.postMessage({ score: game.view().score, tile: largest(game.view()), record: game.record(), moves, spent });
  }
}

/** Spreads games over threads. Each thread has a coach of its own, and a game stays on one thread. */
async function selfPlay(threads, job) {
  const runs = [];
  const workerData = { ...job, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const thread = () =>
    new Promise((resolve, reject) => {
      new Worker(new URL(import.meta.url), { workerData })
        .on("message", (run) => runs.push(run))
        .on("error", reject)
        .on("exit", resolve);
    });
  await Promise.all(Array.from({ length: threads }, thread));
  const total = (part) => runs.reduce((sum, run) => sum + run[part], 0);
  const ms = { ...mean(runs.map((run) => run.spent / run.moves)), value: total("spent") / total("moves") };
  return { score: mean(runs.map((run) => run.score)), ms, records: runs.map((run) => run.record), tiles: runs.map((run) => run.tile) };
}

async function reportPlay(threads, games, budget) {
  const { score, ms, tiles } = await selfPlay(threads, { setup: CLASSIC, games, budget });
  report(`2048, mean score of ${games} games`, withError(score), `at least ${TARGET.score}`, score.value >= TARGET.score);
  report("2048, ms a move", withError(ms, 3), `at most ${TARGET.ms}`, ms.value <= TARGET.ms);
  const share = mean(tiles.map((tile) => (tile >= 32768 ? 100 : 0)));
  report("2048, % of games that make 32768", withError(share), `at least ${TARGET.share}`, share.value >= TARGET.share);
  const made = (least) => `${least} in ${tiles.filter((tile) => tile >= least).length}`;
  report("2048, tiles made", `${[...new Set(tiles)].sort((a, b) => a - b).map(made).join(", ")} of ${games}`);
}

/** A game's luck is far larger than its mistakes. So the mean is best measured as perfect play's, less what the moves gave up. */
async function reportTight(threads, games) {
  const { score, ms, records } = await selfPlay(threads, { setup: TIGHT, games, budget: { ms: 0.9 * TIGHT_TARGET.ms } });
  const [best, any] = [coached({ nodes: 1 }), random()];
  const fallible = records.map((_, index) => {
    const game = start(TIGHT, games + index);
    playOn(game, () => (game.view().moves % 8 === 7 ? any : best)(game));
    return game.record();
  });
  const input = [...records.map((record) => `hints ${record}`), ...fallible.map((record) => `review ${record}`)].join("\n");
  const judge = ["run", "--quiet", "--release", "--bin", "judge-2048"];
  const { perfect, games: lost, graded } = JSON.parse(execFileSync("cargo", judge, { input, stdio: ["pipe", "pipe", "inherit"] }));
  const judged = mean(lost.map((loss) => perfect - loss));
  report(`3 × 3, mean score of ${games} games`, withError(score));
  report(`3 × 3, perfect play's ${perfect.toFixed(0)} less what the hints gave up`, withError(judged), `at least ${TIGHT_TARGET.score}`, judged.value >= TIGHT_TARGET.score);
  report("3 × 3, ms a move", withError(ms, 3), `at most ${TIGHT_TARGET.ms}`, ms.value <= TIGHT_TARGET.ms);
  for (const [grade, losses] of Object.entries(graded)) report(`3 × 3, points given up by ${losses.length} moves graded ${grade}`, withError(mean(losses)));
}

function reportSizes(quick) {
  for (const [size, games] of [[5, quick ? 4 : 20], [6, quick ? 2 : 5]]) {
    const { text, isClear } = besideGreedy({ slug: "2048", options: { size } }, undefined, games);
    report(`${size} × ${size}`, text, "ahead by 3 errors", isClear);
  }
}

/** Both builds advise on the same stretches of play, by turns. Their values must agree, which shows that they searched the same nodes. */
async function reportSpeed(folder) {
  const builds = [engine, await import(pathToFileURL(join(folder, "index.js")))];
  const values = ({ moves }) => moves.map(({ value }) => value);
  const player = coached({ nodes: 1 });
  const ratios = Array.from({ length: 21 }, (_, index) => {
    const views = [];
    playOn(start(CLASSIC, index), (game) => (views.push(game.view()), player(game)));
    // The end of a game is where the search goes deep.
    const stretch = views.slice(-250, -200);
    const [own, other] = builds.map((build) => {
      const began = performance.now();
      return { advice: stretch.map((view) => build.advise(view, { nodes: 100_000 })), ms: performance.now() - began };
    });
    // Advice that a review would fault is put in another order, by rules that differ between builds.
    const same = own.advice.filter((advice, place) => String(values(advice)) === String(values(other.advice[place])));
    assert.ok(same.length >= 0.8 * stretch.length, "the builds do not search the same nodes");
    return other.ms / own.ms;
  });
  // The first stretch also loads the weights.
  report(`2048, nodes a second, as a ratio to ${folder}`, withError(mean(ratios.slice(1)), 2));
}

/** The worst slide, where a deeper search than a review's finds it a blunder. */
function worstSlide(game) {
  const loss = ({ moves }) => moves[0].value - moves.at(-1).value;
  if (loss(engine.advise(game.view(), { nodes: 1 })) < BLUNDER / 2) return undefined;
  const advice = engine.advise(game.view(), { nodes: 1_000_000 });
  return loss(advice) >= BLUNDER ? advice.moves.at(-1).move : undefined;
}

/** Asks no coach: a slide that takes a 512 or more out of its corner of a crowded board, where another would not. */
function leaveCorner(game) {
  const cornered = (view) => [0, 3, 12, 15].some((cell) => view.board.flat()[cell] === largest(view));
  const view = game.view();
  if (!cornered(view) || largest(view) < 512 || view.board.flat().filter((tile) => !tile).length > 4) return undefined;
  const moves = game.legalMoves();
  const leaving = moves.filter((move) => {
    game.play(move);
    const after = game.view();
    game.undo();
    return !cornered(after) && largest(after) === largest(view);
  });
  return leaving.length < moves.length ? leaving[0] : undefined;
}

function reportReview(quick) {
  const player = coached({ nodes: 3000 });
  reportReviewTimes("2048", CLASSIC, player, quick ? 2 : 10);
  reportAccuracies("2048", CLASSIC, { random: random(), greedy: greedy(), coached: player }, quick ? 5 : 30, 1000);
  reportLessons("2048", CLASSIC, { random: random(), greedy: greedy() }, quick ? 10 : 30);
  const trial = { player, games: quick ? 20 : 100, before: 800, after: 200 };
  reportBlunders("2048, the worst slide", CLASSIC, { ...trial, blunder: worstSlide });
  reportBlunders("2048, leaving the corner", CLASSIC, { ...trial, blunder: leaveCorner });
}

async function main() {
  const text = { type: "string" };
  const options = { quick: { type: "boolean" }, only: text, games: text, ms: text, nodes: text, threads: text, against: text };
  const { quick, only, against, ...given } = parseArgs({ options }).values;
  if (against) return reportSpeed(against);
  const number = (name, otherwise) => {
    const value = Number(given[name] ?? otherwise);
    if (!(value > 0)) throw new Error(`--${name} must be a number above 0`);
    return value;
  };
  const threads = number("threads", 1);
  const budget = given.nodes ? { nodes: number("nodes") } : { ms: number("ms", BUDGET_MS) };
  const parts = {
    play: () => reportPlay(threads, number("games", quick ? 2 : 40), budget),
    tight: () => reportTight(threads, number("games", quick ? 10 : 60)),
    sizes: () => reportSizes(quick),
    review: () => reportReview(quick),
  };
  if (only && !(only in parts)) throw new Error(`--only must be one of ${Object.keys(parts).join(", ")}`);
  for (const part of only ? [parts[only]] : Object.values(parts)) await part();
}

if (isMainThread) await main();
else playGames(workerData);

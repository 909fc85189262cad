// The strength of Chute's coach, and the speed and sense of its review.
//   --runs N    runs of each preset (40)          --ms M       the budget for a move (1)
//   --games N   games with a blunder (100)        --only PART  play, review, wells or values
//   --most N    the longest runs whose values are checked (50,000)
//   --quick     4 runs and 10 games
import { parseArgs } from "node:util";
import { engine } from "../browser/support/engine.mjs";
import * as bench from "./support/selfplay.mjs";

const text = { type: "string" };
const { values } = parseArgs({
  strict: false,
  options: { runs: text, games: text, ms: text, most: text, only: text, quick: { type: "boolean" } },
});
const runs = Number(values.runs ?? (values.quick ? 4 : 40));
const games = Number(values.games ?? (values.quick ? 10 : 100));
const ms = Number(values.ms ?? 1);
const most = Number(values.most ?? 50_000);

/** `capacity` is the most that the well can ever hold: see docs/coach/chute.md. */
const PRESETS = {
  Rush: { slug: "chute", options: { rows: 6, deal: "wide" }, target: 4500, capacity: 64 * 31 * 63 },
  Classic: { slug: "chute", options: {}, target: 11000, capacity: 4 * 31 * 255 },
};

/** The columns with room, shortest first. If there are none, any move ends the run. */
function openColumns(game) {
  const { well, options } = game.view();
  const height = (move) => well[move - 1].length;
  const open = game.legalMoves().filter((move) => height(move) < options.rows);
  return open.length > 0 ? open.sort((a, b) => height(a) - height(b)) : ["1"];
}

const coach = bench.coached({ nodes: 1 });

/** The worst open column, where it is 30 drops behind. Classic is so forgiving that few are worse. */
function worstColumn(game) {
  const open = openColumns(game);
  const moves = engine.advise(game.view(), { nodes: 1 }).moves.filter(({ move }) => open.includes(move));
  return moves[0].value - moves.at(-1).value >= 30 ? moves.at(-1).move : undefined;
}

/** A blunder that owes nothing to the coach: passing up a chain, to cap a column with a block that buries its top. */
function cappedColumn(game) {
  const { well, hand, options } = game.view();
  const joins = (move) => {
    const events = game.play(move);
    game.undo();
    return events.filter(({ type }) => type === "joined").length;
  };
  const open = openColumns(game);
  const caps = (move) => well[move - 1].length === options.rows - 1 && well[move - 1].at(-1) < hand;
  const cap = open.find((move) => caps(move) && joins(move) === 0);
  return cap && open.some((move) => joins(move) >= 2) ? cap : undefined;
}

function play(name, setup) {
  const played = bench.selfPlay(setup, runs, { ms });
  const drops = played.views.map((view) => view.drops);
  const median = bench.median(drops);
  const mass = (view) => view.well.flat().reduce((sum, block) => sum + block, 0);
  const share = bench.median(played.views.map((view) => (100 * mass(view)) / setup.capacity));
  const { target } = setup;
  bench.report(`${name}, median drops of ${runs} runs`, bench.withError(median), `at least ${target}`, median.value >= target);
  bench.report(`${name}, mean drops`, `${bench.withError(bench.mean(drops))}, from ${Math.min(...drops)} to ${Math.max(...drops)}`);
  bench.report(`${name}, median % of the capacity of ${setup.capacity} filled`, bench.withError(share, 2));
  bench.report(`${name}, ms a move`, bench.withError(played.ms, 3), `at most ${ms}`, played.ms.value <= ms);
}

function review(name, setup) {
  const players = { random: bench.random(openColumns), greedy: bench.greedy(openColumns), coached: coach };
  bench.reportReviewTimes(name, setup, coach, Math.max(runs / 4, 4));
  bench.reportAccuracies(name, setup, players, Math.max(runs / 2, 4), 1000);
  bench.reportLessons(name, setup, { random: players.random, greedy: players.greedy }, Math.max(runs / 4, 4));
  const planting = { player: coach, games, before: 500, after: 200 };
  bench.reportBlunders(`${name}, the worst column`, setup, { ...planting, blunder: worstColumn });
  bench.reportBlunders(`${name}, a capped column`, setup, { ...planting, blunder: cappedColumn });
}

const range = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
const wellsOf = (deal) => range(2, 8).flatMap((columns) => range(3, 12).map((rows) => ({ slug: "chute", options: { columns, rows, deal } })));

/** The mean drops that fill a well of the classic deal, where a greedy player may come too close to be clearly beaten. */
const ceiling = ({ columns, rows }) => (4 * (2 ** columns - 1) * (2 ** rows - 1)) / (8 / 3);

/** Sets the coach beside a greedy player in every well, and names those where it is not 3 errors ahead. */
function wells() {
  for (const deal of ["wide", "classic"]) {
    const all = wellsOf(deal).map((setup) => {
      const { options } = setup;
      // In a shallow well the lead is small, and the runs are short.
      const { moves, ratio, isClear, text } = bench.besideGreedy(setup, openColumns, options.rows <= 4 ? 60 : 6);
      const filled = deal === "classic" ? moves / ceiling(options) : 0;
      if (!isClear) bench.report(`The ${deal} deal, ${options.columns} by ${options.rows}`, `${text}; ${filled.toFixed(2)} of the ceiling`);
      return { ratio, isClear, isFull: !isClear && filled >= 0.95 };
    });
    const [ratios, count] = [all.map(({ ratio }) => ratio), (part) => all.filter((well) => well[part]).length];
    const [least, middle] = [Math.min(...ratios), bench.median(ratios).value].map((ratio) => ratio.toFixed(2));
    bench.report(`The ${deal} deal, times as long as greedy`, `at least ${least}, and ${middle} in the median well`);
    const figure = `${count("isClear")} 3 errors ahead, and ${count("isFull")} more within 5% of the ceiling`;
    bench.report(`The ${deal} deal, of ${all.length} wells`, figure, "all", count("isClear") + count("isFull") === all.length);
  }
}

/** The drops that `value` foretold over those then made: from the empty well, and from every position of the runs. */
function foretoldOverMade(setup) {
  const [first, all] = [{ foretold: 0, made: 0 }, { foretold: 0, made: 0 }];
  for (let run = 0; run < 10 || first.made < 50_000; run++) {
    const length = bench.playOn(bench.start(setup, run), (game) => {
      const view = game.view();
      const [{ move, value }] = engine.advise(view, { nodes: 1 }).moves;
      if (view.drops === 0) first.foretold += value;
      all.foretold += value - view.drops;
      return move;
    });
    first.made += length;
    all.made += (length * (length + 1)) / 2;
  }
  return [first, all].map(({ foretold, made }) => foretold / made);
}

/** Checks `value` in every well whose runs are short enough to play, and names those where it is far out. */
function honesty() {
  const isShort = (setup) => engine.advise(bench.start(setup, 0).view(), { nodes: 1 }).moves[0].value <= most;
  const factor = (ratio) => Math.max(ratio, 1 / ratio);
  for (const deal of ["wide", "classic"]) {
    const factors = wellsOf(deal).filter(isShort).map((setup) => {
      const [ratios, { columns, rows }] = [foretoldOverMade(setup), setup.options];
      const worse = Math.max(...ratios.map(factor));
      if (worse > 1.4) bench.report(`The ${deal} deal, ${columns} by ${rows}`, ratios.map((ratio) => ratio.toFixed(2)).join(" at first, and then "));
      return worse;
    });
    const worst = Math.max(...factors);
    const figure = `${worst.toFixed(2)} at most, and ${bench.median(factors).value.toFixed(2)} in the median well`;
    bench.report(`The ${deal} deal, the factor by which values are out in ${factors.length} wells`, figure, "1.6", worst <= 1.6);
  }
}

const eachPreset = (run) => () => Object.entries(PRESETS).forEach(([name, setup]) => run(name, setup));
for (const [part, run] of Object.entries({ play: eachPreset(play), review: eachPreset(review), wells, values: honesty })) {
  if ((values.only ?? part) === part) run();
}

// Self-play and review experiments for the games whose coach gives estimates.
// A player is a function from a game to a move. A setup is `{ slug, options }`.
import { engine, newGame } from "../../browser/support/engine.mjs";

/** Training keeps to seeds below this one. */
export const FIRST_SEED = 900_000_000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The mean, and its standard error. */
export function mean(numbers) {
  const value = sum(numbers) / numbers.length;
  const variance = sum(numbers.map((number) => (number - value) ** 2)) / Math.max(1, numbers.length - 1);
  return { value, error: Math.sqrt(variance / numbers.length) };
}

/** The median. Its standard error is half the span of the ranks within one deviation of the middle. */
export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const at = (rank) => {
    const place = Math.min(Math.max(rank, 0), sorted.length - 1);
    return sorted[Math.floor(place)] + (place % 1) * (sorted[Math.ceil(place)] - sorted[Math.floor(place)]);
  };
  const [middle, deviation] = [(sorted.length - 1) / 2, Math.sqrt(sorted.length) / 2];
  return { value: at(middle), error: (at(middle + deviation) - at(middle - deviation)) / 2 };
}

export const withError = ({ value, error }, decimals = 0) => `${value.toFixed(decimals)} ± ${error.toFixed(decimals)}`;

/** Prints a figure, beside its target if it has one. */
export function report(name, figure, target, met) {
  console.log(`${name}: ${figure}${target ? ` (target ${target}: ${met ? "met" : "MISSED"})` : ""}`);
}

/** Gives a function that draws whole numbers below its argument, the same ones for the same seed. */
export function dice(seed) {
  let state = seed >>> 0;
  return (count) => {
    state = (state + 0x9e3779b9) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32) * count);
  };
}

export const coached = (budget) => (game) => engine.advise(game.view(), budget).moves[0].move;

/** Picks among the moves that `choices` gives. */
export function random(choices = (game) => game.legalMoves()) {
  const below = dice(FIRST_SEED);
  return (game) => {
    const moves = choices(game);
    return moves[below(moves.length)];
  };
}

/** Takes the best immediate score, and among equals the first that `choices` gives. */
export function greedy(choices = (game) => game.legalMoves()) {
  return (game) => {
    const moves = choices(game);
    const scores = moves.map((move) => {
      game.play(move);
      const { score } = game.view();
      game.undo();
      return score;
    });
    return moves[scores.indexOf(Math.max(...scores))];
  };
}

export const start = ({ slug, options }, index) => newGame(slug, { ...options, seed: FIRST_SEED + index });

/** Plays to the end, or for `most` moves, and gives the number made. */
export function playOn(game, player, most = Infinity) {
  let made = 0;
  for (; made < most && game.legalMoves().length > 0; made++) game.play(player(game));
  return made;
}

/** Whole games by the coach. Gives their last views, and the milliseconds that an `advise` call took. */
export function selfPlay(setup, games, budget) {
  const runs = times(games, (index) => {
    const game = start(setup, index);
    let spent = 0;
    const moves = playOn(game, () => {
      const view = game.view();
      const began = performance.now();
      const advice = engine.advise(view, budget);
      spent += performance.now() - began;
      return advice.moves[0].move;
    });
    return { view: game.view(), moves, spent };
  });
  const value = sum(runs.map((run) => run.spent)) / sum(runs.map((run) => run.moves));
  const { error } = mean(runs.map((run) => run.spent / run.moves));
  return { views: runs.map((run) => run.view), ms: { value, error } };
}

/**
 * How many times as long as a greedy player the coach lasts, on the same seeds and with the least budget. It is cut off at
 * twice the greedy player's mean, because on a roomy board it could play for hours. Short games are played more often.
 */
export function besideGreedy(setup, choices, leastGames) {
  const lengths = [];
  while (lengths.length < leastGames || sum(lengths) < 10_000) lengths.push(playOn(start(setup, lengths.length), greedy(choices)));
  const [player, plain] = [coached({ nodes: 1 }), mean(lengths)];
  const most = Math.ceil(2 * plain.value);
  const own = lengths.map((_, index) => playOn(start(setup, index), player, most));
  const lead = mean(own.map((length, index) => (length - lengths[index]) / plain.value));
  const cut = own.filter((length) => length === most).length;
  const text = `greedy ${withError(plain)} moves, the coach ${withError({ ...lead, value: 1 + lead.value }, 2)} times that, cut off in ${cut} of ${own.length}`;
  return { moves: mean(own).value, ratio: 1 + lead.value, isClear: lead.value > 3 * lead.error, text };
}

/** Times reviews of games cut at 1,000 and 2,000 moves. A game that ends sooner is left out. */
export function reportReviewTimes(name, setup, player, games) {
  const seconds = (game) => {
    const [record, began] = [game.record(), performance.now()];
    engine.review(record);
    return (performance.now() - began) / 1000;
  };
  const pairs = times(games, (index) => {
    const game = start(setup, index);
    return times(2, () => (playOn(game, player, 1000) === 1000 ? seconds(game) : undefined));
  }).filter(([, longer]) => longer !== undefined);
  const short = mean(pairs.map(([short]) => short));
  const growth = mean(pairs.map(([short, long]) => long / short));
  report(`${name}, seconds to review 1,000 moves`, withError(short, 3), "under 5", short.value < 5);
  report(`${name}, time for 2,000 moves over 1,000`, withError(growth, 2), "about 2", growth.value < 2.5);
}

/** Reviews games of at most `most` moves by each of `players`, an object that lists the weakest first. */
export function reportAccuracies(name, setup, players, games, most) {
  const accuracies = Object.values(players).map((player) =>
    mean(
      times(games, (index) => {
        const game = start(setup, index);
        playOn(game, player, most);
        return engine.review(game.record()).accuracy;
      }),
    ),
  );
  const figures = Object.keys(players).map((player, place) => `${player} ${withError(accuracies[place], 1)}`);
  const rising = accuracies.slice(1).every(({ value }, place) => value > accuracies[place].value);
  report(`${name}, accuracy`, figures.join(", "), "in rising order", rising);
}

/** Reviews games that each of `players` loses, and counts the lessons that come from their last ten moves. */
export function reportLessons(name, setup, players, games) {
  const late = Object.values(players).flatMap((player) =>
    times(games, (index) => {
      const game = start(setup, index);
      const moves = playOn(game, player);
      return engine.review(game.record()).lessons.map((lesson) => (lesson >= moves - 10 ? 100 : 0));
    }).flat(),
  );
  const share = mean(late);
  report(`${name}, % of ${late.length} lessons from the last ten moves`, withError(share), "under 50", share.value < 50);
}

/**
 * Counts the games in which a planted blunder is among the review's three costliest decisions.
 * `player` makes up to `before` moves, a random number. The blunder is then planted in the first position for
 * which `blunder(game)` gives a move, and `player` makes `after` more. A game with no such position is replaced.
 */
export function reportBlunders(name, setup, { player, blunder, games, before, after }) {
  const below = dice(FIRST_SEED);
  const found = [];
  for (let index = 0; found.length < games; index++) {
    if (index > 10 * games) throw new Error("too few games have a position for the blunder");
    const game = start(setup, index);
    let planted = playOn(game, player, below(before + 1));
    let move;
    while (game.legalMoves().length > 0 && !(move = blunder(game))) planted += playOn(game, player, 1);
    if (!move) continue;
    game.play(move);
    playOn(game, player, after);
    const costly = engine.review(game.record()).decisions.filter(({ loss }) => loss > 0);
    const three = costly.sort((a, b) => b.loss - a.loss).slice(0, 3);
    found.push(three.some((decision) => decision.index === planted) ? 100 : 0);
  }
  const share = mean(found);
  report(`${name}, found among the three costliest, % of ${games} games`, withError(share), "at least 90", share.value >= 90);
}
